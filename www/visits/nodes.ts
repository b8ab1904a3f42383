// Looks things up in a trace's table of nodes. A square's newest node has the square's own number.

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

/** The square from which one of a square's nodes was reached. The start is its own parent. */
export function parentOf({ nodes, columns }: SearchTrace, square: number, node = square): number {
  return square - offsetOf(unpack(NODE_WAY_IN, nodes.ways[node]), columns);
}

/** The step in which one of a square's nodes is queued. */
export function queuedAt(trace: SearchTrace, square: number, node: number): number {
  const { queued, taken } = trace.nodes;
  return queued ? queued[node] : taken[parentOf(trace, square, node)];
}

/** The node that a square has after some steps. Before it has any, that is its first. */
export function nodeOf(trace: SearchTrace, square: number, steps: number): number {
  const earlier = trace.nodes.replacements?.earlier;
  let node = square;
  while (earlier?.[node] && queuedAt(trace, square, node) > steps) node = earlier[node];
  return node;
}

export function isVisited({ nodes }: SearchTrace, square: number, steps: number): boolean {
  return nodes.taken[square] > 0 && nodes.taken[square] <= steps;
}

/** True if a square is in the queue after some steps. The start does not count. */
export function isWaiting(trace: SearchTrace, square: number, steps: number): boolean {
  if (trace.nodes.taken[square] <= steps || trace.strategy === "depth-first") return false;
  const queued = queuedAt(trace, square, nodeOf(trace, square, steps));
  return queued > 0 && queued <= steps;
}

/** The cost of the way to a square that is known after some steps. */
export function costTo(trace: SearchTrace, square: number, steps: number): number {
  return trace.nodes.g[nodeOf(trace, square, steps)];
}

/** True if the visit in this step has added a square to the queue. */
export function queuesAny(trace: SearchTrace, visited: number, step: number): boolean {
  return DIRECTIONS.some((_, way) => {
    const square = visited + offsetOf(way, trace.columns);
    if (square < 0 || square >= trace.rows * trace.columns) return false;
    const node = nodeOf(trace, square, step);
    return isWaiting(trace, square, step) && parentOf(trace, square, node) === visited;
  });
}

/** The squares from the start to one that has been visited. */
export function routeTo(trace: SearchTrace, square: number): Uint32Array {
  const way = [square];
  for (let at = square; at !== trace.start; way.push(at)) at = parentOf(trace, at);
  return Uint32Array.from(way).reverse();
}
