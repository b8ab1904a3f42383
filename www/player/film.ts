// A film is a trace with a pace: it says when each step happens, and what any moment shows.

import type { Trace } from "#core";
import type { Point, Size } from "../base/grid.ts";
import { countWhile, mix } from "../base/maths.ts";
import { numeral, type Sentence } from "../base/words.ts";

export interface Time {
  /** How many steps have been played. A fraction is a step under way. */
  position: number;
  /** True if the user is watching single steps, and false if many are flowing by. */
  closeUp: boolean;
}

export interface Chapter {
  name: string;
  /** The position at which it ends. */
  end: number;
}

export interface Pace {
  /** How many steps there are. */
  readonly length: number;
  readonly chapters: readonly Chapter[];
  /** How many marked steps there are to jump between. */
  readonly markCount: number;
  /** The step of a mark. Marks are in the order of their steps. */
  markAt(index: number): number;
  /** When a step ends, at 1×. */
  endOf(step: number): number;
  /** How long a step takes when it is watched on its own. */
  closeUpSeconds(step: number): number;
}

export interface Film extends Pace {
  readonly trace: Trace;
  readonly size: Size;
  /** The square on which the search starts. */
  readonly start: number;
  /** The position that gives the answer away. */
  readonly answerStep: number;
  /** Where one of the trace's steps ends. */
  positionOf(step: number): number;
  /** The step that first reaches a square, or 0 if none does. */
  stepReaching(square: number): number;
  frameAt(time: Time): Frame;
}

export type EndName = "start" | "end";

export interface Frame {
  film: Film;
  /** The step of the trace that is under way or has just ended. */
  step: number;
  /** True if the steps that have not been played yet are hidden. */
  hidesAhead?: boolean;
  /** True if the answer is hidden, and lies ahead of this frame. */
  isWithheld?: boolean;
  /** The end that the map still lacks. */
  awaited?: EndName;
  /**
   * Where this search should have gone, and where it went instead. The second may lie outside the
   * map.
   */
  missed?: Point;
  taken?: Point;
  /** True if each visited square shows the number of its visit, in place of its cost. */
  showsOrder?: boolean;
  /** True if nothing marks the squares that wait, nor those on the stack. */
  hidesWaiting?: boolean;
  /** A square that the user has wrongly taken for the search's next. */
  wrongPick?: number;
  /** A second search to show beside this one. This is the only way to get a second board. */
  other?: OtherSearch;
}

export interface OtherSearch {
  /** That search at the same moment. */
  frame: Frame;
  /** What stands above the first board, and above the second. */
  titles: Sentence[];
}

/** What the stage shows at one time. */
export interface Moment {
  frame: Frame;
  sentence: Sentence;
}

/** Something to play from end to end, with its words. */
export interface Reel {
  pace: Pace;
  at(position: number, isRushing: boolean): Moment;
}

export type FrameOf<F extends Film> = ReturnType<F["frameAt"]>;

/** A time this close to the end of a step counts as that end. This absorbs a slider's rounding. */
const SNAP_SECONDS = 1e-9;

/** As in "3 of 5". If what lies ahead is hidden, so is the total. */
export function outOf({ hidesAhead }: Frame, done: number, total: number): string {
  return hidesAhead ? numeral(done) : `${numeral(done)} of ${numeral(total)}`;
}

export function durationOf(pace: Pace): number {
  return pace.endOf(pace.length);
}

export function secondsAt(pace: Pace, position: number): number {
  const step = Math.floor(position);
  return step >= pace.length
    ? durationOf(pace)
    : mix(pace.endOf(step), pace.endOf(step + 1), position - step);
}

export function positionAt(pace: Pace, seconds: number): number {
  const step = countWhile(pace.length, (done) => pace.endOf(done + 1) <= seconds + SNAP_SECONDS);
  const start = pace.endOf(step);
  if (step === pace.length || seconds - start < SNAP_SECONDS) return step;
  return step + (seconds - start) / (pace.endOf(step + 1) - start);
}

/** How many marks lie at or before a position. */
export function marksUpTo(pace: Pace, position: number): number {
  return countWhile(pace.markCount, (index) => pace.markAt(index) <= position);
}
