// Says why a square is not the one that a search takes next. All of it is read from the trace.

import { SORT_KEYS } from "#codes";
import type { SearchTrace } from "#core";
import { capitalised, numeral, placeOf, rounded, type Sentence } from "../base/words.ts";
import type { VisitFilm } from "./film.ts";
import { costTo, layerOf, parentOf, squareOf, tileAt } from "./nodes.ts";
import { stepsFor, tallyAfter, visitThatQueued } from "./steps.ts";

const PLACES = ["first", "second", "third", "fourth", "fifth", "sixth", "seventh", "eighth"];

/** The search has made so many `visits`, and tries the directions in an `order`, which is in words. */
export function whyNot(film: VisitFilm, visits: number, square: number, order: string): Sentence {
  const { trace } = film;
  const step = stepsFor(trace, visits);
  const it = capitalised(placeOf(square, trace.columns));
  const waiting = film.hasQueue ? film.queue.after(step) : [];
  const index = waiting.findIndex((state) => squareOf(trace, state) === square);
  const next = tallyAfter(trace, stepsFor(trace, visits + 1)).state;
  if (index >= 0) {
    const place = PLACES[index] ?? `number ${index + 1}`;
    const waits =
      trace.strategy === "bidirectional" ? "waits in a queue" : `is ${place} in the queue`;
    return [`Not yet. ${it} ${waits}.`, whyItWaits(trace, step, waiting[index], next, order)];
  }

  const taken = film.stepReaching(square);
  const isVisited = taken > 0 && taken <= step;
  if (isVisited && film.revisitsSquares)
    return [
      `No. ${it} has been visited.`,
      `The search can take it again in another state, but ${film.hasQueue ? "has not queued one" : "does not do so now"}.`,
    ];
  if (isVisited)
    return [
      `No. ${it} has been visited.`,
      `That was visit ${numeral(tallyAfter(trace, taken).visits)}.`,
    ];
  if (tileAt(trace, square) === "wall") return [`No. ${it} is a wall.`, "Pick another square."];
  if (film.hasQueue)
    return [`No. ${it} is not in the queue.`, "The search takes only squares that it has queued."];
  const current = tallyAfter(trace, step);
  const here = placeOf(current.square, trace.columns);
  return [
    `Not ${placeOf(square, trace.columns)}.`,
    parentOf(trace, next) === current.state
      ? `From ${here}, the search tries ${order}, and makes the first move that leads to a new square.`
      : `No move from ${here} leads to a new square. So the search goes back, to the latest square that still has such a move.`,
  ];
}

/** Why the state `next` goes before the one that was picked. */
function whyItWaits(
  trace: SearchTrace,
  step: number,
  picked: number,
  next: number,
  order: string,
): string {
  if (trace.strategy === "bidirectional" && layerOf(trace, picked) !== layerOf(trace, next))
    return "The two sides take turns, and it is the other side’s turn.";
  const g = (state: number) => costTo(trace, state, step);
  const h = (state: number) => trace.nodes.h?.[state] ?? 0;
  const numbers = { g, h, f: (state: number) => g(state) + h(state) };
  let tie = "";
  for (const name of SORT_KEYS[trace.strategy]) {
    const [own, least] = [picked, next].map((state) => rounded(numbers[name](state)));
    if (own > least)
      return `${tie}Its ${name} is ${numeral(own)}, and the front square’s is only ${numeral(least)}.`;
    tie ||= `Both it and the front square have ${name} = ${numeral(own)}. `;
  }
  const [own, first] = [picked, next].map((state) => visitThatQueued(trace, state, step));
  if (own > first)
    return `${tie}It was queued at visit ${own}, and the front square was queued earlier, at visit ${first}.`;
  if (own < first)
    return `${tie}These numbers are rounded, and the front square’s is slightly lower.`;
  if (own === 0) return `${tie}Both are ends, and those are queued in reading order.`;
  const joining = trace.nodes.states
    ? "the front square joined first"
    : `neighbours join in the order ${order}`;
  return `${tie}Both were queued at visit ${own}, and ${joining}.`;
}
