import { useFrame } from "../../../player/ui/context.ts";
import { PseudoCode } from "../../../widgets/pseudo-code.tsx";
import type { DoorFilm, DoorFrame } from "../film.ts";
import { firstStateAt } from "../states.ts";

const LINES = {
  start: "queue the first state",
  take: "take the oldest state:",
  flood: "  flood its region",
  found: "  if it holds E: done",
  doors: "  for each door in reach:",
  push: "    push; queue the state if new",
  none: "if none is left: no route",
  route: "the chain of pushes is the route",
};

export function lineOf({ trace, moment, flood, swings }: DoorFrame): keyof typeof LINES {
  switch (moment.kind) {
    case "start":
      return "start";
    case "wave":
      return moment.wave.openers.length === 0 ? "doors" : swings.length > 0 ? "push" : "flood";
    case "state":
      if (flood.share < 1) return flood.share > 0 ? "flood" : "take";
      if (firstStateAt(trace, trace.maze.end) === moment.state) return "found";
      return trace.states.parent.includes(moment.state) ? "push" : "doors";
    case "verdict":
      return ({ reached: "found", exhausted: "none", cutShort: "take" } as const)[trace.ending];
    case "move":
      return "route";
  }
}

export function Algorithm({ film }: { film: DoorFilm }) {
  return <PseudoCode lines={LINES} lit={useFrame(film, lineOf)} />;
}
