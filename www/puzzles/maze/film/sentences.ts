// One sentence for each step, and one for each square.

import type { MazeTrace, Strategy } from "#core";
import {
  capitalised,
  counted,
  directionName,
  numeral,
  placeOf,
  rounded,
  type Sentence,
} from "../../../base/words.ts";
import { outOf } from "../../../player/film.ts";
import { costTo, isVisited, isWaiting, tileAt } from "../../../visits/nodes.ts";
import { kindOf, lookAt } from "../../../visits/steps.ts";
import type { Walk } from "../../../walks/route.ts";
import { rulesOn, stateInWords } from "../rules/index.ts";
import { kindAt } from "../rules/rule.ts";
import { type MazeFrame, statesIn } from "./film.ts";
import { amountOf, isFromTheEnd, nounOf, routeCost, stateName } from "./words.ts";

const IDEAS: Record<Strategy, string> = {
  "breadth-first": "Breadth-first search takes the square that has waited longest.",
  dijkstra: "Dijkstra’s search takes the square with the least g, its cost from the start.",
  "a-star":
    "A* takes the square with the least f. That is g, its cost so far, plus h, an estimate of the rest.",
  bidirectional: "Bidirectional search spreads from both ends in turn, until they meet.",
  "jump-point":
    "Jump-point search is A* that skips along straight lines, and stops only at corners.",
  greedy: "Greedy search takes the square that looks nearest to the end.",
  "depth-first": "Depth-first search goes on as far as it can: down, right, up or left.",
};

const ideaOf = (trace: MazeTrace) => IDEAS[trace.strategy].replace("square", nounOf(trace));

export function describe(frame: MazeFrame, isRushing: boolean): Sentence {
  const { trace, film, step, before, after, verdict, walk } = frame;
  if (walk && frame.time.position < film.length) return walking(frame, walk);
  if (verdict > 0) return conclusion(frame);
  if (step === 0) return ["Ready.", ideaOf(trace)];
  const noun = nounOf(trace);
  const lead = `${capitalised(noun)} ${outOf(frame, after.visits, film.total.visits)}.`;
  if (isRushing) return [lead, ideaOf(trace)];
  const place = stateName(film, after.state);
  if (kindOf(trace, step) === "back") {
    const from = `There is no new square beside ${stateName(film, before.state)}`;
    return [
      "Back.",
      after.depth > 0 ? `${from}, so the search goes back to ${place}.` : `${from}, the start.`,
    ];
  }
  const news = isAtTheGoal(frame) ? ` This is the ${trace.goal === "end" ? "end" : "goal"}.` : "";
  return [lead, (step === 1 ? `The search starts at ${place}.` : visit(frame, place)) + news];
}

/** True if the state that a step visits ends the search. */
export function isAtTheGoal({ trace, film, step, after }: MazeFrame): boolean {
  if (!trace.layered) return tileAt(trace, after.square) === "goal";
  const endsOnAVisit = trace.strategy !== "bidirectional" && !trace.layered.isCut;
  return endsOnAVisit && step === film.searchSteps && trace.route.length > 0;
}

function visit({ trace, film, before, after }: MazeFrame, place: string): string {
  const g = rounded(trace.nodes.g[after.state]);
  const h = rounded(trace.nodes.h?.[after.state] ?? 0);
  const it = capitalised(place);
  const isByCost = trace.measure === "cost";
  const away = (end: string) =>
    isByCost
      ? `It costs ${numeral(g)} from the ${end}.`
      : `It is ${amountOf(g, trace.measure)} from the ${end}.`;
  switch (trace.strategy) {
    case "breadth-first":
      return `${it} has waited longest, so it leaves the queue. ${away("start")}`;
    case "dijkstra":
      return `${it} has the least g. ${away("start")}`;
    case "bidirectional":
      return `${it} has the least g on its side. ${away(isFromTheEnd(trace, after.state) ? "end" : "start")}`;
    case "a-star":
    case "jump-point": {
      const soFar = isByCost ? `${numeral(g)} so far` : `${amountOf(g, trace.measure)} made`;
      return `${it} has the least f: ${soFar} + ${numeral(h)} estimated = ${numeral(rounded(g + h))}.`;
    }
    case "greedy":
      return `${it} looks nearest to the end, with h = ${numeral(h)}.`;
    case "depth-first": {
      const way = trace.layered ? "this" : lookAt(trace, after.looks - 1).direction.name;
      return `From ${stateName(film, before.state)}, ${way} is the first way to a new square, so the search goes to ${place}.`;
    }
  }
}

