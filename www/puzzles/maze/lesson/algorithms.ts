// Each search's pseudo-code, and the line that a step runs.

import { USUAL_ORDER } from "#codes";
import type { MazeTrace } from "#core";
import { spelledOut } from "../../../base/words.ts";
import { kindOf } from "../../../visits/steps.ts";
import type { MazeFrame } from "../film/film.ts";
import { isAtTheGoal } from "../film/sentences.ts";
import { nounOf } from "../film/words.ts";

type Code = Record<string, string>;

const withQueue = (take: string, queue: Code): Code => ({
  start: "queue the start",
  more: "while the queue has a square:",
  take: `  take the ${take}`,
  done: "  if it is the end: done",
  loop: "  for each open neighbour:",
  ...queue,
  none: "no route",
});

const IF_NEW = { queue: "    if it is new: queue it" };
const IF_CHEAPER = {
  test: "    if it is new, or now cheaper:",
  queue: "      set its g, and queue it",
};

function codeOnSquares({ strategy, layered }: MazeTrace): Code {
  switch (strategy) {
    case "breadth-first":
      return withQueue("oldest", IF_NEW);
    case "greedy":
      return withQueue("one with least h", IF_NEW);
    case "dijkstra":
      return withQueue("one with least g", IF_CHEAPER);
    case "a-star":
      return withQueue("one with least g + h", IF_CHEAPER);
    case "jump-point":
      return withQueue("one with least g + h", {
        loop: "  for each useful direction:",
        leap: "    leap to a corner or the end",
        ...IF_CHEAPER,
      });
    case "bidirectional":
      return {
        start: "queue the start, and the end",
        more: "while a cheaper route may exist:",
        take: "  switch sides; take its least g",
        loop: "  for each open neighbour:",
        ...IF_CHEAPER,
        meet: "      if the sides meet: note it",
        done: "take the cheapest meeting",
        none: "if they never met: no route",
      };
    case "depth-first":
      return {
        start: "dfs(square):",
        take: "  mark it",
        done: "  if it is the end: done",
        loop: `  for ${layered ? "each move" : spelledOut(USUAL_ORDER)}:`,
        test: "    if it is open and not marked:",
        queue: "      dfs(that one)",
        back: "  return",
        none: "if dfs(start) returns: no route",
      };
  }
}

/** Where a square has several states, the code is the same, and only its words change. */
export function codeOf(trace: MazeTrace): Code {
  const code = codeOnSquares(trace);
  if (nounOf(trace) === "square") return code;
  const reworded = (line: string) =>
    line
      .replace("square", "state")
      .replace("the end", "a goal")
      .replace("open neighbour", "next state");
  return Object.fromEntries(Object.entries(code).map(([name, line]) => [name, reworded(line)]));
}

/** The line of pseudo-code that a frame's sentence is about. */
export function lineOf(frame: MazeFrame): string {
  const { trace, film, step, verdict } = frame;
  if (verdict > 0 && trace.layered?.isCut) return film.hasQueue ? "more" : "loop";
  if (verdict > 0) return trace.route.length > 0 ? "done" : "none";
  if (step === 0) return "start";
  if (kindOf(trace, step) === "back") return "back";
  if (isAtTheGoal(frame)) return "done";
  return film.hasQueue || step === 1 ? "take" : "queue";
}
