// What the first module's worker can be asked to do.

import { Document, type Puzzle, type Strategy } from "#core";
import { freeing } from "./freeing.ts";
import type { OnProgress } from "./protocol.ts";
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

interface Request extends Source {
  variation?: Variation;
  /** If this line of the text belongs to a map, that is the one to record. */
  line?: number;
  /** Whether only a picture is wanted, so that a hard map is given up on. */
  isTimeLimited?: boolean;
}

export const jobs = {
  record(source: Request, report: OnProgress) {
    const { text, puzzle, variation, line, isTimeLimited } = source;
    return freeing(new Document(text, puzzle), (maps) => {
      if (variation) maps.setSearch(variation.strategy, variation.order);
      if (isTimeLimited) maps.limitTime();
      const atLine = line ? maps.indexAt(line) : undefined;
      const index = atLine ?? Math.min(source.index, maps.count - 1);
      return { count: maps.count, index, ...maps.record(index, report) };
    });
  },
};

export type CoreSolver = Solver<typeof jobs>;
export type Recorded = ReturnType<typeof jobs.record>;
