import type { ChangeDesc, Text } from "@codemirror/state";
import type { EditCause } from "../../player/player.ts";

/** What has happened to the text. */
export interface Change {
  text: string;
  cause: EditCause;
  /** How much of the text before is still there. */
  kept: number;
  /** Where the change begins, unless all the text is new. */
  line?: number;
}

export function changeOf(changes: ChangeDesc, doc: Text, cause?: EditCause): Change {
  let [kept, from] = [0, doc.length];
  changes.iterGaps((_, __, length) => {
    kept += length;
  });
  changes.iterChangedRanges((_, __, start) => {
    from = Math.min(from, start);
  });
  const [text, line] = [doc.toString(), doc.lineAt(from).number];
  // A stroke that moves the start across the map rewrites all that lies between.
  if (cause === "drawn") return { text, cause, kept: Math.min(changes.length, doc.length), line };
  if (kept === 0) return { text, cause: "replaced", kept };
  return { text, cause: cause ?? "typed", kept, line };
}
