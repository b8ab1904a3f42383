// Links of formats 1 and 2, which have one puzzle, one set of symbols and one search for all of their text.

import { type Format2, migrateFormat2 } from "#core";
import { type NamedComparison, variationNamed } from "../../puzzles/searches.ts";

type OldLink = Omit<Format2, "order"> & NamedComparison & { map: string };

/** The fields of today's format. Those that have not changed are passed on. */
export function migrateLink(old: OldLink, format: number) {
  const { puzzle, wall, start, end, moved, search, keepsDoors, ...others } = old;
  const { compare, order, breadthFirst, ...unchanged } = others;
  // Format 1 was made before a door map without a door was shown as a maze.
  const reading = { puzzle, wall, start, end, moved, keepsDoors: keepsDoors || format === 1 };
  return {
    ...unchanged,
    settings: migrateFormat2(old.map, { ...reading, search }),
    compared: variationNamed({ compare, order, breadthFirst }),
  };
}
