// Looks things up in a trace's table of nodes. A state's newest node has the state's own number.
// Where a state is only a square, that is the square's number too.

import { DIRECTIONS, NODE_TILE, NODE_WAY_IN, STAY, TILES } from "#codes";
import type { SearchTrace } from "#core";

/** Reads some bits of a byte. */
export function unpack({ shift, mask }: { shift: number; mask: number }, byte: number): number {
  return (byte >> shift) & mask;
}

/** How many squares further on in reading order a way leads. */
export function offsetOf(way: number, columns: number): number {
  return way === STAY ? 0 : DIRECTIONS[way].down * columns + DIRECTIONS[way].right;
}

export function tileAt({ nodes }: SearchTrace, square: number) {
  return TILES[unpack(NODE_TILE, nodes.ways[square])];
}

export function squareOf({ nodes }: SearchTrace, state: number): number {
  return nodes.states ? nodes.states.square[state] : state;
}

export function layerOf({ nodes }: SearchTrace, state: number): number {
  return nodes.states?.layer[state] ?? 0;
}

/** The state from which one of a state's nodes was reached. The start is its own parent. */
export function parentOf({ nodes, columns }: SearchTrace, state: number, node = state): number {
  if (nodes.states) return nodes.states.parent[node];
  return state - offsetOf(unpack(NODE_WAY_IN, nodes.ways[node]), columns);
}

/** The step in which one of a state's nodes is queued. */
export function queuedAt(trace: SearchTrace, state: number, node: number): number {
  const { queued, taken } = trace.nodes;
  return queued ? queued[node] : taken[parentOf(trace, state, node)];
}

/** The node that a state has after some steps. Before it has any, that is its first. */
export function nodeOf(trace: SearchTrace, state: number, steps: number): number {
  const earlier = trace.nodes.replacements?.earlier;
  let node = state;
  while (earlier?.[node] && queuedAt(trace, state, node) > steps) node = earlier[node];
  return node;
}

export function isVisited({ nodes }: SearchTrace, state: number, steps: number): boolean {
  return nodes.taken[state] > 0 && nodes.taken[state] <= steps;
}

/** True if a state is in the queue after some steps. The start does not count. */
export function isWaiting(trace: SearchTrace, state: number, steps: number): boolean {
  if (trace.nodes.taken[state] <= steps || trace.strategy === "depth-first") return false;
  const queued = queuedAt(trace, state, nodeOf(trace, state, steps));
  // A search from both ends has the ends in its queue before its first step.
  return queued <= steps && (queued > 0 || trace.nodes.taken[state] > 1);
}

/** The cost of the way to a state that is known after some steps. */
export function costTo(trace: SearchTrace, state: number, steps: number): number {
  return trace.nodes.g[nodeOf(trace, state, steps)];
}

/** The squares from the start to a state that has been visited: all of them, or the last so many. */
export function routeTo(trace: SearchTrace, state: number, most = Infinity): Uint32Array {
  const way = [state];
  for (let at = state; parentOf(trace, at) !== at && way.length < most; way.push(at))
    at = parentOf(trace, at);
  return Uint32Array.from(way, (each) => squareOf(trace, each)).reverse();
}
