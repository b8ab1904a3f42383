// Lays out the states, with a column for each number of turns. A column that is too long shows only
// the states near the chosen one's path and the route's state, and counts the rest.

import { clamp, countWhile, range } from "../../../base/maths.ts";
import type { DoorFrame } from "../film/film.ts";
import { chainTo, knownAfter } from "../film/states.ts";
import { stateOf } from "./chosen.ts";

export const HEADING = 28;
export const LABEL = 20;
const GAP = { across: 38, down: 12 };
const COUNT_LINE = 22;
/** Enough for one character under a card. */
const DIGIT_WIDTH = 8;
/** A card is squeezed only if all the columns then fit. */
const WIDTH = { squeezed: 62, least: 84, most: 200 };

export interface Card {
  state: number;
  x: number;
  y: number;
}

/** Stands for states that are left out. `next` is the nearest of them. */
interface Omission {
  count: number;
  next: number;
  x: number;
  y: number;
}

export class Graph {
  readonly chosen: number;
  /** The states before `tried` have left the queue, and those from there up to `known` wait. */
  readonly tried: number;
  readonly known: number;
  /** One state for each number of turns. It is empty while the answer is withheld. */
  readonly route: number[];
  /** One state for each number of turns, from the start to the chosen state. */
  readonly line: number[];
  /** How many states it holds. */
  readonly count: number;
  readonly columnCount: number;
  readonly card: { width: number; height: number };
  readonly stride: number;
  /** The width of all the columns together. */
  readonly width: number;
  readonly #firsts: number[];

  /** `frame` is the film's, and `picture` is what the board shows. */
  constructor(
    readonly frame: DoorFrame,
    picture: DoorFrame,
    private readonly room: { width: number; height: number },
  ) {
    const { isWithheld } = frame;
    const { trace } = frame;
    const { turns, tried } = trace.states;
    this.chosen = stateOf(picture);
    this.tried = Math.min(frame.step, tried);
    this.known = knownAfter(trace, this.tried - 1);
    this.route = trace.ending === "reached" && !isWithheld ? chainTo(trace, tried - 1) : [];
    this.line = chainTo(trace, this.chosen);
    this.count = isWithheld ? this.known : turns.length;
    this.columnCount = turns[this.count - 1] + 1;
    this.#firsts = range(0, this.columnCount + 1).map((column) =>
      countWhile(this.count, (state) => turns[state] < column),
    );

    const shape = clamp(trace.maze.rows / trace.maze.columns, 0.35, 0.85);
    const longest = Math.max(...range(0, this.columnCount).map((column) => this.lengthOf(column)));
    const across = room.width / this.columnCount - GAP.across;
    const down = ((room.height - HEADING) / longest - LABEL - GAP.down) / shape;
    const fitting = isWithheld ? WIDTH.least * 1.3 : Math.min(across, down);
    const least = across >= WIDTH.squeezed ? Math.min(across, WIDTH.least) : WIDTH.least;
    const width = Math.floor(clamp(fitting, least, WIDTH.most));
    this.card = { width, height: Math.round(width * shape) };
    this.stride = clamp(room.width / this.columnCount, width + GAP.across, width + 3 * GAP.across);
    this.width = Math.max(room.width, this.stride * this.columnCount);
  }

  /** True if each card has room for a digit a door. */
  get showsLayouts(): boolean {
    const letters = `State ${this.count}`.length + this.frame.trace.maze.pivots.length;
    return letters * DIGIT_WIDTH <= this.card.width;
  }

  lengthOf(column: number): number {
    return this.#firsts[column + 1] - this.#firsts[column];
  }

  /** The left edge of a column's cards. */
  leftOf(column: number): number {
    const margin = (this.width - this.stride * this.columnCount) / 2;
    return Math.round(margin + (column + 0.5) * this.stride - this.card.width / 2);
  }

  /** How far to scroll so that the chosen state is in the middle. */
  get centringScroll(): number {
    const middle = this.leftOf(this.line.length - 1) + this.card.width / 2;
    return clamp(middle - this.room.width / 2, 0, this.width - this.room.width);
  }

  columnsAt(scroll: number): number[] {
    const at = (x: number) => Math.floor((x - this.leftOf(0)) / this.stride);
    return range(
      Math.max(0, at(scroll)),
      Math.min(this.columnCount, at(scroll + this.room.width) + 2),
    );
  }

  /**
   * The state around which a column is shown: an ancestor or a descendant of the chosen state, or
   * else the route's.
   */
  anchorOf(column: number): number {
    const { parent } = this.frame.trace.states;
    const first = this.#firsts[column];
    const end = this.#firsts[column + 1];
    const onRoute: number | undefined = this.route[column];
    const child = knownAfter(this.frame.trace, this.chosen - 1);
    const isNext = child >= first && child < end && parent[child] === this.chosen;
    const after = isNext && parent[onRoute] !== this.chosen ? child : onRoute;
    return this.line[column] ?? after ?? first;
  }

  column(column: number): { cards: Card[]; omissions: Omission[] } {
    const first = this.#firsts[column];
    const end = this.#firsts[column + 1];
    const x = this.leftOf(column);
    const pitch = this.card.height + LABEL + GAP.down;
    const room = this.room.height - HEADING;
    const states =
      (end - first) * pitch <= room + GAP.down
        ? range(first, end)
        : this.#some(column, Math.floor((room - 3 * COUNT_LINE) / pitch));
    const skipped = [...states, end].map(
      (state, at) => state - (at > 0 ? states[at - 1] + 1 : first),
    );
    const height = states.length * pitch - GAP.down + skipped.filter(Boolean).length * COUNT_LINE;
    const cards = [] as Card[];
    const omissions = [] as Omission[];
    let y = HEADING + Math.max(0, Math.round((room - height) / 2));
    skipped.forEach((count, at) => {
      const next = at === 0 ? states[0] - 1 : states[at - 1] + 1;
      if (count > 0) omissions.push({ count, next, x, y: at === 0 ? y : y - GAP.down / 2 });
      if (count > 0) y += COUNT_LINE;
      if (at < states.length) cards.push({ state: states[at], x, y });
      y += pitch;
    });
    return { cards, omissions };
  }

  /** A page of a column's states, which stays while the chosen state moves within it. */
  #some(column: number, slots: number): number[] {
    const first = this.#firsts[column];
    const end = this.#firsts[column + 1];
    const onRoute = slots > 1 ? this.route.slice(column, column + 1) : [];
    const size = Math.max(1, slots - onRoute.length);
    const page = first + size * Math.floor((this.anchorOf(column) - first) / size);
    const start = Math.max(first, Math.min(page, end - size));
    const states = new Set([...range(start, Math.min(end, start + size)), ...onRoute]);
    return [...states].sort((one, other) => one - other);
  }
}
