// Each search's pseudo-code, and the lines that a step runs.

import { USUAL_ORDER } from "#codes";
import type { Strategy } from "#core";
import { spelledOut } from "../../../base/words.ts";
import { queuesAny, tileAt } from "../../../visits/nodes.ts";
import { kindOf } from "../../../visits/steps.ts";
import type { MazeFrame } from "../film/film.ts";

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

export function codeOf(strategy: Strategy): Code {
  switch (strategy) {
    case "breadth-first":
      return withQueue("oldest", IF_NEW);
    case "greedy":
      return withQueue("one with least h", IF_NEW);
    case "a-star":
      return withQueue("one with least g + h", {
        test: "    if it is new, or its g falls:",
        queue: "      set its g, and queue it",
      });
    case "depth-first":
      return {
        start: "dfs(square):",
        take: "  mark it",
        done: "  if it is the end: done",
        loop: `  for ${spelledOut(USUAL_ORDER)}:`,
        test: "    if that one is open, unmarked:",
        queue: "      dfs(that one)",
        back: "  return",
        none: "if dfs(start) returns: no route",
      };
  }
}

/** The lines of pseudo-code that a step runs. The last is the one to look at. */
export function linesOf({ trace, film, step, after, verdict }: MazeFrame): string[] {
  if (verdict > 0) return trace.route.length > 0 ? ["done"] : ["more", "none"];
  if (step === 0) return ["start"];
  if (kindOf(trace, step) === "back") return ["loop", "test", "back"];
  const isEnd = tileAt(trace, after.square) === "goal";
  const last = isEnd ? ["take", "done"] : ["done", "take"];
  if (!film.hasQueue) return [...(step > 1 ? ["loop", "test", "queue"] : []), "start", ...last];
  if (isEnd) return ["more", ...last];
  const hasQueued = queuesAny(trace, after.square, step);
  return ["more", "loop", "test", ...(hasQueued ? ["queue"] : []), ...last];
}
