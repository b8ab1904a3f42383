import { spelledOut } from "../../../base/words.ts";
import type { VisitFrame } from "../../../visits/film.ts";
import { kindOf } from "../../../visits/steps.ts";

export function breadthFirstCode(order: string) {
  return {
    start: "mark the start, and queue it",
    more: "while the queue has a square:",
    take: "  take the oldest",
    report: "  if it is a treasure: report it",
    loop: `  for ${spelledOut(order)}:`,
    open: "    if it is open and not marked:",
    queue: "      mark it, and queue it",
  };
}

type Line = keyof ReturnType<typeof breadthFirstCode>;

export function breadthFirstLine({ trace, step }: VisitFrame): Line {
  if (step === 0) return "start";
  return kindOf(trace, step) === "find" ? "report" : "take";
}
