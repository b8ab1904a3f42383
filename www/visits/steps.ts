// Looks things up in the steps of a trace.

import * as codes from "#codes";
import type { SearchTrace } from "#core";
import { countWhile } from "../base/maths.ts";
import { nodeOf, offsetOf, parentOf, queuedAt, squareOf, unpack } from "./nodes.ts";

const { DIRECTIONS, FAR_JUMP, LOOK_SLOTS, TALLY_OFFSETS, TALLY_SPACING, TALLY_STRIDE } = codes;

/** Where the search stands after some steps, and how much of each thing it has done. */
export type Tally = Record<keyof typeof TALLY_OFFSETS | "square", number>;
export type Look = ReturnType<typeof lookAt>;

export function kindOf(trace: SearchTrace, step: number) {
  return codes.STEP_KINDS[unpack(codes.STEP_KIND, trace.steps[step - 1])];
}

/** One of the tests of a neighbour, counted from 0. */
export function lookAt({ looks }: SearchTrace, index: number) {
  const byte = looks[Math.floor(index / LOOK_SLOTS.length)];
  const look = unpack(LOOK_SLOTS[index % LOOK_SLOTS.length], byte);
  return {
    direction: DIRECTIONS[unpack(codes.LOOK_DIRECTION, look)],
    sight: codes.SIGHTS[unpack(codes.LOOK_SIGHT, look)],
  };
}

export function tallyAfter(trace: SearchTrace, steps: number): Tally {
  const landmark = Math.floor(steps / TALLY_SPACING);
  const stored = (name: keyof typeof TALLY_OFFSETS) =>
    trace.tallies[landmark * TALLY_STRIDE + TALLY_OFFSETS[name]];
  let state = stored("state");
  let visits = stored("visits");
  let depth = stored("depth");
  let finds = stored("finds");
  let looks = stored("looks");
  let jumps = stored("jumps");
  for (let step = landmark * TALLY_SPACING + 1; step <= steps; step++) {
    const kind = kindOf(trace, step);
    const way = unpack(codes.STEP_WAY, trace.steps[step - 1]);
    if (way !== codes.JUMP) state += offsetOf(way, trace.columns);
    else if (trace.jumps[jumps] < FAR_JUMP) state += trace.jumps[jumps++] - FAR_JUMP / 2;
    else state = ((trace.jumps[jumps++] - FAR_JUMP) << 16) + trace.jumps[jumps++];
    looks += unpack(codes.STEP_LOOKS, trace.steps[step - 1]);
    if (kind === "find") finds++;
    else depth += kind === "back" ? -1 : 1;
    if (kind === "enter") visits++;
  }
  return { state, square: squareOf(trace, state), visits, depth, finds, looks, jumps };
}

/** The number of the visit that has put a state in the queue, as it waits there after some steps. */
export function visitThatQueued(trace: SearchTrace, state: number, steps: number): number {
  if (steps === 0) return 0;
  return tallyAfter(trace, queuedAt(trace, state, nodeOf(trace, state, steps))).visits;
}

/** How many steps it takes to make so many visits. */
export function stepsFor(trace: SearchTrace, visits: number): number {
  return countWhile(trace.steps.length, (steps) => tallyAfter(trace, steps).visits < visits);
}

/** The states of the calls on the stack after some steps, counted from the top. Neighbouring ones are quick to get. */
export function callsFrom(trace: SearchTrace, steps: number) {
  const { tallies } = trace;
  const { taken, left } = trace.nodes;
  const top = tallyAfter(trace, steps);
  let known = { state: top.state, depth: top.depth };
  const at = (index: number) => {
    const wanted = top.depth - index;
    if (known.depth < wanted) known = { state: top.state, depth: top.depth };
    // Deep in the stack, it is quicker to walk down from a tally whose state is still on the
    // stack.
    for (let at = 0; known.depth - wanted > 1000 && at < tallies.length; at += TALLY_STRIDE) {
      const state = tallies[at + TALLY_OFFSETS.state];
      const depth = tallies[at + TALLY_OFFSETS.depth];
      const isNearer = depth >= wanted && depth < known.depth;
      if (isNearer && taken[state] <= steps && left[state] > steps) known = { state, depth };
    }
    for (; known.depth > wanted; known.depth--) known.state = parentOf(trace, known.state);
    return known.state;
  };
  return { depth: top.depth, at };
}
