// What the page needs of one of a maze's rules: its controls, its words and its sprites.

import type { Kind, MazeTrace } from "#core";
import type { Brush } from "../../../player/puzzle-modes.ts";
import type { RuleControl } from "../../../player/rule-control.ts";
import type { Palette } from "../../../scene/palette.ts";
import type { Spot, Surface } from "../../../scene/surface.ts";

/** What the rules remember in one state. The core says where each rule's words begin. */
export type Memory = Uint32Array;

/** The moment that is being drawn. */
export interface Scene {
  trace: MazeTrace;
  /** That of the state that shows. There is none while all layers show at once. */
  memory?: Memory;
  /** The same after the move that is under way, and how far that move has come. */
  next?: { memory: Memory; share: number };
  /** True if the way that shows has passed a square. */
  hasBeenOn(square: number): boolean;
  /** True if a square has the colour of a visit. */
  isVisited(square: number): boolean;
}

/** Its methods are called only while it is on. */
export interface RuleView {
  controls: RuleControl[];
  isOn(trace: MazeTrace): boolean;
  /** Its part of the line that states the question. */
  question?(trace: MazeTrace): string;
  /** Its part of a state, as in "holding a and b". */
  state?(trace: MazeTrace, memory: Memory): string;
  /** What it makes of a square, as in "Key a". */
  square?(trace: MazeTrace, square: number): string | undefined;
  /** These are drawn under the route, and over it. */
  drawGround?(surface: Surface, scene: Scene): void;
  drawThings?(surface: Surface, scene: Scene): void;
  /** It is drawn on the walker, or on the square that is being visited. */
  drawOnWalker?(surface: Surface, scene: Scene, spot: Spot): void;
  /** Colours, with what each means. */
  legend?(trace: MazeTrace, palette: Palette): [colour: string, text: string][];
  brushes?(trace: MazeTrace): Brush[];
  /** What the tool for the end does under it. */
  endAdvice?: string;
}

/** Below this size of a square, a sprite is only a dot of its colour. */
export const SPRITES_FROM_SCALE = 12;

export function wordOf({ layered }: MazeTrace, memory: Memory, rule: string, word = 0): number {
  return memory[(layered?.slots[rule] ?? 0) + word];
}

export function hasFlag(trace: MazeTrace, memory: Memory, rule: string, flag: number): boolean {
  return ((wordOf(trace, memory, rule, flag >> 5) >>> (flag & 31)) & 1) === 1;
}

export function kindAt({ codes, kinds }: MazeTrace, square: number): Kind | undefined {
  return kinds.find(({ code }) => code === codes?.[square]);
}

export function isLetterAt(trace: MazeTrace, square: number): boolean {
  return typeof kindAt(trace, square)?.letter === "number";
}

export type Letter = Kind & { letter: number };

export function lettersIn({ kinds }: MazeTrace): Letter[] {
  const letters = kinds.filter((kind): kind is Letter => kind.letter !== null);
  return letters.sort((one, other) => one.symbol.localeCompare(other.symbol));
}

/** A letter keeps its colour from maze to maze, and in both its cases. */
export function colourOf({ letters }: Palette, symbol: string): string {
  return letters[((symbol.toLowerCase().codePointAt(0) ?? 0) + 7) % letters.length];
}

/** Calls `draw` for each square in sight that has one of these symbols. */
export function forEachOf<K extends Kind>(
  surface: Surface,
  { codes }: MazeTrace,
  kinds: K[],
  draw: (kind: K, spot: Spot, square: number) => void,
) {
  if (!codes || surface.scale < 2) return;
  const byCode: (K | undefined)[] = [];
  for (const kind of kinds) byCode[kind.code] = kind;
  surface.forEachSeen((square) => {
    const kind = byCode[codes[square]];
    if (kind) draw(kind, surface.spotOf(square), square);
  });
}

/** The letters that the map has, and the next that it lacks. */
export function lettersToDraw(trace: MazeTrace): string[] {
  const used = new Set(lettersIn(trace).map(({ symbol }) => symbol.toLowerCase()));
  const isFree = (letter: string) =>
    trace.kinds.every(({ symbol }) => symbol.toLowerCase() !== letter);
  return [...used].slice(0, 4).concat([..."abcdfhijklnpqruvwyz"].find(isFree) ?? []);
}
