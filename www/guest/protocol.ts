// What the page and its guest say to each other. `runner/session.py` answers the questions.

import type { ExamMap, Puzzle } from "#core";

/** The guest cannot fetch anything, so the page hands it Pyodide's files. */
export interface PyodideFiles {
  module: ArrayBuffer;
  library: ArrayBuffer;
}

/** What keeps a program from being judged. */
export interface Obstacle {
  words: string;
  line?: number | null;
  /** True if it is a limit of the page. Otherwise it counts only if no map is run without it. */
  is_ours?: boolean;
}

export interface Run {
  /** The run as it stands in a report. */
  entry: string;
  has_finished: boolean;
  is_endless: boolean;
  has_read: boolean;
  effort: number;
  obstacle: Obstacle | null;
}

export interface Fix {
  source: string;
  lines: [sign: "-" | "+", number: number, text: string][];
}

export interface Questions {
  begin(asked: { source: string; puzzle: Puzzle; maps: ExamMap[] }): {
    ways: string[];
    obstacle: Obstacle | null;
  };
  run(asked: { way: number; maps: number[]; is_watched?: boolean; copy?: number }): Run[];
  edit(asked: { is_bolder: boolean }): number;
  try_copies(asked: {
    way: number;
    copies: number[];
    maps: number[];
    rivals: number;
  }): (string[] | null)[];
  rank(asked: { copies: number[] }): number[];
  fix(asked: { copy: number }): Fix;
}
