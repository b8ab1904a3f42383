import type { Change } from "../editor/change.ts";
import type { MyMaps } from "./my-maps.ts";
import { type Choices, FORMAT, newId, type SavedMap } from "./saved-map.ts";

/** One of the user's records, as one tab edits it. */
export class OwnMap {
  #map: SavedMap;
  /** True if it is still as it was opened, under an id that another tab may write to. */
  #isAsOpened: boolean;
  /** The text as it was before a series of deletions, such as a held Backspace makes. */
  #uncut: { text: string; choices: Choices } | undefined;
  /**
   * True if this text is only what such deletions have left of another. It need not be protected
   * then.
   */
  #isRemnant = false;
  #choices: Choices;
  /**
   * The example that the user edited to make this map. If the edits are undone, it is that example
   * again.
   */
  startedFrom: string | undefined;

  /** Opens a record, or starts a new one from a change of the text or of the choices. */
  constructor(
    private readonly myMaps: MyMaps | undefined,
    choices: Choices,
    from: { saved: SavedMap } | { text: string; change?: Change; example?: string },
  ) {
    this.#isAsOpened = "saved" in from;
    this.#map = "saved" in from ? from.saved : { id: newId(), date: 0, length: 0, text: "" };
    this.#choices = choices;
    if ("saved" in from) return;
    this.startedFrom = from.example;
    this.#isRemnant = from.change !== undefined && isCut(from.change);
    this.#save(from.text, choices);
  }

  get map(): SavedMap {
    return this.#map;
  }

  get choices(): Choices {
    return this.#choices;
  }

  /**
   * Saves new choices in the same way as an edit, so that two tabs do not overwrite each other's.
   */
  choose(choices: Choices) {
    this.#uncut = undefined;
    this.#save(this.#map.text, choices);
  }

  /**
   * Saves an edit. If the edit would destroy this map, it returns false and leaves the record as it
   * is.
   */
  take(change: Change, choices: Choices): boolean {
    const before = { text: this.#map.text, choices: this.#choices };
    const losesMost = ({ length }: string) => change.kept < length / 2 && length - change.kept > 1;
    const uncut = isCut(change) ? (this.#uncut ?? before) : undefined;
    this.#uncut = undefined;
    if (losesMost(before.text) || (!uncut && change.cause === "replaced")) return false;
    if (uncut && !this.#isRemnant && (change.cause === "drawn" || losesMost(uncut.text))) {
      if (uncut !== before) this.#save(uncut.text, uncut.choices);
      return false;
    }
    this.#uncut = uncut;
    this.#isRemnant &&= isCut(change);
    this.#save(change.text, choices);
    return true;
  }

  #save(text: string, choices: Choices) {
    const { id, date, replaces } = this.#map;
    const identity = this.#isAsOpened
      ? { id: newId(id), replaces: { id, date } }
      : { id, replaces };
    this.#isAsOpened = false;
    // No two states of a record share a date, even if the clock is set back.
    const now = Math.max(Date.now(), date + 1);
    const { length } = text.trim();
    this.#choices = choices;
    this.#map = { format: FORMAT, ...identity, date: now, length, text, ...choices };
    this.myMaps?.save(this.#map);
  }
}

function isCut({ text, kept, lost }: Change): boolean {
  return lost > 0 && kept === text.length;
}
