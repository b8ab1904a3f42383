import type { ReadonlySignal } from "@preact/signals";
import type { Checked, Language, Played, Game as Rules, Settings, Sketch, Tool } from "#core";
import type { Sentence } from "../base/words.ts";
import type { Solver } from "../core/solver.ts";
import type { Film, Frame, Reel } from "./film.ts";
import type { Player } from "./player.ts";

/** What Draw, Try it and Check need of a puzzle. */
export interface PuzzleModes<F extends Film = Film> {
  /** What one of its maps is called. */
  noun: string;
  /** The words for the puzzle's own tools. A tool that `isClick` does not paint along a drag. */
  tools(film: F | undefined): ToolWords;
  /** The further symbols that can be drawn on this map. */
  brushes?(film: F): Brush[];
  /**
   * The settings that a drawn map needs, because its symbols alone may be read as another puzzle.
   * `before` are those of the map that was drawn on.
   */
  drawnAs?(sketch: Sketch, before: Settings): Settings;
  answerBox: { placeholder: string; rows: number; wrap: "off" | "soft" };
  /** What most programs for it are written in. */
  usualLanguage: Language;
  /** Where a program prints its visits, if they can be checked. */
  visitPlace?: string;
  /** Makes a program's search and the right one ready to be played side by side. */
  twoSearches(film: F, played: Played): TwoSearches | undefined;
  /** Goes to the moment at which an answer parts from ours. */
  showDifference(player: Player, film: F, checked: Checked): void;
  /** Starts Try it. The game uses the player's clock, and frees `rules` when it is disposed of. */
  startGame?(player: Player, film: F, rules: Rules, solver: Solver): Game;
}

export type ToolWords = Partial<Record<Tool, { label: string; advice: string; isClick?: boolean }>>;

export interface Brush {
  symbol: string;
  label: string;
  advice: string;
  isClick?: boolean;
}

export interface TwoSearches {
  own: CountedSearch;
  right: CountedSearch;
  /** What both are counted in: "visit" or "move". */
  noun: string;
}

export interface CountedSearch {
  length: number;
  /** The search after so many visits or moves, which may end in a fraction. */
  at(position: number): { frame: Frame; score: string };
}

/** A map that is walked by hand. Moves are letters. */
export interface Game {
  readonly picture: ReadonlySignal<Frame>;
  readonly moves: string;
  /** The score is what the puzzle counts. */
  readonly status: { score: number; isWon: boolean; isBlocked: boolean };
  /** A best route, if one is known. */
  readonly best: { moves: string; score: number } | undefined;
  /** What stands before the best score. */
  readonly bestIs: string;
  /** `fewest` is the puzzle's answer, if it is known. */
  describe(fewest: number | undefined): Sentence;
  go(letters: string): void;
  goTo(square: number): void;
  /** Returns true if it has used a key that the page has no meaning for. */
  onKey?(key: string): boolean;
  undo(): void;
  /** Starts again, with these moves made. */
  resume(letters: string): void;
  askForHint(): void;
  replay(letters: string): void;
  /** The moves that have been made, ending on a sentence. */
  reel(last: Sentence): Reel;
  dispose(): void;
}
