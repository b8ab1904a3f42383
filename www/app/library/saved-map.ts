// What is kept of each of the user's maps, and what it is called.

import type { Puzzle } from "#core";
import { numeral } from "../../base/words.ts";
import type { Recorded } from "../../core/jobs.ts";
import { PUZZLES } from "../../puzzles/index.ts";

/** What a text held when it last held a map. */
export interface About {
  title?: string;
  puzzle?: Puzzle;
  size?: [rows: number, columns: number] | null;
  count?: number;
}

/** All of a record but its text, which may be long. */
export interface Card {
  id: string;
  /** When the text last changed, in milliseconds since 1970. */
  date: number;
  /** Without the white space around the text. */
  length: number;
  /** The name that the user gave it. */
  name?: string;
  /** Null if the text never held a map, and missing until it has been read. */
  about?: About | null;
  /** The records that this one has taken the place of. */
  formerIds?: string[];
}

/** A record as one tab writes it. No other tab writes under its id. */
export interface Draft extends Card {
  text: string;
  /** The record that was opened. It goes, unless another tab has changed it since. */
  replaces?: Pick<Card, "id" | "date">;
}

const TITLE = /^[\s#/%*]*(\p{L}[^=;{}[\]<>"`]{1,59}?)[\s:]*$/u;

export function aboutOf(text: string, { summary, count }: Recorded): About {
  const above = text.slice(0, 1000).split("\n", summary.place.line - 1);
  const title = above.find((line) => line.trim())?.match(TITLE)?.[1];
  return { title, puzzle: summary.puzzle, size: summary.size, count };
}

/** As in "Gems, 4 × 5". */
export function kindOf({ about }: Card): string | undefined {
  if (!about?.puzzle) return undefined;
  const { puzzle, size, count = 1 } = about;
  const extent = count > 1 ? `${numeral(count)} maps` : (size?.join(" × ") ?? "to mend");
  return `${PUZZLES[puzzle].name}, ${extent}`;
}

export function nameOf(card: Card): string {
  return card.name ?? card.about?.title ?? kindOf(card) ?? "Untitled";
}

export function isListed({ length, name, about }: Card): boolean {
  return length > 0 && (about !== null || name !== undefined);
}

export function cardWithId<T extends Card>(cards: T[], id: string): T | undefined {
  return cards.find((card) => card.id === id) ?? cards.find((card) => card.formerIds?.includes(id));
}

export function newId(): string {
  // `randomUUID` is missing on a page that is served without TLS.
  return crypto.getRandomValues(new BigUint64Array(1))[0].toString(36);
}
