import { effect, type Signal, untracked } from "@preact/signals";
import { isPartOfARow, type ReadAs } from "#core";
import type { Player } from "../../player/player.ts";
import type { Toast } from "../../widgets/toast.tsx";
import type { Change } from "../editor/change.ts";
import { Editor } from "../editor/editor.ts";
import type { Library, Origin } from "../library/library.ts";
import type { Bookmark } from "../library/local-storage.ts";
import { ThumbnailQueue } from "../library/thumbnail-queue.ts";
import { refusalOfSize } from "./incoming.ts";

const PASTED = "The pasted text";

/** How a text gets into the editor, and from there to the player and the library. */
export class Workspace {
  readonly editor = new Editor({
    onChange: (change) => void this.#onChange(change),
    onPaste: (text) => {
      const isForTheCursor = !text || this.library.ownId.value || isPartOfARow(text);
      if (isForTheCursor) return !this.#fits(text);
      this.paste(text);
      return true;
    },
  });
  readonly thumbnails: ThumbnailQueue;
  /** What was last asked for, and has yet to arrive. */
  #awaited: Promise<unknown> | undefined;
  #drawnAs: { readAs: ReadAs } | undefined;
  /** What gives back the options that the text has overridden. */
  readonly #restorers: (() => void)[] = [];

  constructor(
    readonly player: Player,
    readonly library: Library,
    readonly toast: Signal<Toast | undefined>,
  ) {
    const { diagnostics, result, solver, source } = player.recorder;
    this.thumbnails = new ThumbnailQueue(solver.fork());
    effect(() => this.editor.underline(diagnostics.value));
    source.subscribe(({ readAs }) => {
      library.readAs = readAs;
    });
    player.ends.lastMove.subscribe((move) => move && this.#remember(...move));
    effect(() => {
      const now = result.value;
      if (now?.kind === "refused") untracked(() => library.describe(undefined));
      if (now?.kind === "done" && now.value.index === 0)
        untracked(() => library.describe(now.value));
    });
  }

  /** Replaces the text. The result settles once it has been solved. */
  show(text: string, origin?: Origin, readAs?: ReadAs) {
    return this.#onChange(this.editor.replace(text), origin, readAs);
  }

  /** Changes the text by a stroke, and how it is read if the drawing has a say in that. */
  redraw(text: string, isNewStroke: boolean, readAs: ReadAs | undefined) {
    this.#drawnAs = readAs && { readAs };
    this.editor.redraw(text, isNewStroke);
  }

  /** Reads the same text in another way, which Undo takes back. */
  reread(readAs: ReadAs) {
    this.#remember(this.player.recorder.current.readAs, readAs);
    return this.#readAs(readAs);
  }

  /** Sets an option for as long as this text shows. If the user changes it, it is theirs. */
  override<T>(option: Signal<T>, value: NoInfer<T>) {
    const own = option.peek();
    option.value = value;
    this.#restorers.unshift(() => {
      if (option.peek() === value) option.value = own;
    });
  }

  paste(text: string) {
    if (this.#fits(text)) void this.show(text);
  }

  /** Shows an example or one of the user's maps. */
  async reopen(bookmark: Bookmark | undefined) {
    const found = await this.unlessOvertaken(this.library.find(bookmark));
    if (found) void this.show(found.text, found.origin);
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
    this.player.conclude({ kind: "turnedAway", name, reason });
  }

  #remember(before: ReadAs, after: ReadAs) {
    this.editor.remember({ undo: () => this.#readAs(before), redo: () => this.#readAs(after) });
  }

  /** With a key more of the text may be mazes, so this one is found again by its line. */
  #readAs(readAs: ReadAs) {
    const line = this.player.recorder.recording.peek()?.summary.place.line;
    return this.player.load({ readAs }, "drawn", line);
  }

  #onChange(change: Change, origin?: Origin, readAs?: ReadAs) {
    const [{ text, cause, line }, { player, library }] = [change, this];
    this.#awaited = undefined;
    library.onChange(change, origin);
    if (!line) {
      this.#resetOptions();
      return player.load({ text, readAs: readAs ?? library.readAs, index: 0 }, cause);
    }
    return player.load({ text, ...(cause === "drawn" && this.#drawnAs) }, cause, line);
  }

  #resetOptions() {
    const [{ player }, example] = [this, this.library.example.peek()];
    for (const restore of this.#restorers.splice(0)) restore();
    const showcase = example && player.puzzles[example.puzzle].showcases?.[example.name];
    if (!showcase) return;
    this.override(player.variation, showcase[0]);
    this.override(player.comparison.variation, showcase[1]);
  }

  #fits(pasted: string): boolean {
    const refusal = refusalOfSize(pasted.length);
    if (refusal) this.turnAway(PASTED, refusal);
    return !refusal;
  }
}
