import { batch, effect, type Signal, signal, untracked } from "@preact/signals";
import type { Settings } from "#core";
import { forOnlyMap, readingOf, rulesOf, searchOf, settingsAt } from "../../core/settings.ts";
import type { Player } from "../../player/player.ts";
import type { Toast } from "../../widgets/toast.tsx";
import type { Change } from "../editor/change.ts";
import { Editor } from "../editor/editor.ts";
import type { OnPaste, Spot } from "../editor/paste.ts";
import { type Library, type Origin, showcaseOf } from "../library/library.ts";
import type { Bookmark } from "../library/local-storage.ts";
import { ThumbnailQueue } from "../library/thumbnail-queue.ts";
import { kindOf, refusalOfSize } from "./incoming.ts";

const PASTED = "The pasted text";
const HAD_RULES = "The last maze had rules.";

/** How a text gets into the editor, and from there to the player and the library. */
export class Workspace {
  readonly editor: Editor = new Editor({
    onChange: (change) => void this.#onChange(change),
    onPaste: (text, spot) => this.#placePaste(text, spot),
  });
  readonly thumbnails: ThumbnailQueue;
  /** True while the worksheets of this map are open. */
  readonly wantsWorksheet = signal(false);
  /** The text that was last asked for, while it is still loading. */
  #awaited: Promise<unknown> | undefined;
  /** The settings for the stroke that the editor is about to report. */
  #drawn: Origin | undefined;
  /** These functions restore the options that the current text has overridden. */
  readonly #restorers: (() => void)[] = [];

