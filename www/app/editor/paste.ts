// Where a paste into the editor goes.

import type { EditorState } from "@codemirror/state";
import type { EditorView } from "@codemirror/view";

/**
 * Says what is to become of a paste: it has been `taken` elsewhere, or it goes in at the cursor as
 * a `piece` of a map or as a `furtherMap`. `hasRoom` is true if a map would stand by itself there.
 */
export type OnPaste = (text: string, hasRoom: boolean) => "taken" | "piece" | "furtherMap";

/** Says whether the paste has been dealt with. If not, the editor puts it in as it would any. */
export function paste(view: EditorView, text: string, onPaste: OnPaste): boolean {
  const { state } = view;
  const fate = onPaste(text, hasRoomForAMap(state));
  if (fate !== "furtherMap") return fate === "taken";
  const { from, to } = state.selection.main;
  const isTextBelow = from === to && state.sliceDoc(to, to + 2).replaceAll("\n", "") !== "";
  const parted = isTextBelow ? `${text.replace(/[\r\n]+$/, "")}\n\n` : text;
  view.dispatch(state.replaceSelection(parted), { userEvent: "input.paste", scrollIntoView: true });
  return true;
}

/** True below an empty line, or if some of the lines are selected to be replaced. */
function hasRoomForAMap({ doc, selection }: EditorState): boolean {
  const { from, to } = selection.main;
  const isAll = from === 0 && to === doc.length;
  const isBelowAnEmptyLine = doc.sliceString(Math.max(0, from - 2), from) === "\n\n";
  return !isAll && (isBelowAnEmptyLine || doc.lineAt(from).number < doc.lineAt(to).number);
}
