import { signal } from "@preact/signals";
import type { Diagnostic, Fix, Place } from "#core";
import type { EditCause } from "../../player/player.ts";
import type { Change } from "./change.ts";
import type { CodeView, Listener, OutsideChange } from "./code-view.ts";

/** How much of a text shows before the view has come. */
const GLIMPSE = 3000;

/** Holds the one copy of the text. Its view is large, so the first picture does not wait for it. */
export class Editor {
  readonly host = document.createElement("div");
  readonly canUndo = signal(false);
  #view: CodeView | undefined;
  /** The texts that arrived before the view had loaded, and the actions that wait for it. */
  readonly #early = { texts: [] as string[], acts: [] as ((view: CodeView) => void)[] };

  constructor(private readonly listener: Listener) {}

  async fetchView() {
    const { CodeView } = await import("./code-view.ts");
    this.host.replaceChildren();
    this.#view = new CodeView(this.host, this.listener, this.canUndo);
    for (const text of this.#early.texts.splice(0)) this.#view.replace(text);
    for (const act of this.#early.acts.splice(0)) act(this.#view);
  }

  /**
   * Replaces the text. The listener is not told, because the caller deals with the change itself.
   */
  replace(given: string): Change {
    if (this.#view) return this.#view.replace(given);
    const text = given.replace(/\r\n?/g, "\n");
    const lost = this.#early.texts.at(-1)?.length ?? 0;
    this.#early.texts.push(text);
    this.#early.acts = [];
    const glimpse = { textContent: text.slice(0, GLIMPSE), onclick: this.focus };
    this.host.replaceChildren(Object.assign(document.createElement("pre"), glimpse));
    return { text, cause: "replaced", kept: 0, lost, isFromHistory: false };
  }

  redraw = (text: string, isNewStroke: boolean) =>
    this.#use((view) => view.redraw(text, isNewStroke));
  applyFix = (fix: Fix, cause: EditCause) => this.#use((view) => view.applyFix(fix, cause));
  underline = (diagnostics: Diagnostic[]) => this.#use((view) => view.underline(diagnostics));
  scrollTo = (place: Place) => this.#use((view) => view.scrollTo(place));
  moveCursorTo = (place: Place) => this.#use((view) => view.moveCursorTo(place));
  remember = (done: OutsideChange) => this.#use((view) => view.remember(done));
  focus = () => this.#use((view) => view.focus());
  undo = () => this.#use((view) => view.undo());
  redo = () => this.#use((view) => view.redo());
  flush = () => this.#view?.flush();

  /** Undoes or redoes if the key asks for that, and says whether it does. */
  onHistoryKey({ key, ctrlKey, metaKey, shiftKey }: KeyboardEvent): boolean {
    const action = { z: shiftKey ? this.redo : this.undo, y: this.redo }[key.toLowerCase()];
    if (!action || !(ctrlKey || metaKey)) return false;
    action();
    return true;
  }

  #use(act: (view: CodeView) => void) {
    if (this.#view) act(this.#view);
    else this.#early.acts.push(act);
  }
}
