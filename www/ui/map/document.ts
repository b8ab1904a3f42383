// The editor's text, which is the one source of the map, and all the ways in which it changes.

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
import { effect, signal } from "@preact/signals";
import { checkSize, type Example, examples, type Fix, type Place } from "#core";
import { runOnce } from "../../solver/client.ts";
import { diagnosticsOf } from "../../solver/jobs.ts";
import { type Cause, diagnostics, solveText, turnAway } from "../session.ts";
import { isEmbedded } from "../share/embed.ts";
import { inWords } from "../words.ts";
import { colours } from "./colours.ts";
import styles from "./editor.css?inline";
import { type Saved, save } from "./saved.ts";
import { rangeOf, showDiagnostics, underlines } from "./underlines.ts";

const PASTED = "The pasted text";
const FIRST_EXAMPLE = "example-6";
/** A text this long is only read and saved when the typing pauses. */
const LONG_TEXT = 200_000;
const LONG_TEXT_PAUSE_MS = 300;

const causedBy = Annotation.define<Cause>();
let loan: { name: string; text: string } | undefined;
let lastStroke = 0;
let pending: ReturnType<typeof setTimeout> | undefined;

/** The example that the editor holds, untouched. */
export const example = signal<Example | undefined>(undefined);
/** What to call the text, if it came from a link or a seed and is untouched. */
export const borrowed = signal<string | undefined>(undefined);
export const ownMap = signal("");
export const earlierMap = signal("");
export const canUndo = signal(false);
export const isUnsaved = signal(false);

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
      paste({ clipboardData }) {
        const text = clipboardData?.getData("text/plain") ?? "";
        if (!text || !(example.peek() ?? borrowed.peek())) return !fits(PASTED, text.length);
        paste(text);
        return true;
      },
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
  if (cause === "typed" && state.doc.length > LONG_TEXT) {
    pending = setTimeout(() => settle(cause, false), LONG_TEXT_PAUSE_MS);
  } else {
    settle(cause, transactions[0].annotation(Transaction.addToHistory) === false);
  }
}

function settle(cause: Cause, isOpening: boolean) {
  const text = editor.state.doc.toString();
  const isAnother = cause === "replaced" || (example.peek() ?? borrowed.peek()) !== undefined;
  example.value = examples().find(({ map }) => map === text);
  borrowed.value = loan?.text === text ? loan.name : undefined;
  solveText(text, cause);
  // What is only being looked at leaves the user's own map alone.
  if (borrowed.value || isOpening) return;
  if (!example.value && text !== ownMap.value) {
    if (isAnother && ownMap.value.trim()) earlierMap.value = ownMap.value;
    ownMap.value = text;
  }
  if (location.hash) window.history.replaceState(null, "", location.href.split("#")[0]);
  if (isEmbedded) return;
  void save({
    version: 1,
    map: ownMap.value,
    earlier: earlierMap.value,
    example: example.value?.name ?? null,
  }).then((worked) => {
    isUnsaved.value = !worked && !example.value;
  });
}

export function openSaved(saved: Saved | undefined) {
  const named = (name: string | null | undefined) => examples().find((each) => each.name === name);
  ownMap.value = saved?.map ?? "";
  earlierMap.value = saved?.earlier ?? "";
  const text =
    named(saved?.example)?.map ?? (saved?.map.trim() ? saved.map : named(FIRST_EXAMPLE)?.map);
  editor.dispatch({
    changes: { from: 0, insert: text },
    annotations: Transaction.addToHistory.of(false),
  });
  effect(() => editor.dispatch({ effects: showDiagnostics.of(diagnostics.value) }));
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

export function borrowText(name: string, text: string) {
  loan = { name, text: text.replace(/\r\n?/g, "\n") };
  replaceText(text);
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

export function paste(text: string) {
  if (fits(PASTED, text.length)) replaceText(text);
}

export async function openFile(file: File) {
  if (!fits(file.name, file.size)) return;
  const bytes = await file.arrayBuffer().catch(() => undefined);
  const outcome = bytes && (await runOnce("decode", bytes));
  if (outcome?.kind === "done") replaceText(outcome.value.replace(/^\ufeff/, ""));
  else
    turnAway(
      file.name,
      outcome?.kind === "refused" ? inWords(outcome.diagnostics) : "It could not be read.",
    );
}

function fits(name: string, size: number): boolean {
  try {
    checkSize(size);
    return true;
  } catch (error) {
    turnAway(name, inWords(diagnosticsOf(error) ?? []));
    return false;
  }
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
