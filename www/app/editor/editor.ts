import { history, isolateHistory, redo, undo, undoDepth } from "@codemirror/commands";
import { Annotation, type ChangeSpec, Transaction } from "@codemirror/state";
import { EditorView, lineNumbers, placeholder, type ViewUpdate } from "@codemirror/view";
import { signal } from "@preact/signals";
import type { Diagnostic, Fix, Place } from "#core";
import type { EditCause } from "../../player/player.ts";
import { colours } from "./colours.ts";
import styles from "./editor.css?inline";
import { input } from "./input.ts";
import { rangeOf, showDiagnostics, underlines } from "./underlines.ts";

/** A text this long is only read and saved when the typing pauses. */
const LONG_TEXT = 200_000;
const LONG_TEXT_PAUSE_MS = 300;
/** Drawn changes all carry this time, so the history joins a slow stroke's, and never typing. */
const STROKE_TIME = 1000;

const causedBy = Annotation.define<EditCause>();

interface Listener {
  onChange(text: string, cause: EditCause): void;
  /** Says whether it has dealt with a paste into the editor. */
  onPaste(text: string): boolean;
}

/** Holds the one copy of the text. All the ways of changing it share one undo history. */
export class Editor {
  readonly host = document.createElement("div");
  readonly canUndo = signal(false);
  readonly #view: EditorView;
  #pending: ReturnType<typeof setTimeout> | undefined;

  constructor(
    doc: string,
    private readonly listener: Listener,
  ) {
    // In a shadow root the editor's styles are constructed ones, which a strict policy allows.
    const root = this.host.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [new CSSStyleSheet()];
    root.adoptedStyleSheets[0].replaceSync(styles);
    const extensions = [
      lineNumbers(),
      history({
        joinToEvent: (change, isAdjacent) => isAdjacent || change.annotation(causedBy) === "drawn",
      }),
      colours(),
      underlines,
      placeholder("Paste a map here"),
      input(listener.onPaste),
      EditorView.contentAttributes.of({ "aria-label": "Map", tabindex: "0" }),
      EditorView.updateListener.of((update) => update.docChanged && this.#onChange(update)),
    ];
    this.#view = new EditorView({ doc, root, parent: root, extensions });
  }

  replace(text: string) {
    this.#change({ from: 0, to: this.#view.state.doc.length, insert: text }, "replaced");
    this.#view.dispatch({ selection: { anchor: 0 } });
    this.#view.scrollDOM.scrollTo(0, 0);
    // On a phone the board is above the editor.
    window.scrollTo(0, 0);
  }

  /** Changes only what differs. All the changes of one stroke undo as one. */
  redraw(text: string, isNewStroke: boolean) {
    const old = this.#view.state.doc.toString();
    let [from, kept] = [0, 0];
    const shorter = Math.min(old.length, text.length);
    while (from < shorter && old[from] === text[from]) from++;
    while (from + kept < shorter && old.at(-1 - kept) === text.at(-1 - kept)) kept++;
    const changes = { from, to: old.length - kept, insert: text.slice(from, text.length - kept) };
    const isolation = isNewStroke ? [isolateHistory.of("before")] : [];
    const annotations = [causedBy.of("drawn"), Transaction.time.of(STROKE_TIME), ...isolation];
    this.#view.dispatch({ changes, annotations });
  }

  applyFix({ edits }: Fix, cause: EditCause) {
    const changes = edits.map((edit) => ({ ...this.#rangeOf(edit), insert: edit.text }));
    this.#change(changes, cause);
  }

  undo = () => undo(this.#view);
  redo = () => redo(this.#view);

  underline(diagnostics: Diagnostic[]) {
    this.#view.dispatch({ effects: showDiagnostics.of(diagnostics) });
  }

  /** Scrolls the editor, and not the page around it. */
  scrollTo(place: Place) {
    this.#view.scrollDOM.scrollTo(0, this.#view.lineBlockAt(this.#rangeOf(place).from).top);
  }

  moveCursorTo(place: Place) {
    this.#view.focus();
    this.#view.dispatch({ selection: { anchor: this.#rangeOf(place).from }, scrollIntoView: true });
  }

  #rangeOf(place: Place) {
    return rangeOf(this.#view.state.doc, place);
  }

  /** Makes one change that one undo takes back. */
  #change(changes: ChangeSpec, cause: EditCause) {
    this.#view.dispatch({ changes, annotations: [causedBy.of(cause), isolateHistory.of("full")] });
  }

  #onChange({ transactions, changes, state }: ViewUpdate) {
    this.canUndo.value = undoDepth(state) > 0;
    let isAllNew = true;
    changes.iterGaps(() => {
      isAllNew = false;
    });
    const cause = transactions[0].annotation(causedBy) ?? (isAllNew ? "replaced" : "typed");
    clearTimeout(this.#pending);
    const tell = () => this.listener.onChange(state.doc.toString(), cause);
    if (cause === "typed" && state.doc.length > LONG_TEXT)
      this.#pending = setTimeout(tell, LONG_TEXT_PAUSE_MS);
    else tell();
  }
}
