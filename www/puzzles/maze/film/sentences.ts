// One sentence for each step, and one for each square.

import type { MazeTrace, Strategy } from "#core";
import { capitalised, counted, numeral, placeOf, type Sentence } from "../../../base/words.ts";
import { outOf } from "../../../player/film.ts";
import { nameOf } from "../../../visits/film.ts";
import { costTo, isVisited, isWaiting, tileAt } from "../../../visits/nodes.ts";
import { kindOf, lookAt, tallyAfter } from "../../../visits/steps.ts";
import { lettersOf } from "./ends.ts";
import type { MazeFilm, MazeFrame } from "./film.ts";

const IDEAS: Record<Strategy, string> = {
  "breadth-first": "Breadth-first search takes the square that has waited longest.",
  "a-star": "A* takes the square with the least f: g moves made, plus h estimated to the end.",
  greedy: "Greedy search takes the square that looks nearest to the end.",
  "depth-first": "Depth-first search goes on as far as it can: down, right, up or left.",
};

export function question(film: MazeFilm | undefined): string {
  const [start, end] = film ? lettersOf(film.trace) : ["the start", "the end"];
  const strategy = film?.trace.strategy;
  return strategy === "greedy" || strategy === "depth-first"
    ? `A way from ${start} to ${end}. ${nameOf(strategy)} may miss the shortest`
    : `The shortest way from ${start} to ${end}`;
}

export function describe(frame: MazeFrame, isRushing: boolean): Sentence {
  const { trace, film, step, after, verdict } = frame;
  if (verdict > 0) return conclusion(frame);
  if (step === 0) return ["Ready.", IDEAS[trace.strategy]];
  const whose = film.beside ? `${nameOf(trace.strategy)}, square` : "Square";
  const lead = `${whose} ${outOf(frame, after.visits, film.total.visits)}.`;
  if (isRushing) return [lead, IDEAS[trace.strategy]];
  const place = placeOf(after.square, trace.columns);
  if (kindOf(trace, step) === "back") {
    const from = `Nothing new lies beside ${placeOf(frame.before.square, trace.columns)}`;
    return ["Back.", after.depth > 0 ? `${from}: return to ${place}.` : `${from}, the start.`];
  }
  const news = tileAt(trace, after.square) === "goal" ? " This is the end." : "";
  return [lead, (step === 1 ? `The search starts at ${place}.` : visit(frame, place)) + news];
}

function visit({ trace, before, after }: MazeFrame, place: string): string {
  const g = trace.nodes.g[after.square];
  const h = trace.nodes.h?.[after.square] ?? 0;
  switch (trace.strategy) {
    case "breadth-first":
      return `${capitalised(place)} leaves the queue. It is ${counted(g, "move")} from the start.`;
    case "a-star":
      return `${capitalised(place)} has the least f: ${counted(g, "move")} made + ${numeral(h)} estimated = ${numeral(g + h)}.`;
    case "greedy":
      return `${capitalised(place)} looks nearest to the end: ${counted(h, "move")}, if there were no walls.`;
    case "depth-first": {
      const way = lookAt(trace, after.looks - 1).direction.name;
      return `From ${placeOf(before.square, trace.columns)}, ${way} is the first new way: on to ${place}.`;
    }
  }
}

function conclusion({ trace, film: { beside, length }, after, time }: MazeFrame): Sentence {
  const searched = counted(after.visits, "square");
  const result = ({ route }: MazeTrace) => counted(route.length - 1, "move");
  if (trace.route.length === 0)
    return ["No route.", `The search has reached ${searched}, and the end lies outside them.`];
  if (!beside)
    return [
      `${result(trace)}.`,
      "Each square knows where it was reached from, so the route grows back from the end.",
    ];
  const own = nameOf(trace.strategy);
  const other = nameOf(beside.strategy);
  if (time.position <= length - 1)
    return [`${own} is done.`, `It searched ${searched}. ${other} goes on.`];
  const theirs = numeral(tallyAfter(beside, beside.steps.length).visits);
  return [
    "Both are done.",
    `${own} searched ${searched} for a route of ${result(trace)}. ${other} searched ${theirs} for one of ${result(beside)}.`,
  ];
}

export function describeSquare({ trace, step, verdict }: MazeFrame, square: number): string {
  const tile = tileAt(trace, square);
  if (tile === "wall") return "Wall";
  if (square === trace.start) return "The start";
  const waits = isWaiting(trace, square, step);
  if (!waits && !isVisited(trace, square, step)) {
    const status = verdict > 0 && trace.route.length === 0 ? "out of reach" : "not searched";
    return `${tile === "goal" ? "The end" : "Floor"}, ${status}`;
  }
  const g = costTo(trace, square, step);
  const h = trace.nodes.h?.[square];
  const status = waits ? "Waiting" : tile === "goal" ? "The end" : "Done";
  return `${status}, ${counted(g, "move")} from the start${h ? `, about ${numeral(h)} to go` : ""}`;
}
