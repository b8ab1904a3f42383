// What the first module's worker can be asked to do.

import { Document, type Puzzle, type ReadAs, type Strategy } from "#core";
import { isModest } from "../base/grid.ts";
import { freeing } from "./freeing.ts";
import type { OnProgress } from "./protocol.ts";
import type { Solver } from "./solver.ts";

/** Which search to run on one puzzle's maps. */
export interface Variation {
  puzzle: Puzzle;
  strategy: Strategy;
  order: string;
}

/** One map of a text. */
export interface Source {
  text: string;
  readAs: ReadAs;
  index: number;
  variation?: Variation;
  /** How long a search may take, if not the usual time. */
  seconds?: number;
}

interface Request extends Source {
  /** A second search to record. */
  compared?: Variation;
  /** If this line of the text belongs to a map, that is the one to record. */
  line?: number;
  /** Whether only a picture is wanted, so that a hard map is given up on. */
  isTimeLimited?: boolean;
}

export function vary(maps: Pick<Document, "setSearch">, variation: Variation | undefined) {
  if (variation) maps.setSearch(variation.puzzle, variation.strategy, variation.order);
}

export const jobs = {
  record(source: Request, report: OnProgress) {
    const { text, readAs, variation, compared, line, isTimeLimited } = source;
    return freeing(new Document(text, readAs), (maps) => {
      if (isTimeLimited) maps.limitTime();
      else if (source.seconds) maps.allowSeconds(source.seconds);
      const atLine = line ? maps.indexAt(line) : undefined;
      const index = atLine ?? Math.min(source.index, maps.count - 1);
      const record = (how: Variation | undefined) => {
        vary(maps, how);
        return maps.record(index, report);
      };
      const recording = record(variation);
      const { puzzle, size } = recording.summary;
      const isCompared =
        compared?.puzzle === puzzle && size && isModest({ rows: size[0], columns: size[1] });
      const other = (isCompared && record(compared).trace) || undefined;
      return { count: maps.count, index, ...recording, other };
    });
  },
};

export type CoreSolver = Solver<typeof jobs>;
export type Recorded = ReturnType<typeof jobs.record>;
