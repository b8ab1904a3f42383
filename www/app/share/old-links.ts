// Brings the links of earlier formats up to today's.

import {
  type Format2,
  indexOfFormat2,
  type MapSettings,
  migrateFormat2,
  migrateFormat3,
} from "#core";
import { type NamedComparison, variationNamed } from "../../puzzles/searches.ts";

/** Formats 1 and 2 have one puzzle, one set of symbols and one search for all of their text. */
type Link2 = Omit<Format2, "order"> & NamedComparison & { map: string; index: number };
type Link3 = { map: string; settings: MapSettings[] };

/** The fields of today's format. Those that have not changed are passed on. */
export function migrateLink(old: Link2 & Link3, format: number) {
  const link = format < 3 ? asFormat3(old, format) : old;
  return { ...link, settings: migrateFormat3(link.map, link.settings) };
}

function asFormat3(old: Link2, format: number) {
  const { puzzle, wall, start, end, moved, search, keepsDoors, ...others } = old;
  const { compare, order, breadthFirst, ...unchanged } = others;
  // Format 1 was made before a door map without a door was shown as a maze.
  const reading = { puzzle, wall, start, end, moved, keepsDoors: keepsDoors || format === 1 };
  return {
    ...unchanged,
    index: puzzle || wall || start || end ? old.index : indexOfFormat2(old.map, old.index),
    settings: migrateFormat2(old.map, { ...reading, search }),
    compared: variationNamed({ compare, order, breadthFirst }),
  };
}
