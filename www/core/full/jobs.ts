// What the full module's worker can be asked to do.

import { TRACE_HEADER } from "#codes";
import {
  checkReport,
  Document,
  generate,
  isReport,
  type Language,
  type Puzzle,
  type Sketch,
  selfTestSource,
} from "#full";
import { range } from "../../base/maths.ts";
import { freeing } from "../freeing.ts";
import { type Source, vary } from "../jobs.ts";
import type { Solver } from "../solver.ts";

interface Question {
  answer: string;
  /** The cause whose search is wanted, in place of the program's own. */
  watched?: string;
  /** Whether a search is wanted at all. */
  isPlayed: boolean;
}

/** Takes something of one map. The main thread does so too, for a map of modest size. */
export function fromMap<T>(source: Source, take: (maps: Document, index: number) => T): T {
  return freeing(new Document(source.text, source.readAs), (maps) => {
    vary(maps, source.variation);
    if (source.seconds) maps.allowSeconds(source.seconds);
    return take(maps, source.index);
  });
}

function written(write: (sketch: Sketch) => string) {
  return (source: Source) => {
    const sketch = fromMap(source, (maps, index) => maps.sketch(index));
    return sketch && freeing(sketch, write);
  };
}

export const fullJobs = {
  check({ answer, watched = "", isPlayed, ...source }: Source & Question) {
    if (isReport(answer)) return checkReport(answer, watched);
    return fromMap(source, (maps, index) => maps.check(index, answer, watched, isPlayed));
  },
  selfTest: ({ puzzle, language }: { puzzle: Puzzle; language: Language }) =>
    selfTestSource(puzzle, language),
  generate: ({ puzzle, seed, isSmall }: { puzzle: Puzzle; seed: number; isSmall: boolean }) =>
    generate(puzzle, seed, isSmall),
  output: (source: Source) => fromMap(source, (maps, index) => maps.output(index)),
  bareMap: written((sketch) => sketch.text()),
  quotedMap: written((sketch) => sketch.quoted()),

  way: (input: Source & { square: number }) =>
    fromMap(input, (maps, index) => maps.wayTo(index, input.square)),

  /** The summaries of the maps from `index` on. */
  list: (input: Source & { length: number }) =>
    fromMap(input, (maps, first) =>
      range(first, Math.min(first + input.length, maps.count)).map((index) => maps.summary(index)),
    ),

  bestRest(input: Source & { moves: string }) {
    const game = fromMap(input, (maps, index) => maps.game(index));
    return game && freeing(game, () => game.bestRest(input.moves));
  },

  /** What `mazetrace trace` prints. It is gathered in blobs, which a browser can keep on disk. */
  trace(source: Source): Blob {
    const [blobs, lines] = [[] as Blob[], [`${TRACE_HEADER}\n`]];
    const steps = fromMap(source, (maps, index) => maps.steps(index));
    for (let step = steps.take(); step; step = steps.take()) {
      if (lines.push(`${JSON.stringify(step)}\n`) === 100_000)
        blobs.push(new Blob([lines.splice(0).join("")]));
    }
    steps.free();
    return new Blob([...blobs, lines.join("")]);
  },
};

export type FullSolver = Solver<typeof fullJobs>;
