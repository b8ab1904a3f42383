// The squares that wait in a search's queue at any step: a filter and a sort of the trace's nodes.

import type { SearchTrace } from "#core";
import { isWaiting, nodeOf, queuedAt } from "./nodes.ts";

/** How many squares share an entry of the index. */
const BLOCK = 128;

export class Queue {
  /** For each block, the steps between which any of its squares waits. Most can thus be skipped. */
  readonly #from: Uint32Array;
  readonly #until: Uint32Array;

  constructor(private readonly trace: SearchTrace) {
    const { taken } = trace.nodes;
    const blocks = Math.ceil((trace.rows * trace.columns) / BLOCK);
    this.#from = new Uint32Array(blocks);
    this.#until = new Uint32Array(blocks);
    for (let block = 0; block < blocks; block++) {
      let from = trace.steps.length;
      let until = 0;
      for (let square = block * BLOCK, end = this.#endOf(block); square < end; square++) {
        if (taken[square] === 0) continue;
        from = Math.min(from, queuedAt(trace, square, nodeOf(trace, square, 0)));
        until = Math.max(until, taken[square]);
      }
      this.#from[block] = from;
      this.#until[block] = until;
    }
  }

  /** The squares that wait after some steps, beginning with the next to be taken. */
  after(steps: number): number[] {
    const { trace } = this;
    if (steps === 0) return [trace.start];
    const waiting: number[] = [];
    for (let block = 0; block < this.#from.length; block++) {
      if (this.#from[block] > steps || this.#until[block] <= steps) continue;
      for (let square = block * BLOCK, end = this.#endOf(block); square < end; square++)
        if (isWaiting(trace, square, steps)) waiting.push(square);
    }
    const order = trace.nodes.replacements?.popOrder ?? trace.nodes.taken;
    const placeOf = (square: number) => order[nodeOf(trace, square, steps)];
    return waiting.sort((one, other) => placeOf(one) - placeOf(other));
  }

  #endOf(block: number): number {
    return Math.min((block + 1) * BLOCK, this.trace.rows * this.trace.columns);
  }
}
