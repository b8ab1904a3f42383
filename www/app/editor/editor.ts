// The editor, and the ways of changing its text. They all share one undo history.

import {
  history,
  historyKeymap,
  insertNewline,
  isolateHistory,
  redo,
  selectAll,
  undo,
  undoDepth,
} from "@codemirror/commands";
import { Annotation, type ChangeSpec, Transaction } from "@codemirror/state";
import { EditorView, keymap, lineNumbers, placeholder, type ViewUpdate } from "@codemirror/view";
import { signal } from "@preact/signals";
import type { Diagnostic, Fix, Place } from "#full";
import type { Cause } from "../../player/player.ts";
import { colours } from "./colours.ts";
import styles from "./editor.css?inline";
import { rangeOf, showDiagnostics, underlines } from "./underlines.ts";

/** A text this long is only read and saved when the typing pauses. */
const LONG_TEXT = 200_000;
const LONG_TEXT_PAUSE_MS = 300;

const causedBy = Annotation.define<Cause>();
let lastStroke = 0;
let pending: ReturnType<typeof setTimeout> | undefined;
let listener: Listener | undefined;

interface Listener {
  onChange(text: string, cause: Cause): void;
  /** Says whether it has dealt with a paste into the editor. */
  onPaste(text: string): boolean;
}

export const canUndo = signal(false);

/** In a shadow root the editor's styles are constructed ones, which a strict policy allows. */
export const editorHost = document.createElement("div");
const root = editorHost.attachShadow({ mode: "open" });
root.adoptedStyleSheets = [new CSSStyleSheet()];
root.adoptedStyleSheets[0].replaceSync(styles);

const editor = new EditorView({
  root,
  parent: root,
  extensions: [
    lineNumbers(),
    history({
      joinToEvent: (change, isAdjacent) => isAdjacent || change.annotation(causedBy) === "drawn",
    }),
    colours,
    underlines,
    placeholder("Paste a map here"),
    // Indenting a new line would add floor.
    keymap.of([
      ...historyKeymap,
      { key: "Mod-a", run: selectAll },
      { key: "Enter", run: insertNewline, shift: insertNewline },
    ]),
    EditorView.contentAttributes.of({ "aria-label": "Map", tabindex: "0" }),
    EditorView.updateListener.of(onUpdate),
    EditorView.domEventHandlers({
      paste: ({ clipboardData }) => listener?.onPaste(clipboardData?.getData("text/plain") ?? ""),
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
  ],
});

function onUpdate({ docChanged, transactions, changes, state }: ViewUpdate) {
  if (!docChanged) return;
  canUndo.value = undoDepth(state) > 0;
  let isAllNew = true;
  changes.iterGaps(() => {
    isAllNew = false;
  });
  const cause = transactions[0].annotation(causedBy) ?? (isAllNew ? "replaced" : "typed");
  clearTimeout(pending);
  const tell = () => listener?.onChange(state.doc.toString(), cause);
  if (cause === "typed" && state.doc.length > LONG_TEXT)
    pending = setTimeout(tell, LONG_TEXT_PAUSE_MS);
  else tell();
}

/** Gives the editor its first text, which no undo takes back. */
export function startEditor(text: string, wanted: Listener) {
  editor.dispatch({
    changes: { from: 0, insert: text },
    annotations: Transaction.addToHistory.of(false),
  });
  listener = wanted;
}

export function underline(diagnostics: Diagnostic[]) {
  editor.dispatch({ effects: showDiagnostics.of(diagnostics) });
}

/** Makes one change that one undo takes back. */
function change(changes: ChangeSpec, cause: Cause) {
  editor.dispatch({ changes, annotations: [causedBy.of(cause), isolateHistory.of("full")] });
}

export function replaceText(text: string) {
  change({ from: 0, to: editor.state.doc.length, insert: text }, "replaced");
  editor.dispatch({ selection: { anchor: 0 } });
  editor.scrollDOM.scrollTo(0, 0);
  // On a phone the board is above the editor.
  window.scrollTo(0, 0);
}

/** Changes only what differs. All changes of one stroke, known by when it began, undo as one. */
export function rewriteText(text: string, strokeBegan: number) {
  const old = editor.state.doc.toString();
  let [from, kept] = [0, 0];
  const shorter = Math.min(old.length, text.length);
  while (from < shorter && old[from] === text[from]) from++;
  while (from + kept < shorter && old.at(-1 - kept) === text.at(-1 - kept)) kept++;
  const annotations: Annotation<unknown>[] = [
    causedBy.of("drawn"),
    Transaction.time.of(strokeBegan),
  ];
  if (strokeBegan !== lastStroke) annotations.push(isolateHistory.of("before"));
  lastStroke = strokeBegan;
  editor.dispatch({
    changes: { from, to: old.length - kept, insert: text.slice(from, text.length - kept) },
    annotations,
  });
}

export function applyFix({ edits }: Fix, cause: Cause) {
  change(
    edits.map((edit) => ({ ...rangeOf(editor.state.doc, edit), insert: edit.text })),
    cause,
  );
}

export function undoChange() {
  undo(editor);
}

export function redoChange() {
  redo(editor);
}

/** Scrolls the editor, and not the page around it. */
export function scrollTo(place: Place) {
  editor.scrollDOM.scrollTo(0, editor.lineBlockAt(rangeOf(editor.state.doc, place).from).top);
}

export function moveCursorTo(place: Place) {
  editor.focus();
  editor.dispatch({
    selection: { anchor: rangeOf(editor.state.doc, place).from },
    scrollIntoView: true,
  });
}
