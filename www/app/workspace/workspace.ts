import { effect, type Signal, signal, untracked } from "@preact/signals";
import { isPartOfARow } from "#core";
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
  /** How often all the text has been new. */
  readonly arrivals = signal(0);
  readonly thumbnails: ThumbnailQueue;
  /** What was last asked for, and has yet to arrive. */
  #awaited: Promise<unknown> | undefined;

  constructor(
    readonly player: Player,
    readonly library: Library,
    readonly toast: Signal<Toast | undefined>,
  ) {
    const { diagnostics, result, solver } = player.recorder;
    this.thumbnails = new ThumbnailQueue(solver.fork());
    effect(() => this.editor.underline(diagnostics.value));
    effect(() => {
      const now = result.value;
      if (now?.kind === "refused") untracked(() => library.describe(undefined));
      if (now?.kind === "done" && now.value.index === 0)
        untracked(() => library.describe(now.value));
    });
  }

  /** Replaces the text. The result settles once it has been solved. */
  show(text: string, origin?: Origin) {
    return this.#onChange(this.editor.replace(text), origin);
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

  #onChange(change: Change, origin?: Origin) {
    const { text, cause, line } = change;
    this.#awaited = undefined;
    if (!line) this.arrivals.value++;
    this.library.onChange(change, origin);
    return this.player.load(line ? { text } : { text, puzzle: undefined, index: 0 }, cause, line);
  }

  #fits(pasted: string): boolean {
    const refusal = refusalOfSize(pasted.length);
    if (refusal) this.turnAway(PASTED, refusal);
    return !refusal;
  }
}
