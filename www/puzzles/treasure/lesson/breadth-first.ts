import { spelledOut } from "../../../base/words.ts";
import type { VisitFrame } from "../../../visits/film.ts";
import { parentOf, tileAt } from "../../../visits/steps.ts";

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

/** The lines that the visit of a square runs, and last the one to look at. */
export function breadthFirstLines({ trace, after }: VisitFrame, waiting: Uint32Array): Line[] {
  if (after.visits === 0) return ["start"];
  const hasQueued =
    waiting.length > 0 && parentOf(trace, waiting[waiting.length - 1]) === after.square;
  const lines: Line[] = ["more", "loop", "open", "take"];
  if (hasQueued) lines.push("queue");
  if (tileAt(trace, after.square) === "goal") lines.push("report");
  return lines;
}
