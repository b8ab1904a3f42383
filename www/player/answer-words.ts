import type { GaveUp } from "#core";
import { counted, numeral } from "../base/words.ts";
import type { Outcome } from "./answer-guard.ts";
import type { Player } from "./player.ts";

export function answerText({ answer, puzzle }: Outcome, { puzzles }: Player): string {
  if ("solved" in answer) return puzzles[puzzle].answerText(answer.solved);
  if ("gaveUp" in answer) return boundsText(answer.gaveUp);
  return "No answer";
}

function boundsText({ atLeast, atMost }: GaveUp): string {
  if (atMost === undefined) return `Gave up: at least ${counted(atLeast, "turn")}`;
  const least = numeral(atLeast);
  const most = counted(atMost, "turn");
  if (atMost === atLeast) return most;
  return atMost === atLeast + 1 ? `${least} or ${most}` : `between ${least} and ${most}`;
}

/** True if the answer is the one that the text states, if both exist. */
export function agrees({ answer, stated }: Outcome): boolean | undefined {
  return "solved" in answer && stated !== null ? answer.solved === stated : undefined;
}
