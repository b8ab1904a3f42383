// One sentence for each step, and one for each square.

import type { DoorTrace, Route } from "#core";
import { counted, directionName, numeral, placeOf, type Sentence } from "../../base/words.ts";
import type { DoorFrame } from "./film.ts";
import { pushesWithin } from "./motion.ts";
import { firstStateAt, pushInto } from "./states.ts";
import type { Wave } from "./waves.ts";

export function rotationOf(spin: number): string {
  return spin > 0 ? "clockwise" : "counter-clockwise";
}

/** "door 2", "doors 1, 2 and 5", or just how many. Doors count from 0 here. */
export function doorNames(doors: number[]): string {
  const numbers = [...new Set(doors)].sort((a, b) => a - b).map((door) => `${door + 1}`);
  if (numbers.length > 5) return `${numbers.length} doors`;
  return `door${numbers.length > 1 ? "s" : ""} ${new Intl.ListFormat("en-GB").format(numbers)}`;
}

export function describe({ trace, moment, walk }: DoorFrame): Sentence {
  const { states, maze } = trace;
  switch (moment.kind) {
    case "start":
      return ["Ready.", "Walking is free, and each push of a door is one turn."];
    case "wave":
      return waveSentence(trace, moment.wave, moment.tried);
    case "state": {
      const { state } = moment;
      const [turns, opened] = [states.turns[state], states.newSquares[state]];
      const lead = `State ${numeral(state + 1)}, ${counted(turns, "turn")}.`;
      if (state === 0)
        return [lead, `The walker reaches ${counted(opened, "square")} without a push.`];
      const { door, spin } = pushInto(trace, state);
      const gain = opened > 0 ? counted(opened, "new square") : "nothing new";
      const end = firstStateAt(trace, maze.end) === state ? ", with E" : "";
      const from = `From state ${numeral(states.parent[state] + 1)}`;
      return [lead, `${from}, pushing door ${door + 1} ${rotationOf(spin)} opens ${gain}${end}.`];
    }
    case "verdict":
      return verdict(trace);
    case "move":
      return walk ? moveSentence(trace, walk.route, moment.move) : ["", ""];
  }
}

function waveSentence(
  trace: DoorTrace,
  { turns, openers, newSquares }: Wave,
  tried: number,
): Sentence {
  if (turns === 0)
    return ["Before any turn.", `The walker reaches ${counted(newSquares, "square")} for free.`];
  if (newSquares === 0) return [`Turn ${turns}:`, `${counted(tried, "state")}, nothing new.`];
  const names = doorNames(openers.map((state) => pushInto(trace, state).door));
  return [
    `After ${counted(turns, "turn")}.`,
    `Pushing ${names} opens ${counted(newSquares, "new square")}.`,
  ];
}

function verdict({ states, ending, route }: DoorTrace): Sentence {
  const [count, turns] = [states.tried, states.turns[states.tried - 1]];
  switch (ending) {
    case "reached":
      return [
        `E takes ${counted(turns, "turn")}.`,
        "The doors go back to how they stood, and the route begins.",
      ];
    case "exhausted":
      return [
        "No route.",
        count > 1
          ? `All ${numeral(count)} states were tried, and none reaches E.`
          : "No door can be pushed, and E is out of reach.",
      ];
    case "cutShort": {
      const beyond = route
        ? "A faster search found the route beyond it."
        : "What lies beyond it is not searched here.";
      return [`The record ends after ${counted(count, "state")}.`, beyond];
    }
  }
}

function moveSentence({ maze }: DoorTrace, route: Route, move: number): Sentence {
  const [from, to] = [route.squares[move - 1], route.squares[move]];
  const [pushes, all] = [pushesWithin(route, move), route.pushMoves.length];
  const isThere = to === maze.end && move === route.squares.length - 1;
  if (route.pushMoves[pushes - 1] === move) {
    const push = `door ${route.pushes.door[pushes - 1] + 1} ${rotationOf(route.pushes.spin[pushes - 1])}`;
    const rest = `From ${placeOf(from, maze.columns)} the walker pushes ${push}${isThere ? ", and stands on E" : ""}.`;
    return [`Turn ${numeral(pushes)} of ${numeral(all)}.`, rest];
  }
  if (isThere)
    return ["At E.", `The route takes ${counted(all, "turn")} and ${counted(move, "move")}.`];
  const direction = directionName(route.letters[move - 1]);
  const lead = `Move ${numeral(move)} of ${numeral(route.squares.length - 1)}.`;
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
    cutShort: "Not searched: the record ends first",
  };
  return why[trace.ending];
}
