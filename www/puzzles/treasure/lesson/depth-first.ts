import { USUAL_ORDER } from "#codes";
import { spelledOut } from "../../../base/words.ts";
import type { Notes } from "../../../player/notes.ts";
import type { VisitFrame } from "../../../visits/film.ts";
import { kindOf } from "../../../visits/steps.ts";
import { waitingIn } from "../../../visits/waiting.ts";

export function depthFirstCode(order: string) {
  return {
    call: "dfs(square):",
    report: "  if it is a treasure: report it",
    mark: "  mark it",
    loop: `  for ${spelledOut(order)}:`,
    inside: "    if that one is inside the map",
    open: "    and is open and not marked:",
    descend: "      dfs(that one)",
    back: "  return",
  };
}

type Line = keyof ReturnType<typeof depthFirstCode>;

/** The line of pseudo-code that a frame's sentence is about. */
export function depthFirstLine({ trace, step, look }: VisitFrame): Line {
  if (look) return look.sight === "outside" ? "inside" : "open";
  if (step <= 1) return step === 0 ? "call" : "mark";
  return ({ enter: "descend", find: "report", back: "back" } as const)[kindOf(trace, step)];
}

/** The notes on the exercise's own search. */
export function notes(frame: VisitFrame, isRushing: boolean): Notes {
  // When steps go by too fast to follow, a lit line that moved would only flicker.
  const line = isRushing ? "loop" : depthFirstLine(frame);
  return { code: depthFirstCode(USUAL_ORDER), line, waiting: waitingIn(frame) };
}
