// How keys, pastes and drops reach the editor.

import { historyKeymap, insertNewline, selectAll } from "@codemirror/commands";
import { EditorView, keymap } from "@codemirror/view";

/** `onPaste` says whether it has dealt with a paste. */
export function input(onPaste: (text: string) => boolean) {
  return [
    // Indenting a new line would add floor.
    keymap.of([
      ...historyKeymap,
      { key: "Mod-a", run: selectAll },
      { key: "Enter", run: insertNewline, shift: insertNewline },
    ]),
    EditorView.domEventHandlers({
      paste: ({ clipboardData }) => onPaste(clipboardData?.getData("text/plain") ?? ""),
      // Left to itself, Chromium gives typed text inline styles, which the page's policy refuses.
      beforeinput({ inputType, data }, view) {
        if (inputType !== "insertText" || !data || view.composing) return false;
        // The editor may not have heard of the latest selection yet.
        document.dispatchEvent(new Event("selectionchange"));
        view.dispatch(view.state.replaceSelection(data), {
          userEvent: "input.type",
          scrollIntoView: true,
        });
        return true;
      },
      // The window opens a dropped file.
      drop: ({ dataTransfer }) => Boolean(dataTransfer?.files.length),
    }),
  ];
}
