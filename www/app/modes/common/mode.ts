import type { FunctionComponent } from "preact";
import type { MistakeId } from "#core";
import type { Solver } from "../../../core/solver.ts";
import type { Activity } from "../../../player/activity.ts";
import type { Workspace } from "../../workspace/workspace.ts";

export const MODE_LABELS = { watch: "Watch", draw: "Draw", try: "Try it", check: "Check" };
export type ModeName = keyof typeof MODE_LABELS;
/** What each mode shows beside the board. */
export const PANEL_LABELS: Record<ModeName, string> = {
  watch: "Lesson",
  draw: "Size",
  try: "Levels",
  check: "Result",
};

/** A moment of a search that plays beside the right one. */
export interface ReplayPosition {
  /** Without one, it is the search of the user's own program. */
  mistake?: MistakeId;
  position: number;
}

/** How a mode differs from Watch. It is made on entering it, and disposed of on leaving. */
export interface Mode extends Activity {
  /** In place of the transport. */
  Controls?: FunctionComponent;
  /** In place of the side panels. */
  Panel?: FunctionComponent;
  /** What the user has done in it, for a link or a later visit. It only fits the same subject. */
  work?: {
    subject?(): unknown;
    /** If this is given, a link holds the work only if the user ticks a box with these words. */
    askToShare?: string;
    save(): string;
    /** What the mode plays in place of the film, if it does. */
    moment?(): ReplayPosition | undefined;
    restore(saved: string, moment?: ReplayPosition): void;
  };
  /** While this holds, keys and strokes wait their turn. */
  isBusy?(key?: KeyboardEvent): boolean;
  /** Says whether it has taken a paste or a file that would otherwise replace the map. */
  onPaste?(text: string): boolean;
  /** Says whether it has used the key. */
  onKey?(event: KeyboardEvent): boolean;
  dispose?(): void;
}

export type ModeMaker = (workspace: Workspace, solver: Solver) => Mode;
