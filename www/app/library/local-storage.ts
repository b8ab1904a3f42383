// What is saved in web storage, because it cannot wait for IndexedDB.

import type { Strategy } from "#core";
import type { Source } from "../../core/jobs.ts";
import type { SavedMap } from "./saved-map.ts";

/** How to find a text again: an example's name, or a record's id and which of its maps shows. */
export type Bookmark = { example: string } | { map: string; index?: number };

const LAST_SHOWN = "mazetrace.2.shown";
const HIDDEN = "mazetrace.2.hidden";
const SEARCH = "mazetrace.2.search";
const ANSWER = "mazetrace.2.answer";
const SAMPLE = "mazetrace.2.sample";
const MODE = "mazetrace.2.mode";
const UNSAVED = "mazetrace.2.unsaved.";

/** A browser may refuse storage. The page then works without it. */
export function attempt<T>(use: () => T): T | undefined {
  try {
    return use();
  } catch {
    return undefined;
  }
}

function read<T>(key: string): T | undefined {
  return attempt(() => JSON.parse(localStorage[key]));
}

/** Returns true if it worked. */
function write(key: string, value: object): boolean {
  return attempt(() => localStorage.setItem(key, JSON.stringify(value)) ?? true) === true;
}

export const lastShown = () => read<Bookmark>(LAST_SHOWN);
export const noteShown = (bookmark: Bookmark) => write(LAST_SHOWN, bookmark);

/** True if the user has hidden the answers in this tab. A reload must not give one away. */
export const wasHidden = () => attempt(() => HIDDEN in sessionStorage) ?? false;
export const noteHidden = (isHidden: boolean) =>
  attempt(() =>
    isHidden ? sessionStorage.setItem(HIDDEN, "") : sessionStorage.removeItem(HIDDEN),
  );

/** The search that the user has chosen in this tab. */
export const lastSearch = () =>
  attempt((): Strategy | undefined => JSON.parse(sessionStorage[SEARCH]).strategy);
export const noteSearch = (strategy: Strategy | undefined) =>
  attempt(() => sessionStorage.setItem(SEARCH, JSON.stringify({ strategy })));

/**
 * What the user last gave Check in this tab. If that was too long to keep, there is nothing, and
 * not an older answer.
 */
export const lastAnswer = () => attempt(() => sessionStorage.getItem(ANSWER)) ?? "";
export const noteAnswer = (answer: string) =>
  attempt(() => {
    sessionStorage.removeItem(ANSWER);
    sessionStorage.setItem(ANSWER, answer);
  });

/** The map that a program was last run for in this tab. */
export const lastSample = () => attempt((): Source => JSON.parse(sessionStorage[SAMPLE]));
export const noteSample = (sample: Source) =>
  attempt(() => sessionStorage.setItem(SAMPLE, JSON.stringify(sample)));

/** The mode that this tab was left in, with the work that was done in it. */
export const lastMode = () =>
  attempt((): { name: string; work?: string } => JSON.parse(sessionStorage[MODE]));
export const noteMode = (name: string, work: string | undefined) =>
  attempt(() => sessionStorage.setItem(MODE, JSON.stringify({ name, work })));

/** The maps that were still on their way to the store when a page was left. */
export function unsavedMaps(): SavedMap[] {
  const keys = attempt(() => Object.keys(localStorage)) ?? [];
  return keys.flatMap((key) => (key.startsWith(UNSAVED) && read<SavedMap>(key)) || []);
}

export const noteUnsaved = (map: SavedMap) => write(UNSAVED + map.id, map);
export const forgetUnsaved = (id: string) => attempt(() => localStorage.removeItem(UNSAVED + id));
