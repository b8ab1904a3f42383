// One sentence for each step, and one for each square.

import type { DoorTrace, Route } from "#core";
import {
  capitalised,
  counted,
  directionName,
  numeral,
  placeOf,
  type Sentence,
} from "../../../base/words.ts";
import { outOf } from "../../../player/film.ts";
import { pushesWithin } from "../../../walks/route.ts";
import type { DoorFrame } from "./film.ts";
import { blockingDoorsOf, firstStateAt, pushInto } from "./states.ts";
import type { Wave } from "./waves.ts";

/** More doors than this are only counted. */
export const MOST_NAMED = 5;

export const RULED_OUT = "A faster search has shown that none of the other states reaches E.";

export function rotationOf(spin: number): string {
  return spin > 0 ? "clockwise" : "counter-clockwise";
}

/** "door 2", "doors 1, 2 and 5", or just how many. Doors count from 0 here. */
export function doorNames(doors: number[]): string {
  const numbers = [...new Set(doors)].sort((a, b) => a - b).map((door) => `${door + 1}`);
  if (numbers.length > MOST_NAMED) return `${numbers.length} doors`;
  return `door${numbers.length > 1 ? "s" : ""} ${new Intl.ListFormat("en-GB").format(numbers)}`;
}

export function describe(frame: DoorFrame): Sentence {
  const { trace, moment, walk } = frame;
  const { states, maze } = trace;
  switch (moment.kind) {
    case "start":
      return ["Ready.", "Walking is free, and each push of a door is one turn."];
    case "wave":
      return waveSentence(trace, moment.wave, moment.tried);
    case "state": {
      const { state } = moment;
      const turns = states.turns[state];
      const opened = states.newSquares[state];
      const lead = `State ${numeral(state + 1)}, ${counted(turns, "turn")}.`;
      if (state === 0)
        return [lead, `The walker reaches ${counted(opened, "square")} without a push.`];
      const { door, spin } = pushInto(trace, state);
      const gain = opened > 0 ? counted(opened, "new square") : "no new square";
      const end = firstStateAt(trace, maze.end) === state ? ", with E" : "";
      const from = `From state ${numeral(states.parent[state] + 1)}`;
      return [lead, `${from}, pushing door ${door + 1} ${rotationOf(spin)} opens ${gain}${end}.`];
    }
    case "verdict":
      return verdict(trace);
    case "move":
      return walk ? moveSentence(frame, walk.route, moment.move) : ["", ""];
  }
}

function waveSentence(trace: DoorTrace, wave: Wave, tried: number): Sentence {
  const { turns, openers, newSquares } = wave;
  if (turns === 0)
    return ["Before any turn.", `The walker reaches ${counted(newSquares, "square")} for free.`];
  if (newSquares === 0) return [`Turn ${turns}:`, `${counted(tried, "state")}, nothing new.`];
  const names = doorNames(openers.map((state) => pushInto(trace, state).door));
  const gain = counted(newSquares, "new square");
  return [`After ${counted(turns, "turn")}.`, `Pushing ${names} opens ${gain}.`];
}

/** Why there is no route, where a few doors are the reason. */
export function blockage(trace: DoorTrace): Sentence | undefined {
  const doors = blockingDoorsOf(trace);
  if (!doors) return undefined;
  const verb = doors.length > 1 ? "rule" : "rules";
  return [
    `${capitalised(doorNames(doors))} alone ${verb} out every route.`,
    "There would be no route even if all the other doors were taken away.",
  ];
}

function verdict(trace: DoorTrace): Sentence {
  const { ending, route, isUnproven } = trace;
  const { tried, turns } = trace.states;
  const blocked = blockage(trace);
  if (blocked) return ["No route.", blocked[0]];
  if (ending === "reached") {
    const lead = `E takes ${counted(turns[tried - 1], "turn")}.`;
    return [lead, "The doors go back to how they stood, and the route begins."];
  }
  if (ending === "exhausted") {
    const all = `All ${numeral(tried)} states were tried, and none reaches E.`;
    return ["No route.", tried > 1 ? all : "No door can be pushed, and E is out of reach."];
  }
  const lead = `The animation ends after ${counted(tried, "state")}.`;
  if (route && isUnproven) return [lead, "The route is the best that was found in time."];
  if (route) return [lead, "A faster search has found the route."];
  if (!isUnproven) return [lead, RULED_OUT];
  return [lead, "The rest of the search is not shown."];
}

function moveSentence(frame: DoorFrame, route: Route, move: number): Sentence {
  const { maze, isUnproven } = frame.trace;
  const from = route.squares[move - 1];
  const to = route.squares[move];
  const pushes = pushesWithin(route, move);
  const all = route.pushMoves.length;
  const isThere = move === route.letters.length;
  if (route.pushMoves[pushes - 1] === move) {
    const push = `door ${route.pushes.door[pushes - 1] + 1} ${rotationOf(route.pushes.spin[pushes - 1])}`;
    const rest = `From ${placeOf(from, maze.columns)} the walker pushes ${push}${isThere ? ", and stands on E" : ""}.`;
    return [`Turn ${outOf(frame, pushes, all)}.`, rest];
  }
  if (isThere) {
    const name = isUnproven ? "The best route that was found" : "The route";
    return ["At E.", `${name} takes ${counted(all, "turn")} and ${counted(move, "move")}.`];
  }
  const direction = directionName(route.letters[move - 1]);
  const lead = `Move ${outOf(frame, move, route.letters.length)}.`;
  return [lead, `The walker steps ${direction} to ${placeOf(to, maze.columns)}.`];
}

export function describeSquare({ trace, flood }: DoorFrame, square: number): string {
  const door = trace.maze.pivots.indexOf(square);
  const state = firstStateAt(trace, square);
  if (trace.maze.walls[square]) return "Wall";
  if (door >= 0) return `The pivot of door ${door + 1}`;
  if (state >= 0 && state < flood.end) {
    return `Takes ${counted(trace.states.turns[state], "turn")}, first in state ${numeral(state + 1)}`;
  }
  if (flood.end < trace.states.tried) return "Not reached yet";
  const why = {
    reached: "Not reached before E",
    exhausted: "Out of reach",
    cutShort: "Not searched: the animation ends first",
  };
  return why[trace.ending];
}
