import { effect, type Signal } from "@preact/signals";
import { checkSize } from "#core";
import { inWords } from "../../base/words.ts";
import { diagnosticsOf } from "../../core/protocol.ts";
import type { Player } from "../../player/player.ts";
import type { Toast } from "../../widgets/toast.tsx";
import { Editor } from "../editor/editor.ts";
import type { Library } from "../library/library.ts";

const PASTED = "The pasted text";

/** How a text gets into the editor, and from there to the player and the library. */
export class Workspace {
  readonly editor: Editor;
  /** The file that is being read. Whatever the user does to the text meanwhile comes after it. */
  #opening: File | undefined;

  constructor(
    readonly player: Player,
    readonly library: Library,
    readonly toast: Signal<Toast | undefined>,
  ) {
    const first = library.example.value?.map ?? library.ownMap.value;
    this.editor = new Editor(first, {
      onChange: (text, cause) => {
        this.#opening = undefined;
        const isNew = cause === "replaced";
        void player.load(isNew ? { text, puzzle: undefined, index: 0 } : { text }, cause);
        void library.keep(text, isNew);
        // A reload must not bring back a link's map.
        if (location.hash && !library.previewName.value)
          history.replaceState(null, "", location.href.split("#")[0]);
      },
      onPaste: (text) => {
        if (!text || !library.isUntouched) return !this.#fits(PASTED, text.length);
        this.paste(text);
        return true;
      },
    });
    void player.load({ text: first });
    effect(() => this.editor.underline(player.recorder.diagnostics.value));
  }

  /** Shows a text that is not the user's own. */
  preview(name: string, text: string) {
    this.library.expectPreview(name, text);
    this.editor.replace(text);
  }

  paste(text: string) {
    if (this.#fits(PASTED, text.length)) this.editor.replace(text);
  }

  async openFile(file: File) {
    if (!this.#fits(file.name, file.size)) return;
    this.#opening = file;
    const bytes = await file.arrayBuffer().catch(() => undefined);
    const solver = await this.player.environment.fullSolver();
    const result = bytes && (await solver?.runApart("decode", bytes));
    if (!solver || this.#opening !== file) return;
    if (result?.kind === "done") return this.editor.replace(result.value.replace(/^\ufeff/, ""));
    const why = result?.kind === "refused" ? inWords(result.diagnostics) : "It could not be read.";
    this.turnAway(file.name, why);
  }

  turnAway(name: string, reason: string) {
    this.player.conclude({ kind: "turnedAway", name, reason });
  }

  #fits(name: string, size: number): boolean {
    try {
      checkSize(size);
      return true;
    } catch (error) {
      this.turnAway(name, inWords(diagnosticsOf(error) ?? []));
      return false;
    }
  }
}
