// A search's queue or stack, as a table.

import { SORT_KEYS } from "#codes";
import { numeral, placeOf, rounded } from "../base/words.ts";
import type { WaitingList } from "../player/notes.ts";
import type { VisitFrame } from "./film.ts";
import { costTo, squareOf } from "./nodes.ts";
import { callsFrom, visitThatQueued } from "./steps.ts";

const PRIORITY_COLUMNS = ["square", "g", "h", "f"];

/** `remarkOn` says what a state holds beside its square, in a search whose states hold more. */
export function waitingIn(frame: VisitFrame, remarkOn?: (state: number) => string): WaitingList {
  const list = wholeList(frame, remarkOn);
  return frame.hidesWaiting ? { ...list, size: "hidden", count: 0 } : list;
}

function wholeList(frame: VisitFrame, remarkOn?: (state: number) => string): WaitingList {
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
  const sortedBy = SORT_KEYS[trace.strategy].at(0);
  const key = sortedBy && PRIORITY_COLUMNS.indexOf(sortedBy);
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
  return { ...list, title: "Priority queue", columns: PRIORITY_COLUMNS, row };
}
