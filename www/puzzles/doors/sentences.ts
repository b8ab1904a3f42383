// One sentence for each step, and one for each square.

import type { DoorTrace, Route } from "#full";
import {
  capitalised,
  counted,
  directionName,
  doorNames,
  numeral,
  placeOf,
  rotationOf,
  type Sentence,
} from "../../base/words.ts";
import type { Frame } from "../index.ts";
import type { TreasureFrame } from "../treasure/film.ts";
import { kindOf, lookAt, tallyAfter, tileAt } from "../treasure/steps.ts";
import type { DoorFrame } from "./film.ts";
import { pushesWithin } from "./motion.ts";
import { firstStateAt, pushInto } from "./states.ts";
import type { Wave } from "./waves.ts";

export function sentenceFor(frame: Frame, isRushing: boolean): Sentence {
  return frame.puzzle === "doors" ? doorSentence(frame) : treasureSentence(frame, isRushing);
}

function doorSentence({ trace, moment, walk }: DoorFrame): Sentence {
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

const SIGHT_WORDS = { outside: "outside", wall: "a wall", seen: "seen", open: "open" };

function treasureSentence(
  { trace, film, step, before, after, look }: TreasureFrame,
  isRushing: boolean,
): Sentence {
  const place = (square: number) => placeOf(square, trace.columns);
  const lead = `Square ${numeral(after.visits)} of ${numeral(film.total.visits)}.`;
  if (isRushing)
    return [
      lead,
      `${counted(after.finds, "treasure")} so far. The call stack is ${numeral(after.depth)} deep.`,
    ];
  if (look) {
    const verdict = look.sight === "open" ? "so the search descends" : "so it is skipped";
    return [
      `${capitalised(look.direction.name)}?`,
      `From ${place(after.square)} that is ${SIGHT_WORDS[look.sight]}, ${verdict}.`,
    ];
  }
  if (step === 0) return ["Ready.", "The hamster tries down, right, up and left, in that order."];
  if (step === 1) return [lead, `The search starts at ${place(trace.start)}.`];
  if (step === trace.steps.length) {
    return [
      "Done.",
      `The search visited ${counted(after.visits, "square")} and found ${counted(after.finds, "treasure")}.`,
    ];
  }
  const kind = kindOf(trace, step);
  if (kind === "find")
    return [`Treasure ${numeral(after.finds)}!`, `It lies at ${place(after.square)}.`];
  if (kind === "back") return ["Back.", `Nothing is left to try at ${place(before.square)}.`];
  const looks = Array.from({ length: after.looks - before.looks }, (_, index) => {
    const { direction, sight } = lookAt(trace, before.looks + index);
    return `${direction.name} is ${SIGHT_WORDS[sight]}`;
  });
  return [lead, `At ${place(before.square)}: ${looks.join(", ")}.`];
}

/** What the search knows of a square at this moment. */
export function factsAbout(frame: Frame, square: number): string {
  return frame.puzzle === "doors" ? doorFacts(frame, square) : treasureFacts(frame, square);
}

function doorFacts({ trace, flood }: DoorFrame, square: number): string {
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

function treasureFacts({ trace, step }: TreasureFrame, square: number): string {
  const [tile, entered] = [tileAt(trace, square), trace.entered[square]];
  if (tile === "wall") return "Wall";
  if (entered === 0 || entered > step) {
    const status = step === trace.steps.length ? "out of reach" : "not visited yet";
    return `${tile === "treasure" ? "A treasure" : "Floor"}, ${status}`;
  }
  const { visits, depth, finds } = tallyAfter(trace, entered);
  const status =
    trace.left[square] > step ? `on the call stack, ${numeral(depth)} deep` : "finished";
  return `${tile === "treasure" ? `Treasure ${numeral(finds + 1)}, square` : "Square"} ${numeral(visits)}, ${status}`;
}
