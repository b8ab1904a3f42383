// What waits in a search's queue, at any step.

import { DIRECTIONS, USUAL_ORDER } from "#codes";
import type { MazeTrace } from "#core";
import { isWaiting, joinedAt, rankOf } from "../squares.ts";

const BLOCK = 128;
const NEVER = 2 ** 32 - 1;

export class Queue {
  /** For each block of squares, the steps between which any of them waits. Most can be skipped. */
  readonly #from: Uint32Array;
  readonly #until: Uint32Array;

  constructor(private readonly trace: MazeTrace) {
    const { reached, entered } = trace;
    this.#from = new Uint32Array(Math.ceil(reached.length / BLOCK)).fill(NEVER);
    this.#until = new Uint32Array(this.#from.length);
    for (let square = 0; square < reached.length; square++) {
      if (reached[square] === 0) continue;
      const block = Math.floor(square / BLOCK);
      this.#from[block] = Math.min(this.#from[block], reached[square]);
      this.#until[block] = Math.max(this.#until[block], entered[square] || NEVER);
    }
  }

  /** The squares that wait after some steps, the next to be taken first. */
  after(steps: number): number[] {
    const { trace } = this;
    if (steps === 0) return [trace.start];
    const waiting: number[][] = [];
    for (let block = 0; block < this.#from.length; block++) {
      if (this.#from[block] > steps || this.#until[block] <= steps) continue;
      for (let square = block * BLOCK; square < (block + 1) * BLOCK; square++)
        if (isWaiting(trace, square, steps)) waiting.push(this.#entryOf(square, steps));
    }
    waiting.sort((one, other) => one[0] - other[0] || one[1] - other[1] || one[2] - other[2]);
    return waiting.map(([, , , square]) => square);
  }

  #entryOf(square: number, steps: number) {
    const { trace } = this;
    const joined = joinedAt(trace, square, steps);
    const way = DIRECTIONS.find(
      ({ down, right }) => trace.entered[square - down * trace.columns - right] === joined,
    );
    const age = joined * DIRECTIONS.length + USUAL_ORDER.indexOf(way?.letter ?? "");
    return [rankOf(trace, square, steps), trace.estimates?.[square] ?? 0, age, square];
  }
}
