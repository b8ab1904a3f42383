import type { ChangeDesc, Text } from "@codemirror/state";
import type { Lines } from "../../core/settings.ts";
import type { EditCause } from "../../player/player.ts";

/** What has happened to the text. */
export interface Change {
  text: string;
  cause: EditCause;
  /** How many characters of the old text are still there, and how many are lost. */
  kept: number;
  lost: number;
  isFromHistory: boolean;
  /** The details of an edit. It is missing if the whole text is new. */
  edit?: Edit;
}

interface Edit {
  /** The line on which the edit begins. */
  line: number;
  /** Says where some lines of the old text stand now. It gives nothing if they are gone. */
  follow(lines: Lines): Lines | undefined;
}

/** The editor's changes, with the text before them and after. */
export interface Step {
  changes: ChangeDesc;
  before: Text;
  after: Text;
}

export function changeOf(step: Step, cause?: EditCause | "history", isRepair = false): Change {
  const { changes, after } = step;
  let kept = 0;
  let from = after.length;
  changes.iterGaps((_, __, length) => {
    kept += length;
  });
  changes.iterChangedRanges((_, __, start) => {
    from = Math.min(from, start);
  });
  if (isRepair) kept = changes.length;
  const isFromHistory = cause === "history";
  const text = after.toString();
  if (kept === 0 && cause !== "drawn")
    return { text, cause: "replaced", kept, lost: changes.length, isFromHistory };
  // A stroke that moves the start across the map rewrites all that lies between, as does its undo.
  if (!isRepair && (cause === "drawn" || isFromHistory))
    kept = Math.min(changes.length, after.length);
  return {
    text,
    cause: isFromHistory ? "typed" : (cause ?? "typed"),
    kept,
    lost: changes.length - kept,
    isFromHistory,
    edit: { line: after.lineAt(from).number, follow: (lines) => followed(lines, step) },
  };
}

function followed([first, last]: Lines, { changes, before, after }: Step): Lines | undefined {
  const lineOf = (number: number) => before.line(Math.max(1, Math.min(number, before.lines)));
  const from = changes.mapPos(lineOf(first).from, 1);
  const to = changes.mapPos(lineOf(last).to, -1);
  return from < to ? [after.lineAt(from).number, after.lineAt(to).number] : undefined;
}
