import type { ChangeDesc, Text } from "@codemirror/state";
import type { EditCause } from "../../player/player.ts";

/** What has happened to the text. */
export interface Change {
  text: string;
  cause: EditCause;
  /** How much of the text before is still there, and how much is not. */
  kept: number;
  lost: number;
  isFromHistory: boolean;
  /** Where the change begins, unless all the text is new. */
  line?: number;
}

export function changeOf(changes: ChangeDesc, doc: Text, cause?: EditCause | "history"): Change {
  let [kept, from] = [0, doc.length];
  changes.iterGaps((_, __, length) => {
    kept += length;
  });
  changes.iterChangedRanges((_, __, start) => {
    from = Math.min(from, start);
  });
  const isFromHistory = cause === "history";
  const text = doc.toString();
  if (kept === 0 && cause !== "drawn")
    return { text, cause: "replaced", kept, lost: changes.length, isFromHistory };
  // A stroke that moves the start across the map rewrites all that lies between, as does its undo.
  if (cause === "drawn" || isFromHistory) kept = Math.min(changes.length, doc.length);
  const [lost, line] = [changes.length - kept, doc.lineAt(from).number];
  return {
    text,
    cause: isFromHistory ? "typed" : (cause ?? "typed"),
    kept,
    lost,
    isFromHistory,
    line,
  };
}
