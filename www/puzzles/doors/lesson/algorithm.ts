import type { DoorFrame } from "../film/film.ts";
import { firstStateAt, knownAfter } from "../film/states.ts";

export const CODE = {
  start: "queue the first state",
  take: "take the oldest state:",
  flood: "  walk all of its region",
  found: "  if it holds E: done",
  doors: "  for each door in reach:",
  push: "    push; queue the state if new",
  none: "if none is left: no route",
  route: "the chain of pushes is the route",
};

/** The lines of pseudo-code that a step runs. The last is the one to look at. */
export function linesOf({ trace, moment }: DoorFrame): (keyof typeof CODE)[] {
  switch (moment.kind) {
    case "start":
      return ["start"];
    case "wave":
      return ["take", "doors", "push", "flood"];
    case "state": {
      const { state } = moment;
      if (firstStateAt(trace, trace.maze.end) === state) return ["take", "flood", "found"];
      const hasQueued = knownAfter(trace, state) > knownAfter(trace, state - 1);
      return hasQueued
        ? ["take", "flood", "found", "doors", "push"]
        : ["take", "flood", "found", "doors"];
    }
    case "verdict":
      return [({ reached: "found", exhausted: "none", cutShort: "take" } as const)[trace.ending]];
    case "move":
      return ["route"];
  }
}
