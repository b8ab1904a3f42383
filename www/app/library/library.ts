import { computed, signal } from "@preact/signals";
import { type Example, examples } from "#core";
import type { Recorded } from "../../core/jobs.ts";
import type { Change } from "../editor/change.ts";
import { aboutOf, type Draft, newId } from "./card.ts";
import type { MyMaps } from "./my-maps.ts";
import type { Bookmark } from "./notes.ts";

const FIRST_EXAMPLE = "example-6";

/** A text that is only being looked at: a link's, or a seed's. */
export interface Preview {
  name: string;
  /** The fragment of the link that it came by. */
  link?: string;
}

/** Where a new text comes from, unless the user made it. */
export type Origin = { preview: Preview } | { saved: Draft };

/** Knows whose text the editor holds, and which of the user's records an edit belongs to. */
export class Library {
  readonly examples = examples();
  readonly showing = signal<Bookmark | { preview: Preview } | undefined>(undefined);
  /** The example that the editor holds, untouched. */
  readonly example = signal<Example | undefined>(undefined);
  readonly preview = computed(() => {
    const showing = this.showing.value;
    return showing && "preview" in showing ? showing.preview : undefined;
  });
  /** The id of the user's record that the editor holds. */
  readonly ownId = computed(() => {
    const showing = this.showing.value;
    return showing && "map" in showing ? showing.map : undefined;
  });
  /** By their texts, which Undo can bring back. */
  readonly #previews = new Map<string, Preview>();
  #text = "";
  #date = 0;
  /** The record that the text was opened from, until it is edited. */
  #opened: Draft["replaces"];
  #draft: Draft | undefined;
  /** The user's text before a run of cuts, such as a held Backspace makes. */
  #uncut: string | undefined;

  /** Without `myMaps` nothing is kept. */
  constructor(readonly myMaps: MyMaps | undefined) {}

  get levels(): Example[] {
    return this.examples.filter(({ name }) => name.startsWith("level-"));
  }

  get firstExample(): Example {
    return this.#exampleNamed(FIRST_EXAMPLE) ?? this.examples[0];
  }

  /** The text at a bookmark. Without one, it is what an earlier release left. */
  async find(bookmark: Bookmark | undefined): Promise<{ text: string; origin?: Origin }> {
    const at = bookmark ?? (await this.myMaps?.inherited);
    const saved = at && "map" in at ? await this.myMaps?.get(at.map) : undefined;
    if (saved?.length) return { text: saved.text, origin: { saved } };
    const example = at && "example" in at ? this.#exampleNamed(at.example) : undefined;
    return { text: (example ?? this.firstExample).map };
  }

  /** Takes note of the editor's new text. */
  keep(change: Change, origin?: Origin) {
    const { text } = change;
    if (origin && "preview" in origin) this.#previews.set(text, origin.preview);
    const example = this.examples.find(({ map }) => map === text);
    const preview = origin || !example ? this.#previews.get(text) : undefined;
    this.example.value = example;
    if (origin || this.#startsAnother(change)) this.#letGo();
    this.#text = text;

    if (origin && "saved" in origin) {
      const { id, date } = origin.saved;
      this.#opened = { id, date };
      this.showing.value = { map: id };
    } else if (example || preview) {
      // A change to an example has been taken back.
      if (this.#draft && !this.#draft.replaces) this.#save("");
      this.#letGo();
      this.showing.value = preview ? { preview } : example && { example: example.name };
    } else {
      const { id } = this.#save(text);
      if (id !== this.ownId.peek()) this.showing.value = { map: id };
    }
  }

  /** Takes note of what the editor's text was found to hold. */
  describe(recorded: Recorded | undefined) {
    const id = this.ownId.peek();
    if (id) void this.myMaps?.describe(id, recorded && aboutOf(this.#text, recorded));
  }

  #exampleNamed(name: string) {
    return this.examples.find((example) => example.name === name);
  }

  /** Whether the change is no edit of the record, which is then left as it was before it. */
  #startsAnother({ text, cause, kept }: Change): boolean {
    const before = this.#text;
    const losesMost = ({ length }: string) => kept < length / 2 && length - kept > 1;
    if (kept < text.length || kept === before.length) {
      this.#uncut = undefined;
      return cause === "replaced" || losesMost(before);
    }
    // One run of cuts starts at most one record.
    const uncut = this.#uncut ?? (this.ownId.peek() ? before : "");
    const endsRun = uncut !== "" && (cause === "drawn" || losesMost(uncut));
    const isGreat = losesMost(before);
    if (endsRun && !isGreat && uncut !== before) this.#save(uncut);
    this.#uncut = endsRun || isGreat ? "" : uncut;
    return endsRun || isGreat;
  }

  #letGo() {
    this.#draft = this.#opened = undefined;
  }

  #save(text: string): Draft {
    // No two states of a record share a date, even if the clock is set back.
    this.#date = Math.max(Date.now(), this.#date + 1, (this.#opened?.date ?? 0) + 1);
    const [id, { length }] = [this.#draft?.id ?? newId(), text.trim()];
    this.#draft = { id, date: this.#date, length, text, replaces: this.#opened };
    this.myMaps?.save(this.#draft);
    return this.#draft;
  }
}
