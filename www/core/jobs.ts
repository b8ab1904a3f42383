// What a worker can be asked to do.

import type { Options, Puzzle, Strategy, Summary } from "#full";
import * as core from "#full";
import { freeing } from "./freeing.ts";
import { diagnosticsOf, type OnProgress } from "./protocol.ts";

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

function reading<T>(text: string, options: Options, use: (paste: core.Document) => T): T {
  return freeing(new core.Document(text, options), use);
}

export const jobs = {
  record(
    { text, puzzle, index, variation }: Source & { variation?: Variation },
    report: OnProgress,
  ) {
    return reading(text, { puzzle, order: variation?.order }, (paste) => {
      if (variation) paste.setStrategy(variation.strategy);
      const { count } = paste;
      const chosen = Math.min(index, count - 1);
      return { count, index: chosen, ...paste.record(chosen, report) };
    });
  },

  /** The summaries of the maps from `index` on. */
  list({ text, puzzle, index, length }: Source & { length: number }): Summary[] {
    return reading(text, { puzzle, timeLimit: SECONDS_TO_LIST_A_MAP }, (paste) =>
      Array.from({ length: Math.min(length, paste.count - index) }, (_, offset) =>
        paste.summary(index + offset),
      ),
    );
  },

  output({ text, puzzle, index }: Source): string {
    return reading(text, { puzzle }, (paste) => paste.output(index));
  },

  way({ text, puzzle, index, square }: Source & { square: number }) {
    return reading(text, { puzzle }, (paste) => paste.wayTo(index, square));
  },

  check({ text, puzzle, index, answer }: Source & { answer: string }) {
    return reading(text, { puzzle }, (paste) => paste.check(index, answer));
  },

  bestRest({ text, puzzle, index, moves }: Source & { moves: string }) {
    const game = reading(text, { puzzle }, (paste) => paste.game(index));
    return game && freeing(game, () => game.bestRest(moves));
  },

  bareMap({ text, puzzle, index }: Source): string {
    return reading(text, { puzzle }, (paste) =>
      freeing(paste.sketch(index), (easel) => easel.text()),
    );
  },

  quotedMap({ text, puzzle, index }: Source): string {
    return reading(text, { puzzle }, (paste) =>
      freeing(paste.sketch(index), (sketch) => sketch.quoted()),
    );
  },

  /** What `mazetrace trace` prints. It is gathered in blobs, which a browser can keep on disk. */
  trace({ text, puzzle, index }: Source): Blob {
    const [blobs, lines] = [[] as Blob[], ['{"version":1}\n']];
    const gather = (steps: core.Steps) => {
      for (let step = steps.take(); step; step = steps.take()) {
        if (lines.push(`${JSON.stringify(step)}\n`) === 100_000)
          blobs.push(new Blob([lines.splice(0).join("")]));
      }
    };
    reading(text, { puzzle }, (paste) => freeing(paste.steps(index), gather));
    return new Blob([...blobs, lines.join("")]);
  },

  generate({ puzzle, seed }: { puzzle: Puzzle; seed: number }) {
    return core.generate(puzzle, seed);
  },

  /** A file's text. A binary or an empty one is refused, so that it replaces nobody's map. */
  decode(bytes: ArrayBuffer): string {
    const text = core.decode(new Uint8Array(bytes));
    try {
      reading(text, {}, () => {});
    } catch (error) {
      if (diagnosticsOf(error)?.[0].code !== "no-map" || !text.trim()) throw error;
    }
    return text;
  },
};

export type Jobs = typeof jobs;
