import type { ReadAs } from "#core";
import type { Change } from "../editor/change.ts";
import type { MyMaps } from "./my-maps.ts";
import { newId, type SavedMap } from "./saved-map.ts";

/** One of the user's records, as one tab edits it. */
export class OwnMap {
  #map: SavedMap;
  /** Whether it is still as it was opened, under an id that another tab may write to. */
  #isAsOpened: boolean;
  /** The text before a run of cuts, such as a held Backspace makes. */
  #uncut: string | undefined;
  /** Whether it is only what such a run has left of another text, and so not worth guarding. */
  #isRemnant = false;
  #readAs: ReadAs;
  /** The example that it was made from. */
  readonly startedFrom: string | undefined;

  /** Opens a record, or starts one with a change. */
  constructor(
    private readonly myMaps: MyMaps | undefined,
    from: { saved: SavedMap } | { change: Change; example?: string },
  ) {
    this.#isAsOpened = "saved" in from;
    this.#map = "saved" in from ? from.saved : { id: newId(), date: 0, length: 0, text: "" };
    this.#readAs = this.#map.readAs ?? {};
    if ("saved" in from) return;
    this.startedFrom = from.example;
    this.#isRemnant = isCut(from.change);
    this.#save(from.change.text);
  }

  get map(): SavedMap {
    return this.#map;
  }

  get readAs(): ReadAs {
    return this.#readAs;
  }

  set readAs(readAs: ReadAs) {
    if (JSON.stringify(readAs) === JSON.stringify(this.#readAs)) return;
    this.#readAs = readAs;
    void this.myMaps?.setReadAs(this.#map.id, readAs);
  }

  /** Saves an edit. A change that would cost the user this map is refused, and leaves it whole. */
  take(change: Change): boolean {
    const before = this.#map.text;
    const losesMost = ({ length }: string) => change.kept < length / 2 && length - change.kept > 1;
    const uncut = isCut(change) ? (this.#uncut ?? before) : undefined;
    this.#uncut = undefined;
    if (losesMost(before) || (!uncut && change.cause === "replaced")) return false;
    if (uncut && !this.#isRemnant && (change.cause === "drawn" || losesMost(uncut))) {
      if (uncut !== before) this.#save(uncut);
      return false;
    }
    this.#uncut = uncut;
    this.#isRemnant &&= isCut(change);
    this.#save(change.text);
    return true;
  }

  #save(text: string) {
    const { id, date, replaces } = this.#map;
    const identity = this.#isAsOpened
      ? { id: newId(id), replaces: { id, date } }
      : { id, replaces };
    this.#isAsOpened = false;
    // No two states of a record share a date, even if the clock is set back.
    const now = Math.max(Date.now(), date + 1);
    this.#map = { ...identity, date: now, length: text.trim().length, text, readAs: this.#readAs };
    this.myMaps?.save(this.#map);
  }
}

function isCut({ text, kept, lost }: Change): boolean {
  return lost > 0 && kept === text.length;
}
