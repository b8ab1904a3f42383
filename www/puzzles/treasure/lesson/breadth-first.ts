import { spelledOut } from "../../../base/words.ts";
import type { VisitFrame } from "../../../visits/film.ts";
import { queuesAny, tileAt } from "../../../visits/nodes.ts";

export function breadthFirstCode(order: string) {
  return {
    start: "mark the start, and queue it",
    more: "while the queue has a square:",
    take: "  take the oldest",
    report: "  if it is a treasure: report it",
    loop: `  for ${spelledOut(order)}:`,
    open: "    if that one is open, unmarked:",
    queue: "      mark it, and queue it",
  };
}

type Line = keyof ReturnType<typeof breadthFirstCode>;

/** The lines of pseudo-code that the visit of a square runs. The last is the one to look at. */
export function breadthFirstLines({ trace, step, after }: VisitFrame): Line[] {
  if (after.visits === 0) return ["start"];
  const lines: Line[] = ["more", "loop", "open", "take"];
  if (queuesAny(trace, after.square, step)) lines.push("queue");
  if (tileAt(trace, after.square) === "goal") lines.push("report");
  return lines;
}
