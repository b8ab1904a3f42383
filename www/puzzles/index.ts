import type { Puzzle } from "#core";
import type { PuzzleView } from "../player/puzzle-view.ts";
import { doors } from "./doors/index.ts";
import { treasure } from "./treasure/index.ts";

export const PUZZLES: Record<Puzzle, PuzzleView> = { doors, treasure };

/** What is drawn or generated while the text holds no map. */
export const FIRST_PUZZLE: Puzzle = "doors";
