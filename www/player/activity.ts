import type { ReadonlySignal } from "@preact/signals";
import type { Sentence } from "../base/words.ts";
import type { Frame, Pace, Reel } from "./film.ts";

/** What the user does on the board instead of watching: drawing, walking or checking. */
export interface Activity {
  /** It is shown in place of the film's frame. */
  picture?: ReadonlySignal<Frame | undefined>;
  /** It is shown in place of the film's sentence. */
  sentence?: ReadonlySignal<Sentence | undefined>;
  /** It is shown in place of the question and the answer. */
  headline?: ReadonlySignal<Sentence | undefined>;
  /** The timeline runs through this while the film is parked. */
  pace?: ReadonlySignal<Pace | undefined>;
  /** True if the user may choose another search meanwhile. */
  offersSearches?: boolean;
  /** What the user has done, as something to play. */
  reel?(): Reel | undefined;
  /** True if the board shows no search, so that a legend has nothing to explain. */
  hidesLegend?: boolean;
  /** True if the camera should stay where it is. */
  isStill?: boolean;
  /** The squares that have been drawn on, and are not in the picture yet. */
  pendingSquares?: ReadonlySignal<number[]>;
  /** Says why a click on a square would do nothing. */
  objectionTo?(square: number): string | undefined;
  /** Takes a click or an Enter on a square, which then asks nothing about it. */
  pick?(square: number): void;
  /** Takes the board's clicks and drags, which then neither ask about a square nor pan. */
  drag?(event: PointerEvent, square: number | undefined): void;
}