/** It speaks of what a state holds only where that has just changed. */
function walking(frame: MazeFrame, { route, moves }: Walk): Sentence {
  const { trace, film } = frame;
  const move = Math.ceil(moves);
  const [before, after] = [move - 1, move].map((moves) => {
    const memory = film.layers.memoryAfter(route.stops, moves);
    return memory && stateInWords(trace, memory);
  });
  const place = moveInWords(trace, route, move);
  const soFar = amountOf(rounded(route.stops?.costs[move] ?? move), trace.measure);
  const news = after === before ? "" : ` Now: ${after}.`;
  return [
    `Move ${outOf(frame, move, route.squares.length - 1)}.`,
    `${place}: ${soFar} so far.${news}`,
  ];
}

/** The end of a slide or of a jump may be out of sight, so it is not named. */
function moveInWords(trace: MazeTrace, route: Walk["route"], move: number): string {
  const square = route.squares[move];
  if (route.stops?.entered[move] !== square)
    return `Through portal ${kindAt(trace, square)?.symbol}`;
  if (trace.rules.moves === "slide")
    return `A slide ${directionName(trace.layered?.walk?.letters[move - 1] ?? "")}`;
  return `To ${placeOf(square, trace.columns)}`;
}

function conclusion({ trace, after }: MazeFrame): Sentence {
  const searched = counted(after.visits, nounOf(trace));
  const result = (of: MazeTrace) => amountOf(routeCost(of), of.measure);
  const recordEnds = `The animation ends after ${searched}`;
  if (trace.layered?.hasGivenUp)
    return ["Too many states.", `${recordEnds}, and the search gave up later.`];
  if (trace.layered?.isCut) {
    const lead = trace.route.length > 0 ? `${capitalised(result(trace))}.` : "No route.";
    return [lead, `${recordEnds}. The search went on, and found the answer.`];
  }
  if (trace.route.length === 0) return ["No route.", whyThereIsNone(trace, searched)];
  return [`${capitalised(result(trace))}.`, howTheRouteIsKnown(trace)];
}

function whyThereIsNone(trace: MazeTrace, searched: string): string {
  if (trace.strategy === "bidirectional")
    return "One side’s queue is empty, and the two have not met.";
  if (trace.strategy === "jump-point")
    return "The queue is empty, and no leap has come to the end.";
  return `The search has reached ${searched}, and the ${trace.goal === "end" ? "end" : "goal"} is not one of them.`;
}

function howTheRouteIsKnown(trace: MazeTrace): string {
  if (trace.strategy === "bidirectional")
    return "The two searches have met, and no other route could cost less.";
  return `Each ${nounOf(trace)} remembers where it was reached from. Following that back from the end gives the route.`;
}

export function describeSquare(frame: MazeFrame, square: number): string {
  const { trace, step, verdict } = frame;
  const tile = tileAt(trace, square);
  const state = statesIn(frame)(square);
  const waits = isWaiting(trace, state, step);
  const isReached = waits || isVisited(trace, state, step);
  if (tile === "wall" && !(isReached && trace.layered)) return "Wall";
  if (square === trace.start) return "The start";
  const [thing] = rulesOn(trace).flatMap((rule) => rule.square?.(trace, square) ?? []);
  const name = tile === "goal" ? "The end" : tile === "wall" ? "A broken wall" : thing;
  if (!isReached) {
    const skips = ["jump-point", "bidirectional"].includes(trace.strategy) || trace.layered?.isCut;
    const isOutOfReach = verdict > 0 && trace.route.length === 0 && !skips;
    return `${name ?? "Floor"}, ${isOutOfReach ? "out of reach" : "not searched"}`;
  }
  const g = amountOf(rounded(costTo(trace, state, step)), trace.measure);
  const h = trace.nodes.h?.[state];
  const status = waits ? (thing ? `${thing}. Waiting` : "Waiting") : (name ?? "Done");
  const side = isFromTheEnd(trace, state) ? "end" : "start";
  return `${status}, ${g} from the ${side}${h ? `, about ${numeral(rounded(h))} to go` : ""}`;
}
