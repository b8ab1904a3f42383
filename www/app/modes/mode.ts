// The page's modes.

import { type ReadonlySignal, signal } from "@preact/signals";
import type { FunctionComponent } from "preact";
import type { Frame } from "../../player/film.ts";

export const MODE_LABELS = { watch: "Watch", draw: "Draw", try: "Try it", check: "Check" };
export type ModeName = keyof typeof MODE_LABELS;

/** How a mode differs from Watch. */
export interface Mode {
  /** In place of the transport. */
  Controls?: FunctionComponent;
  /** In place of the side panels. */
  Panel?: FunctionComponent;
  /** In place of the film's frame. */
  picture?: ReadonlySignal<Frame | undefined>;
  /** Squares that have been drawn on, and are not in the picture yet. */
  pendingSquares?: ReadonlySignal<number[]>;
  /** Why a click on a square would do nothing. */
  objectionTo?(square: number): string | undefined;
  /** Takes the board's clicks and drags, which then neither ask about a square nor pan. */
  drag?(event: PointerEvent, square: number | undefined): void;
  /** What the user has done in the mode, for a link to carry. */
  work?: { save(): string; restore(saved: string): void };
  /** Says whether it has taken a paste that would otherwise replace the map. */
  onPaste?(text: string): boolean;
  /** Says whether it has used the key. */
  onKey?(event: KeyboardEvent): boolean;
}

export const modeName = signal<ModeName>("watch");
export const mode = signal<Mode>({});