  constructor(
    readonly player: Player,
    readonly library: Library,
    readonly toast: Signal<Toast | undefined>,
  ) {
    const { diagnostics, result, solver, source } = player.recorder;
    this.thumbnails = new ThumbnailQueue(solver.fork());
    effect(() => this.editor.underline(diagnostics.value));
    source.subscribe(({ settings }) => library.onSettings(settings));
    player.ends.lastMove.subscribe((move) => move && this.#remember(move.before, move.after));
    effect(() => {
      const now = result.value;
      if (now?.kind === "done" && now.value.index === 0)
        untracked(() => library.describe(now.value));
    });
  }

  /** Replaces the text. The result settles once it has been solved. */
  show(text: string, origin?: Origin, index?: number) {
    return this.#onChange(this.editor.replace(text), origin, index);
  }

  /** Replaces the text by one that the user has brought. If it is their map already, it keeps its settings. */
  async open(text: string) {
    const { library, player, editor } = this;
    editor.flush();
    const isShowing = text.replace(/\r\n?/g, "\n") === library.text;
    if (isShowing && (library.ownId.peek() || library.choices.isHidden)) {
      library.saveAgain();
      return void player.load({});
    }
    const rules = rulesOf(player.recorder.settings.peek() ?? {});
    void this.show(text);
    if (!(await library.takeEarlierChoices())) return this.#offerRules(rules);
    this.#resetOptions();
    void player.load({ settings: library.choices.settings });
  }

  /** Changes the text after a stroke. `reading` holds any settings that the drawn map needs. */
  redraw(text: string, isNewStroke: boolean, reading: Settings | undefined) {
    this.#drawn = this.originOfDrawing(text, reading);
    this.editor.redraw(text, isNewStroke);
  }

  /** A drawn text is searched as the map that is showing is. */
  originOfDrawing(text: string, reading: Settings | undefined): Origin {
    const search = searchOf(this.player.recorder.recording.peek()?.settings ?? {});
    return { settings: reading && forOnlyMap(text, { ...reading, ...search }) };
  }

  /** Reads the map that is showing in another way, which Undo takes back. */
  async reread(reading: Settings) {
    const { player, library } = this;
    const before = player.recorder.settings.peek() ?? library.choices.settings[0]?.settings ?? {};
    this.#remember(before, reading);
    if (await player.change({ ...reading, ...searchOf(before) })) player.autoplay();
  }

  /**
   * Sets an option for as long as this text shows. If the user changes it meanwhile, their value
   * stays.
   */
  override<T>(option: Signal<T>, value: NoInfer<T>) {
    const own = option.peek();
    option.value = value;
    this.#restorers.unshift(() => {
      if (option.peek() === value) option.value = own;
    });
  }

  paste(text: string) {
    if (this.#fits(text)) void this.open(text);
  }

  /** Shows an example or one of the user's maps. */
  async reopen(bookmark: Bookmark | undefined) {
    const found = await this.unlessOvertaken(this.library.find(bookmark));
    const index = bookmark && "map" in bookmark ? bookmark.index : undefined;
    if (found)
      void this.show(found.text, found.origin, index).then(() => index && this.revealMap());
  }

  /** Shows another of the text's maps, on the board and in the editor. */
  async turnTo(index: number) {
    await this.player.load({ index });
    this.revealMap();
  }

  revealMap() {
    const { count = 0, summary } = this.player.recorder.recording.value ?? {};
    if (summary && count > 1) this.editor.scrollTo(summary.place);
  }

  /** Waits for a text that comes late. It is dropped if the user has moved on meanwhile. */
  async unlessOvertaken<T>(late: Promise<T>): Promise<T | undefined> {
    this.editor.flush();
    this.#awaited = late;
    const arrived = await late;
    this.editor.flush();
    return this.#awaited === late ? arrived : undefined;
  }

  turnAway(name: string, reason: string) {
    // An earlier message would seem to speak of this file.
    if (!this.toast.peek()?.action) this.toast.value = undefined;
    this.player.conclude({ kind: "turnedAway", name, reason });
  }

  /**
   * Adds a change of the settings to the undo history. The choice of search is not a part of that
   * history.
   */
  #remember(before: Settings, after: Settings) {
    const { player, editor } = this;
    const map = player.recorder.mapPlace;
    const entries = player.recorder.source.peek().settings;
    const readWith = (settings: Settings) => {
      if (!map) return player.load({ settings: settings === before ? entries : [{ settings }] });
      const search = searchOf(settingsAt(player.recorder.source.peek().settings, map));
      return player.change({ ...readingOf(settings), ...search }, map);
    };
    editor.remember({ undo: () => readWith(before), redo: () => readWith(after) });
  }

  #onChange(change: Change, origin?: Origin, index = 0) {
    const { text, cause, edit } = change;
    const { player, library } = this;
    this.#awaited = undefined;
    if (!edit && this.toast.peek()?.text === HAD_RULES) this.toast.value = undefined;
    library.onChange(change, cause === "drawn" ? this.#drawn : origin);
    const { settings } = library.choices;
    if (edit) return player.load({ text, settings }, cause, edit.line);
    // If the answer stops being hidden with the new map, we clear the old map first. Otherwise its
    // answer would show while the new one is solved.
    const mayEndHiding = this.#restorers.length > 0 || origin?.preview?.link !== undefined;
    return batch(() => {
      if (mayEndHiding && player.answerGuard.isHidden.peek()) player.conclude(undefined);
      this.#resetOptions();
      return player.load({ text, settings, index }, cause);
    });
  }

  /** A new text is read by itself, but it may be the next case of the same problem. */
  #offerRules(rules: Settings) {
    if (!Object.values(rules).some((rule) => rule !== undefined)) return;
    const { text } = this.library;
    const keep = async () => {
      await this.player.recorder.untilSolved();
      if (this.library.text === text) await this.reread(rules);
    };
    this.toast.value = { text: HAD_RULES, action: ["Use them here", keep] };
  }

  #resetOptions() {
    const { player, library } = this;
    for (const restore of this.#restorers.splice(0)) restore();
    const showcase = showcaseOf(library.example.peek());
    player.comparison.fromLinkOrExample.value = showcase && { variation: showcase.other };
    if (library.choices.isHidden) this.override(player.answerGuard.isHidden, true);
  }

  /**
   * Decides where a paste goes. A whole map is never joined to another, and only a piece of a row
   * is added to an example.
   */
  #placePaste(text: string, { hasRoom, lineAbove = "" }: Spot): ReturnType<OnPaste> {
    if (!text) return "piece";
    if (!this.#fits(text)) return "taken";
    const kind = kindOf(text);
    const isOwn = this.library.ownId.peek() !== undefined;
    if (kind === "partOfARow" || (kind === "lines" && isOwn)) return "piece";
    const isUnderATitle = /\p{L}{3}/u.test(lineAbove) && kindOf(lineAbove) !== "wholeMap";
    if ((hasRoom || isUnderATitle) && isOwn) return "furtherMap";
    void this.open(text);
    return "taken";
  }

  #fits(pasted: string): boolean {
    const refusal = refusalOfSize(pasted.length);
    if (refusal) this.turnAway(PASTED, refusal);
    return !refusal;
  }
}
