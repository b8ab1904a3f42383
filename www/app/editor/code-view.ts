import {
  history,
  invertedEffects,
  isolateHistory,
  redo,
  undo,
  undoDepth,
} from "@codemirror/commands";
import { Annotation, StateEffect, Transaction } from "@codemirror/state";
import { EditorView, lineNumbers, placeholder, type ViewUpdate } from "@codemirror/view";
import type { Signal } from "@preact/signals";
import type { Diagnostic, Fix, Place } from "#core";
import type { EditCause } from "../../player/player.ts";
import { type Change, changeOf, type Step } from "./change.ts";
import { colours } from "./colours.ts";
import styles from "./editor.css?inline";
import { input } from "./input.ts";
import type { OnPaste } from "./paste.ts";
import { rangeOf, showDiagnostics, underlines } from "./underlines.ts";

/** A text of this length is solved and saved only when the typing pauses. */
const LONG_TEXT = 200_000;
const LONG_TEXT_PAUSE_MS = 300;
/**
 * All drawn changes are given this time. The history then joins the changes of a slow stroke, and
 * never joins them with typing.
 */
const STROKE_TIME = 1000;

const causedBy = Annotation.define<EditCause>();
const isUntold = Annotation.define<true>();

/**
 * A change that is not in the text, such as a dragged end, but that Undo takes back in its turn.
 */
const outsideChange = StateEffect.define<OutsideChange>();
const outsideChangesOf = ({ effects }: Transaction) =>
  effects.filter((effect) => effect.is(outsideChange));
const undoableOutsideChanges = invertedEffects.of((transaction) =>
  outsideChangesOf(transaction).map(({ value }) =>
    outsideChange.of({ redo: value.undo, undo: value.redo }),
  ),
);

/** Marks a fix, and its undoing too. Either may rewrite every row, and the map is still the same one. */
const repair = StateEffect.define();
const isRepair = ({ effects }: Transaction) => effects.some((effect) => effect.is(repair));
const undoableRepairs = invertedEffects.of((done) => (isRepair(done) ? [repair.of(null)] : []));

const toTheTop = (position: number) => EditorView.scrollIntoView(position, { y: "start" });
/** Bringing a line to the top scrolls the editor, and not the page around it. */
const scrollsAlone = EditorView.scrollHandler.of((view, { head }, { y }) => {
  if (y === "start") view.scrollDOM.scrollTo(0, view.lineBlockAt(head).top);
  return y === "start";
});

export interface OutsideChange {
  undo(): void;
  redo(): void;
}

export interface Listener {
  onChange(change: Change): void;
  onPaste: OnPaste;
}

/** The CodeMirror editor. All the ways of changing its text share one undo history. */
export class CodeView {
  readonly #view: EditorView;
  /** Typing that the listener has not been told of yet. */
  #typed: (Step & { timer: ReturnType<typeof setTimeout> }) | undefined;

  constructor(
    host: HTMLElement,
    private readonly listener: Listener,
    private readonly canUndo: Signal<boolean>,
  ) {
    // In a shadow root the editor's styles are constructed ones, which a strict policy allows.
    const root = host.attachShadow({ mode: "open" });
    root.adoptedStyleSheets = [new CSSStyleSheet()];
    root.adoptedStyleSheets[0].replaceSync(styles);
    const extensions = [
      lineNumbers(),
      history({
        joinToEvent: (change, isAdjacent) => isAdjacent || change.annotation(causedBy) === "drawn",
      }),
      undoableOutsideChanges,
      undoableRepairs,
      colours(),
      underlines,
      scrollsAlone,
      placeholder("Paste a map here"),
      input(listener.onPaste),
      EditorView.contentAttributes.of({ "aria-label": "Map", tabindex: "0" }),
      EditorView.updateListener.of((update) => {
        this.canUndo.value = undoDepth(update.state) > 0;
        for (const { value } of update.transactions.filter(isFromHistory).flatMap(outsideChangesOf))
          value.redo();
        if (update.docChanged) this.#onChange(update);
      }),
    ];
    this.#view = new EditorView({ root, parent: root, extensions });
  }

  replace(text: string): Change {
    const { state } = this.#view;
    const changes = state.changes({ from: 0, to: state.doc.length, insert: text });
    // The first text cannot be undone.
    const isUndoable = Transaction.addToHistory.of(state.doc.length + undoDepth(state) > 0);
    const annotations = [isUntold.of(true), isUndoable, isolateHistory.of("full")];
    this.#view.dispatch({ changes, annotations, selection: { anchor: 0 }, effects: toTheTop(0) });
    return changeOf({ changes, before: state.doc, after: this.#view.state.doc });
  }

  /** Changes only what differs. All the changes of one stroke undo as one. */
  redraw(text: string, isNewStroke: boolean) {
    const old = this.#view.state.doc.toString();
    let from = 0;
    let kept = 0;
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
    const annotations = [causedBy.of(cause), isolateHistory.of("full")];
    this.#view.dispatch({
      changes,
      annotations,
      effects: cause === "typed" ? repair.of(null) : [],
    });
  }

  remember(done: OutsideChange) {
    this.#view.dispatch({
      effects: outsideChange.of(done),
      annotations: isolateHistory.of("full"),
    });
  }

  undo = () => undo(this.#view);
  redo = () => redo(this.#view);
  focus = () => this.#view.focus();

  /** Tells the listener of any typing that it has yet to hear of. */
  flush = () => {
    const typed = this.#typed;
    if (!typed) return;
    this.#typed = undefined;
    clearTimeout(typed.timer);
    this.listener.onChange(changeOf(typed));
  };

  underline(diagnostics: Diagnostic[]) {
    this.#view.dispatch({ effects: showDiagnostics.of(diagnostics) });
  }

  scrollTo(place: Place) {
    this.#view.dispatch({ effects: toTheTop(this.#rangeOf(place).from) });
  }

  moveCursorTo(place: Place) {
    this.#view.focus();
    this.#view.dispatch({ selection: { anchor: this.#rangeOf(place).from }, scrollIntoView: true });
  }

  #rangeOf(place: Place) {
    return rangeOf(this.#view.state.doc, place);
  }

  #onChange({ transactions: [transaction], changes, startState, state }: ViewUpdate) {
    const step = { changes, before: startState.doc, after: state.doc };
    const cause = isFromHistory(transaction) ? "history" : transaction.annotation(causedBy);
    if (state.doc.length > LONG_TEXT && isTyping(transaction)) {
      const earlier = this.#typed;
      clearTimeout(earlier?.timer);
      this.#typed = {
        changes: earlier?.changes.composeDesc(changes) ?? changes,
        before: earlier?.before ?? step.before,
        after: step.after,
        timer: setTimeout(this.flush, LONG_TEXT_PAUSE_MS),
      };
      return;
    }
    this.flush();
    if (!transaction.annotation(isUntold))
      this.listener.onChange(changeOf(step, cause, isRepair(transaction)));
  }
}

function isTyping(transaction: Transaction): boolean {
  return transaction.isUserEvent("input.type") || transaction.isUserEvent("delete");
}

function isFromHistory(transaction: Transaction): boolean {
  return transaction.isUserEvent("undo") || transaction.isUserEvent("redo");
}
