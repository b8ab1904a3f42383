import { numeral } from "../../../base/words.ts";
import type { Notes, WaitingList } from "../../../player/notes.ts";
import type { DoorFrame } from "../film/film.ts";
import { firstStateAt, knownAfter, pushInto } from "../film/states.ts";

const CODE = {
  start: "queue the first state",
  take: "take the oldest state:",
  flood: "  walk wherever no door is pushed",
  found: "  if that reaches E: done",
  doors: "  for each door in reach:",
  push: "    push; queue the state if new",
  none: "if none is left: no route",
  route: "follow the pushes from S to E",
};

export function notes(frame: DoorFrame): Notes {
  return { code: CODE, line: lineOf(frame), waiting: queueIn(frame) };
}

/** The line of pseudo-code that a frame's sentence is about. */
function lineOf({ trace, moment }: DoorFrame): keyof typeof CODE {
  switch (moment.kind) {
    case "start":
      return "start";
    case "wave":
      return "flood";
    case "state":
      return firstStateAt(trace, trace.maze.end) === moment.state ? "found" : "flood";
    case "verdict":
      return ({ reached: "found", exhausted: "none", cutShort: "take" } as const)[trace.ending];
    case "move":
      return "route";
  }
}

function queueIn({ trace, step }: DoorFrame): WaitingList {
  const { states } = trace;
  const first = Math.min(step, states.tried);
  const count = knownAfter(trace, first - 1) - first;
  const row = (index: number) => {
    const state = first + index;
    const { door, spin } = pushInto(trace, state);
    const push = [numeral(states.parent[state] + 1), `${door + 1} ${spin > 0 ? "↻" : "↺"}`];
    return {
      cells: [
        `State ${numeral(state + 1)}`,
        ...(state > 0 ? push : ["", ""]),
        `${states.turns[state]}`,
      ],
    };
  };
  const columns = ["state", "from", "door", "turns"];
  return { title: "Queue", size: `${numeral(count)} waiting`, columns, count, row };
}
