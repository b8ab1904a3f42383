// All of the user's maps as one file, to keep or to take to another browser: backup format 2.

import { checkedSettings, checkSize, migrateFormat3 } from "#core";
import { readingsIn } from "../../core/settings.ts";
import type { MyMaps } from "./my-maps.ts";
import { type Choices, FORMAT, newId, type SavedMap } from "./saved-map.ts";

export const BACKUP_NAME = "mazetrace-maps.json";
const KIND = "mazetrace maps";
const VERSION = 2;
/** A browser cannot hold a much longer string. */
const MOST_BYTES = 500 << 20;
/** The latest date that a `Date` can hold. */
const LAST_DATE = 8.64e15;

type Kept = Pick<SavedMap, "name" | "date" | "text"> & Choices;

/** A file that cannot be imported. Its message is for the user. */
export class BadBackup extends Error {}

export async function isBackup(file: File): Promise<boolean> {
  const start = await file
    .slice(0, 100)
    .text()
    .catch(() => "");
  return new RegExp(`^\\s*{\\s*"kind":\\s*"${KIND}"`).test(start);
}

export function backupOf(maps: Kept[]): Blob {
  const lines = maps.map(({ name, date, text, settings, isHidden }, index) => {
    const kept: Kept = { name, date, settings, isHidden, text };
    return `${index > 0 ? "," : ""}\n${JSON.stringify(kept)}`;
  });
  return new Blob([`{"kind":"${KIND}","version":${VERSION},"maps":[`, ...lines, "\n]}\n"]);
}

/**
 * Adds the maps of a file, apart from those that are there already. It changes and removes none.
 */
export async function restore(myMaps: MyMaps, file: File) {
  const maps = await mapsIn(file);
  const known = new Set((await myMaps.all()).maps.map(identityOf));
  const fresh = maps.filter((map) => !known.has(identityOf(map)));
  for (const map of fresh)
    myMaps.save({ ...map, format: FORMAT, id: newId(), length: map.text.trim().length });
  await myMaps.refresh();
  return { added: fresh.length, known: maps.length - fresh.length };
}

function identityOf({ name, settings, text }: Kept): string {
  return JSON.stringify([name, readingsIn(settings), text]);
}

async function mapsIn(file: File): Promise<Kept[]> {
  if (!(await isBackup(file))) throw new BadBackup("This file was not made by “Export all”.");
  if (file.size > MOST_BYTES) throw new BadBackup("It is larger than the limit of 500 MiB.");
  try {
    const { version, maps } = JSON.parse(await file.text());
    if (version > VERSION)
      throw new BadBackup("A newer mazetrace made it. Reload the page, or get a newer copy.");
    const kept: Kept[] = maps.map(checked);
    // Format 1 holds the settings of saved map 3.
    const migrated = (map: Kept) => ({ ...map, settings: migrateFormat3(map.text, map.settings) });
    return version === 1 ? kept.map(migrated) : kept;
  } catch (error) {
    if (error instanceof BadBackup) throw error;
    throw new BadBackup("It is damaged. It may have been cut short, so export it again.");
  }
}

function checked({ name, date, text, settings, isHidden }: Record<string, unknown>): Kept {
  const isName = name === undefined || typeof name === "string";
  const isDate = typeof date === "number" && Math.abs(date) < LAST_DATE;
  if (!isName || !isDate || typeof text !== "string") throw new TypeError("This is not a map.");
  checkSize(text.length);
  return {
    name,
    date,
    text,
    settings: checkedSettings(settings),
    isHidden: isHidden === true || undefined,
  };
}
