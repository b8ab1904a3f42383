import type { FunctionComponent } from "preact";
import type { MistakeId } from "#core";
import type { Solver } from "../../../core/solver.ts";
import type { Activity } from "../../../player/activity.ts";
import type { Workspace } from "../../workspace/workspace.ts";

export const MODE_LABELS = {
  watch: "Watch",
  draw: "Draw",
  try: "Try it",
  predict: "Be the search",
  check: "My program",
};
export type ModeName = keyof typeof MODE_LABELS;
/** What each mode shows beside the board. */
export const PANEL_LABELS: Record<ModeName, string> = {
  watch: "Lesson",
  draw: "Size",
  try: "Levels",
  predict: "Lesson",
  check: "Program",
};

/** A moment of a search that plays beside the right one. */
export interface ReplayPosition {
  /** It is missing if the user's own program is played. */
  mistake?: MistakeId;
  position: number;
}

/** How a mode differs from Watch. It is made on entering it, and disposed of on leaving. */
export interface Mode extends Activity {
  /** These are shown in place of the transport. */
  Controls?: FunctionComponent;
  /** This stands above the map's editor, or on a small screen above the panels. */
  Column?: FunctionComponent;
  /** This is shown in place of the side panels. */
  Panel?: FunctionComponent;
  /**
   * Saves and restores what the user has done in the mode, for a link or a later visit. Work is
   * restored only if its subject is the same.
   */
  work?: {
    subject?(): unknown;
    /** If this is given, a link holds the work only if the user ticks a box with these words. */
    askToShare?: string;
    /** What a link then holds without that tick. */
    exercise?(): string;
    save(): string;
    /** What the mode plays in place of the film, if it does. */
    replayPosition?(): ReplayPosition | undefined;
    restore(saved: string, moment?: ReplayPosition): void;
  };
  /** While this holds, keys and strokes wait their turn. */
  isBusy?(key?: KeyboardEvent): boolean;
  /** Returns true if it has taken a paste or a file that would otherwise replace the map. */
  onPaste?(text: string): boolean;
  /** Returns true if it has used the key. */
  onKey?(event: KeyboardEvent): boolean;
  dispose?(): void;
}

export type ModeMaker = (workspace: Workspace, solver: Solver) => Mode;
