// Where a paste into the editor goes.

import type { EditorState } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";

/** Where the cursor stands. */
export interface Spot {
  /** True below an empty line, or if some of the lines are selected to be replaced. */
  hasRoom: boolean;
  /** The line just above, if that is a paragraph of its own. It may be a title. */
  lineAbove?: string;
}

/**
 * Decides what becomes of a paste. It is `taken` if it has been used elsewhere. Otherwise it goes
 * in at the cursor, as a `piece` of a map or as a `furtherMap`.
 */
export type OnPaste = (text: string, spot: Spot) => "taken" | "piece" | "furtherMap";

/** Returns true if the paste has been dealt with. Otherwise the editor inserts it as usual. */
export function paste(view: EditorView, text: string, onPaste: OnPaste): boolean {
  const { state } = view;
  const fate = onPaste(text, spotIn(state));
  if (fate !== "furtherMap") return fate === "taken";
  const { from, to } = state.selection.main;
  const isTextBelow = from === to && state.sliceDoc(to, to + 2).replaceAll("\n", "") !== "";
  const parted = isTextBelow ? `${text.replace(/[\r\n]+$/, "")}\n\n` : text;
  view.dispatch(state.replaceSelection(parted), { userEvent: "input.paste", scrollIntoView: true });
  return true;
}

function spotIn({ doc, selection }: EditorState): Spot {
  const { from, to } = selection.main;
  if (from === 0 && to === doc.length) return { hasRoom: false };
  const line = doc.lineAt(from);
  const above = (count: number) =>
    line.number > count ? doc.line(line.number - count).text : undefined;
  const isAtItsStart = from === line.from;
  const hasRoom = (isAtItsStart && above(1) === "") || line.number < doc.lineAt(to).number;
  return { hasRoom, lineAbove: line.length === 0 && !above(2) ? above(1) : undefined };
}
