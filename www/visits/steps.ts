// Looks things up in a packed square-by-square search.

import * as codes from "#codes";
import type { VisitTrace } from "#core";
import { countWhile } from "../base/maths.ts";

const { DIRECTIONS, LOOK_SLOTS, TALLY_OFFSETS, TALLY_SPACING, TALLY_STRIDE } = codes;

/** Where the search stands after some steps, and how much of each thing it has done. */
export type Tally = Record<keyof typeof TALLY_OFFSETS, number>;
export type Look = ReturnType<typeof lookAt>;

function unpack({ shift, mask }: { shift: number; mask: number }, byte: number): number {
  return (byte >> shift) & mask;
}

/** How many squares further on in reading order a way leads. */
function offsetOf(way: number, columns: number): number {
  return way === codes.STAY ? 0 : DIRECTIONS[way].down * columns + DIRECTIONS[way].right;
}

export function kindOf(trace: VisitTrace, step: number) {
  return codes.STEP_KINDS[unpack(codes.STEP_KIND, trace.steps[step - 1])];
}

export function tileAt(trace: VisitTrace, square: number) {
  return codes.TILES[unpack(codes.SQUARE_TILE, trace.squares[square])];
}

/** One of the tests of a neighbour, counted from 0. */
export function lookAt({ looks }: VisitTrace, index: number) {
  const byte = looks[Math.floor(index / LOOK_SLOTS.length)];
  const look = unpack(LOOK_SLOTS[index % LOOK_SLOTS.length], byte);
  return {
    direction: DIRECTIONS[unpack(codes.LOOK_DIRECTION, look)],
    sight: codes.SIGHTS[unpack(codes.LOOK_SIGHT, look)],
  };
}

/** The square that this one was reached from. The start is its own. */
export function parentOf(trace: VisitTrace, square: number): number {
  return square - offsetOf(unpack(codes.SQUARE_WAY_IN, trace.squares[square]), trace.columns);
}

export function tallyAfter(trace: VisitTrace, steps: number): Tally {
  const landmark = Math.floor(steps / TALLY_SPACING);
  const stored = (name: keyof Tally) =>
    trace.tallies[landmark * TALLY_STRIDE + TALLY_OFFSETS[name]];
  let [square, visits, depth] = [stored("square"), stored("visits"), stored("depth")];
  let [finds, looks, jumps] = [stored("finds"), stored("looks"), stored("jumps")];
  for (let step = landmark * TALLY_SPACING + 1; step <= steps; step++) {
    const [kind, way] = [kindOf(trace, step), unpack(codes.STEP_WAY, trace.steps[step - 1])];
    square = way === codes.JUMP ? trace.jumps[jumps++] : square + offsetOf(way, trace.columns);
    looks += unpack(codes.STEP_LOOKS, trace.steps[step - 1]);
    if (kind === "find") finds++;
    else depth += kind === "back" ? -1 : 1;
    if (kind === "enter") visits++;
  }
  return { square, visits, depth, finds, looks, jumps };
}

/** How many steps it takes to make so many visits. */
export function stepsFor(trace: VisitTrace, visits: number): number {
  return countWhile(trace.steps.length, (steps) => tallyAfter(trace, steps).visits < visits);
}

/** The calls on the stack after some steps, counted from the top. Neighbouring ones are quick to get. */
export function callsFrom(trace: VisitTrace, steps: number) {
  const { tallies, entered, left } = trace;
  const top = tallyAfter(trace, steps);
  let known = { square: top.square, depth: top.depth };
  const at = (index: number) => {
    const wanted = top.depth - index;
    if (known.depth < wanted) known = { square: top.square, depth: top.depth };
    // Far down, a tally on the stack is a nearer place to walk from.
    for (let at = 0; known.depth - wanted > 1000 && at < tallies.length; at += TALLY_STRIDE) {
      const square = tallies[at + TALLY_OFFSETS.square];
      const depth = tallies[at + TALLY_OFFSETS.depth];
      const isNearer = depth >= wanted && depth < known.depth;
      if (isNearer && entered[square] <= steps && left[square] > steps) known = { square, depth };
    }
    for (; known.depth > wanted; known.depth--) known.square = parentOf(trace, known.square);
    return known.square;
  };
  return { depth: top.depth, at };
}
