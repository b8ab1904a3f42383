import type { Puzzle } from "#core";
import type { PuzzleView } from "../player/puzzle-view.ts";
import { doors } from "./doors/index.ts";
import { maze } from "./maze/index.ts";
import { treasure } from "./treasure/index.ts";

export const PUZZLES: Record<Puzzle, PuzzleView> = { doors, treasure, maze };

/** What is drawn or generated while the text holds no map. */
export const FIRST_PUZZLE: Puzzle = "doors";

/** What any rectangle of symbols can be read as. */
export const PUZZLE_OF_ANY_SYMBOLS: Puzzle = "maze";
