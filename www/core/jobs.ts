// What the first module's worker can be asked to do.

import { Document, decode, type Options, type Puzzle, type Strategy } from "#core";
import { freeing } from "./freeing.ts";
import { diagnosticsOf, type OnProgress } from "./protocol.ts";
import type { Solver } from "./solver.ts";

/** One map of a text. */
export interface Source {
  text: string;
  puzzle: Puzzle | undefined;
  index: number;
}

/** Which search to run. */
export interface Variation {
  strategy: Strategy;
  order: string;
}

/** A slow map must not hold up the list of all the others. */
const SECONDS_TO_LIST_A_MAP = 0.25;

function reading<T>(text: string, options: Options, use: (maps: Document) => T): T {
  return freeing(new Document(text, options), use);
}

export const jobs = {
  record(
    { text, puzzle, index, variation }: Source & { variation?: Variation },
    report: OnProgress,
  ) {
    return reading(text, { puzzle, order: variation?.order }, (maps) => {
      if (variation) maps.setStrategy(variation.strategy);
      const chosen = Math.min(index, maps.count - 1);
      return { count: maps.count, index: chosen, ...maps.record(chosen, report) };
    });
  },

  /** The summaries of the maps from `index` on. */
  list: ({ text, puzzle, index, length }: Source & { length: number }) =>
    reading(text, { puzzle, timeLimit: SECONDS_TO_LIST_A_MAP }, (maps) =>
      Array.from({ length: Math.min(length, maps.count - index) }, (_, offset) =>
        maps.summary(index + offset),
      ),
    ),

  output: ({ text, puzzle, index }: Source) =>
    reading(text, { puzzle }, (maps) => maps.output(index)),

  way: ({ text, puzzle, index, square }: Source & { square: number }) =>
    reading(text, { puzzle }, (maps) => maps.wayTo(index, square)),

  /** A file's text. A binary or an empty one is refused, so that it replaces nobody's map. */
  decode(bytes: ArrayBuffer): string {
    const text = decode(new Uint8Array(bytes));
    try {
      reading(text, {}, () => {});
    } catch (error) {
      if (diagnosticsOf(error)?.[0].code !== "no-map" || !text.trim()) throw error;
    }
    return text;
  },
};

export type CoreSolver = Solver<typeof jobs>;
export type Recorded = ReturnType<typeof jobs.record>;
