// How keys, pastes and drops reach the editor.

import * as commands from "@codemirror/commands";
import { type Command, EditorView, type KeyBinding, keymap } from "@codemirror/view";
import { type OnPaste, paste } from "./paste.ts";

/** Only the part in view is in the document, so the browser cannot move the cursor far by itself. */
const FAR_MOVES: KeyBinding[] = [
  {
    key: "Mod-Home",
    mac: "Cmd-ArrowUp",
    run: commands.cursorDocStart,
    shift: commands.selectDocStart,
  },
  {
    key: "Mod-End",
    mac: "Cmd-ArrowDown",
    run: commands.cursorDocEnd,
    shift: commands.selectDocEnd,
  },
  {
    key: "Home",
    mac: "Cmd-ArrowLeft",
    run: commands.cursorLineStart,
    shift: commands.selectLineStart,
  },
  { key: "End", mac: "Cmd-ArrowRight", run: commands.cursorLineEnd, shift: commands.selectLineEnd },
  { key: "PageUp", run: commands.cursorPageUp, shift: commands.selectPageUp },
  { key: "PageDown", run: commands.cursorPageDown, shift: commands.selectPageDown },
];

/** The editor may not have heard of the latest selection yet. */
function readSelection() {
  document.dispatchEvent(new Event("selectionchange"));
}

/**
 * Our own command to delete a character. The browser's deletion is lost if an underline is drawn
 * before the editor has read it, and the editor's own command would add its parser to the download.
 */
function deleting(isForward: boolean): Command {
  return (view) => {
    // The browser may not have heard of the latest selection either.
    if (view.state.selection.main.empty) readSelection();
    const { main } = view.state.selection;
    const other = main.empty ? view.moveByChar(main, isForward).head : main.anchor;
    const changes = { from: Math.min(main.head, other), to: Math.max(main.head, other) };
    view.dispatch({ changes, userEvent: "delete", scrollIntoView: true });
    return true;
  };
}

export function input(onPaste: OnPaste) {
  let isDraggingOwnText = false;
  return [
    keymap.of([
      ...commands.historyKeymap,
      ...FAR_MOVES,
      { key: "Mod-a", run: commands.selectAll },
      { key: "Backspace", run: deleting(false) },
      { key: "Delete", run: deleting(true) },
      // Indenting a new line would add floor.
      { key: "Enter", run: commands.insertNewline, shift: commands.insertNewline },
    ]),
    EditorView.domEventHandlers({
      paste: ({ clipboardData }, view) =>
        paste(view, clipboardData?.getData("text/plain") ?? "", onPaste),
      // Left to itself, Chromium gives typed text inline styles, which the page's policy refuses.
      beforeinput({ inputType, data }, view) {
        if (inputType !== "insertText" || !data || view.composing) return false;
        readSelection();
        // A phone's keyboard pastes by typing.
        if (data.trim().includes("\n") && paste(view, data, onPaste)) return true;
        view.dispatch(view.state.replaceSelection(data), {
          userEvent: "input.type",
          scrollIntoView: true,
        });
        return true;
      },
      // Firefox and Safari send a paste to the selection, wherever the focus has gone.
      blur(_, { root, contentDOM }) {
        if (root.activeElement !== contentDOM) document.getSelection()?.removeAllRanges();
      },
      dragstart() {
        isDraggingOwnText = true;
      },
      dragend() {
        isDraggingOwnText = false;
      },
      drop(event, view) {
        // A dropped file is opened by the window's listener.
        if (event.dataTransfer?.files.length) return true;
        if (isDraggingOwnText) return false;
        const anchor = view.posAtCoords({ x: event.clientX, y: event.clientY }, false);
        view.dispatch({ selection: { anchor } });
        return paste(view, event.dataTransfer?.getData("text/plain") ?? "", onPaste);
      },
    }),
  ];
}
