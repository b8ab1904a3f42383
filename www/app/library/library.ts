import { computed, signal } from "@preact/signals";
import { type Example, examples, type Puzzle, type ReadAs } from "#core";
import { capitalised } from "../../base/words.ts";
import type { Recorded } from "../../core/jobs.ts";
import { FIRST_PUZZLE, PUZZLES } from "../../puzzles/index.ts";
import type { Change } from "../editor/change.ts";
import type { Bookmark } from "./local-storage.ts";
import type { MyMaps } from "./my-maps.ts";
import { OwnMap } from "./own-map.ts";
import { aboutOf, type SavedMap } from "./saved-map.ts";

/** A text that is only being looked at: a link's, or a seed's. */
export interface Preview {
  name: string;
  /** The fragment of the link that it came by. */
  link?: string;
}

/** Where a new text comes from, unless the user made it. */
export type Origin = { preview: Preview } | { saved: SavedMap };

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
  #text = "";
  #own: OwnMap | undefined;
  /** Whose each earlier text was, for when Undo brings it back. */
  readonly #owners = new Map<string, OwnMap | Preview>();

  /** Without `myMaps` nothing is kept. */
  constructor(readonly myMaps: MyMaps | undefined) {}

  get levels(): Example[] {
    return this.examples.filter(({ name }) => name.startsWith("level-"));
  }

  /** What Try it lists. A puzzle without levels has its examples. */
  levelsOf(puzzle: Puzzle): Example[] {
    const isOwn = (example: Example) => example.puzzle === puzzle;
    return (this.levels.some(isOwn) ? this.levels : this.examples).filter(isOwn);
  }

  /** How the user's record is read. Any other text has nowhere to keep that. */
  get readAs(): ReadAs {
    return this.#own?.readAs ?? {};
  }

  set readAs(readAs: ReadAs) {
    if (this.#own) this.#own.readAs = readAs;
  }

  get firstExample(): Example {
    return this.exampleNamed(PUZZLES[FIRST_PUZZLE].firstExample) ?? this.examples[0];
  }

  /** A title may give the answer away, and a name does not. */
  titleOf({ name, title }: Example, hidesAnswer: boolean): string {
    return hidesAnswer ? capitalised(name.replaceAll("-", " ")) : title;
  }

  /** The text at a bookmark. Without one, it is what an earlier release left. */
  async find(bookmark: Bookmark | undefined): Promise<{ text: string; origin?: Origin }> {
    const at = bookmark ?? (await this.myMaps?.inherited);
    const saved = at && "map" in at ? await this.myMaps?.get(at.map) : undefined;
    if (saved && (saved.length > 0 || saved.name)) return { text: saved.text, origin: { saved } };
    const example = at && "example" in at ? this.exampleNamed(at.example) : undefined;
    return { text: (example ?? this.firstExample).map };
  }

  /** Takes note of the editor's new text. */
  onChange(change: Change, origin?: Origin) {
    const [before, preview] = [this.#own, this.preview.peek()];
    const example = this.examples.find(({ map }) => map === change.text);
    const owner = this.#ownerAfter(change, origin, example);
    // Undo does not bring back a link's options, so it does not bring back its address.
    if (preview) this.#owners.set(this.#text, { name: preview.name });
    const isTakenBack = example && change.cause !== "replaced";
    if (isTakenBack && before?.startedFrom === example.name) void this.myMaps?.discard(before.map);
    else if (before && before !== owner) this.#owners.set(before.map.text, before);

    this.#text = change.text;
    this.#own = owner instanceof OwnMap ? owner : undefined;
    this.example.value = example;
    if (!(owner instanceof OwnMap))
      this.showing.value = owner ? { preview: owner } : example && { example: example.name };
    else if (owner.map.id !== this.ownId.peek()) this.showing.value = { map: owner.map.id };
  }

  /** Takes note of what the editor's text was found to hold. */
  describe(recorded: Recorded | undefined) {
    const map = this.#own?.map;
    if (map) void this.myMaps?.describe(map.id, recorded && aboutOf(map.text, recorded));
  }

  /** An example has no owner. */
  #ownerAfter(change: Change, origin: Origin | undefined, example: Example | undefined) {
    if (origin) return "preview" in origin ? origin.preview : new OwnMap(this.myMaps, origin);
    if (example) return undefined;
    const earlier = change.isFromHistory ? this.#owners.get(change.text) : undefined;
    const isIntact = earlier instanceof OwnMap ? earlier.map.text === change.text : earlier;
    if (isIntact) return earlier;
    if (this.#own?.take(change)) return this.#own;
    const edited = change.cause === "replaced" ? undefined : this.example.peek();
    return new OwnMap(this.myMaps, { change, example: edited?.name });
  }

  exampleNamed(name: string) {
    return this.examples.find((example) => example.name === name);
  }
}
