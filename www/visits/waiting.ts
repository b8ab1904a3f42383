// A search's queue or stack, as a table.

import type { SearchTrace } from "#core";
import { numeral, placeOf, rounded } from "../base/words.ts";
import type { WaitingList } from "../player/notes.ts";
import type { VisitFrame } from "./film.ts";
import { costTo, squareOf } from "./nodes.ts";
import { callsFrom, visitThatQueued } from "./steps.ts";

/** The columns of a priority queue. */
const G = 1;
const H = 2;
const F = 3;

/** `remarkOn` says what a state holds beside its square, in a search whose states hold more. */
export function waitingIn(frame: VisitFrame, remarkOn?: (state: number) => string): WaitingList {
  const { trace, film, step, after } = frame;
  const rowOf = (state: number, ...numbers: number[]) => {
    const square = squareOf(trace, state);
    const cells = [
      placeOf(square, trace.columns),
      ...numbers.map((each) => numeral(rounded(each, 1))),
    ];
    return { cells, square, remark: remarkOn?.(state) };
  };
  const hasRemarks = remarkOn !== undefined;
  if (!film.hasQueue) {
    const { depth, at } = callsFrom(trace, step);
    const look = {
      title: "Call stack",
      columns: ["square"],
      isStack: true,
      beginsWithCurrent: true,
    };
    return {
      ...look,
      hasRemarks,
      size: `${numeral(depth)} deep`,
      count: depth,
      row: (index) => rowOf(at(index)),
    };
  }

  const waiting = film.queue.after(step);
  const key = keyOf(trace);
  // The sentence speaks of the numbers of the square that has just been taken, so that one stays in sight.
  const beginsWithCurrent = key !== undefined && step > 0 && !frame.showsOrder;
  const states = beginsWithCurrent ? [after.state, ...waiting] : waiting;
  const list = {
    size: `${numeral(waiting.length)} waiting`,
    count: states.length,
    key,
    beginsWithCurrent,
    hasRemarks,
    indexOf: (square: number) => states.findIndex((state) => squareOf(trace, state) === square),
  };
  if (key === undefined) {
    const row = (index: number) =>
      rowOf(states[index], visitThatQueued(trace, states[index], step));
    return { ...list, title: "Queue", columns: ["square", "queued at visit"], row };
  }
  const row = (index: number) => {
    const g = costTo(trace, states[index], step);
    const h = trace.nodes.h?.[states[index]] ?? 0;
    return rowOf(states[index], g, h, g + h);
  };
  return { ...list, title: "Priority queue", columns: ["square", "g", "h", "f"], row };
}

function keyOf({ strategy, nodes }: SearchTrace): number | undefined {
  if (strategy === "breadth-first") return undefined;
  if (strategy === "greedy") return H;
  return nodes.h ? F : G;
}
