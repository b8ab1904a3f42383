import type { Puzzle } from "#core";
import type { PuzzleModes } from "../player/puzzle-modes.ts";
import { doors } from "./doors/modes.ts";
import { maze } from "./maze/modes.ts";
import { treasure } from "./treasure/modes.ts";

export const PUZZLE_MODES: Record<Puzzle, PuzzleModes> = { doors, treasure, maze };
