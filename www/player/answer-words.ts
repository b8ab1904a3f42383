import type { Summary } from "#core";
import { counted } from "../base/words.ts";
import type { Player } from "./player.ts";

export function answerText({ answer, puzzle }: Summary, { puzzles }: Player): string {
  if ("solved" in answer) return puzzles[puzzle].answerText(answer.solved);
  if ("gaveUp" in answer) return `Gave up: at least ${counted(answer.gaveUp.atLeast, "turn")}`;
  return "No answer";
}

/** Whether the answer is the one that the text states, if both exist. */
export function agrees({ answer, stated }: Summary): boolean | undefined {
  return "solved" in answer && stated !== null ? answer.solved === stated : undefined;
}
