// Looks things up in the states of a door search.

import type { DoorTrace } from "#core";
import { countWhile } from "../../../base/maths.ts";

/** The states that lead to one, from the first. */
export function chainTo({ states }: DoorTrace, state: number): number[] {
  const chain = [];
  for (let at = state; at >= 0; at = states.parent[at]) chain.push(at);
  return chain.reverse();
}

/** The push that leads to a state. The first state has none. */
export function pushInto({ states: { pushes } }: DoorTrace, state: number) {
  const at = state - 1;
  return { door: pushes.door[at], spin: pushes.spin[at], from: pushes.from[at], to: pushes.to[at] };
}

/** Each door's quarter turns in a state. */
export function anglesIn(trace: DoorTrace, state: number): Float32Array {
  const angles = new Float32Array(trace.maze.pivots.length);
  for (const link of chainTo(trace, state).slice(1)) {
    const { door, spin } = pushInto(trace, link);
    angles[door] += spin;
  }
  return angles;
}

/** Tells which nodes are in a state's region. */
export function regionOf(trace: DoorTrace, state: number): (node: number) => boolean {
  const bits = trace.states.regions.subarray(state * trace.states.regionBytes);
  return (node) => ((bits[node >> 3] >> (node & 7)) & 1) === 1;
}

/** The state that first reaches a square, or -1. */
export function firstStateAt(trace: DoorTrace, square: number): number {
  return trace.firstStates[trace.nodeAt[square]];
}

/** How many states are known once one has been tried: itself, those before it, and the queue. */
export function knownAfter({ states: { parent } }: DoorTrace, state: number): number {
  return countWhile(parent.length, (each) => parent[each] <= state);
}

/** The few doors that rule out every route, if there are such. */
export function blockingDoorsOf({ obstacles }: DoorTrace): number[] | undefined {
  return obstacles?.blockingDoors.length ? [...obstacles.blockingDoors] : undefined;
}
