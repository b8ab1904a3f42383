// Looks things up in the packed arrays of a treasure search.

import type { TreasureTrace } from "#core";

export const DIRECTIONS = ["down", "right", "up", "left"] as const;
export const [ENTER, FIND, BACK] = [0, 1, 2];
export const [FLOOR, WALL, TREASURE] = [0, 1, 2];
export const SIGHTS = ["outside", "wall", "seen", "open"] as const;

const TALLY_SPACING = 256;

/** Where the search stands after some steps. */
export interface Tally {
  square: number;
  visits: number;
  depth: number;
  finds: number;
  /** How many neighbours have been tested. It is only right for the exercise's order. */
  looks: number;
}

export function kindOf(trace: TreasureTrace, step: number): number {
  return trace.steps[step - 1] >> 2;
}

export function directionOf(trace: TreasureTrace, step: number): number {
  return trace.steps[step - 1] & 3;
}

export function tileAt(trace: TreasureTrace, square: number): number {
  return trace.squares[square] >> 2;
}

export function sightFrom(trace: TreasureTrace, square: number, direction: number) {
  return SIGHTS[(trace.sights[square] >> (2 * direction)) & 3];
}

/** How far the next square in each direction is. */
function offsetsOf({ columns }: TreasureTrace): number[] {
  return [columns, 1, -columns, -1];
}

/** The square that this one was entered from. The start is its own. */
export function parentOf(trace: TreasureTrace, square: number): number {
  if (square === trace.start) return square;
  const direction = trace.squares[square] & 3;
  const distance = direction & 1 ? 1 : trace.columns;
  return direction < 2 ? square - distance : square + distance;
}

export function tallyAfter(trace: TreasureTrace, steps: number): Tally {
  const landmark = Math.floor(Math.max(0, steps - 1) / TALLY_SPACING);
  let [square, visits, depth, finds, looks] = trace.tallies.subarray(
    5 * landmark,
    5 * landmark + 5,
  );
  const offsets = offsetsOf(trace);
  for (let step = landmark * TALLY_SPACING + 1; step <= steps; step++) {
    const kind = kindOf(trace, step);
    // The first step and the last enter and leave the start without a move.
    if (kind !== FIND && step > 1 && step < trace.steps.length) {
      square += offsets[directionOf(trace, step)];
    }
    if (kind !== FIND && step > landmark * TALLY_SPACING + 1) {
      looks += (kind === BACK ? 4 : directionOf(trace, step) + 1) - firstLookOf(trace, step);
    }
    if (kind === FIND) finds++;
    else if (kind === BACK) depth--;
    else {
      visits++;
      depth++;
    }
  }
  return { square: trace.leaps[visits - 1] ?? square, visits, depth, finds, looks };
}

/** The first direction that is tested before a step. After a return the tests go on, and do not start again. */
export function firstLookOf(trace: TreasureTrace, step: number): number {
  return kindOf(trace, step - 1) === BACK ? (directionOf(trace, step - 1) ^ 2) + 1 : 0;
}

/** The calls on the stack after some steps, counted from the top. Neighbouring ones are quick to get. */
export function callsFrom(trace: TreasureTrace, steps: number) {
  const top = tallyAfter(trace, steps);
  let known = { square: top.square, depth: top.depth };
  const at = (index: number) => {
    const depth = top.depth - index;
    if (known.depth < depth) known = { square: top.square, depth: top.depth };
    // Far down, a tally on the stack is a nearer place to walk from.
    for (let tally = 5; known.depth - depth > 1000 && tally < trace.tallies.length; tally += 5) {
      const [square, itsDepth] = [trace.tallies[tally], trace.tallies[tally + 2]];
      const isNearer = itsDepth >= depth && itsDepth < known.depth;
      if (isNearer && trace.entered[square] <= steps && trace.left[square] > steps)
        known = { square, depth: itsDepth };
    }
    for (; known.depth > depth; known.depth--) known.square = parentOf(trace, known.square);
    return known.square;
  };
  return { depth: top.depth, at };
}
