// What waits in a breadth-first search. Squares leave its queue in the order that they joined it.

import type { VisitTrace } from "#core";
import { countWhile } from "../base/maths.ts";
import { parentOf } from "./steps.ts";

export class Queue {
  /** The squares, in the order of their visits. */
  readonly #order: Uint32Array;
  /** For each square, how many moves it lies from the start. */
  readonly moves: Uint32Array;

  constructor(private readonly trace: VisitTrace) {
    const byStep = new Uint32Array(trace.steps.length + 1);
    trace.entered.forEach((step, square) => {
      if (step > 0) byStep[step] = square + 1;
    });
    this.#order = byStep.filter(Boolean).map((square) => square - 1);
    this.moves = new Uint32Array(trace.entered.length);
    for (const square of this.#order.subarray(1))
      this.moves[square] = this.moves[parentOf(trace, square)] + 1;
  }

  /** The squares that wait once some have been taken and their neighbours queued, oldest first. */
  after(visits: number): Uint32Array {
    const { entered } = this.trace;
    const now = visits > 0 ? entered[this.#order[visits - 1]] : 0;
    const hasJoined = (index: number) =>
      index === 0 || entered[parentOf(this.trace, this.#order[index])] <= now;
    return this.#order.subarray(visits, countWhile(this.#order.length, hasJoined));
  }
}
