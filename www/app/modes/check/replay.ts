// A program's search beside the right one, both at the same number of visits or moves.

import type { Point, Replay } from "#core";
import { capitalised, numeral, type Sentence } from "../../../base/words.ts";
import type { Moment, Pace, Reel } from "../../../player/film.ts";
import type { TwoSearches } from "../../../player/puzzle-modes.ts";

const SECONDS = { step: 0.35, whole: 30, closeUp: 0.25 };

export interface ReplayReel extends Reel {
  replay: Replay;
  /** The position at which there is most to see: where the two searches part, or else the end. */
  differenceAt: number;
  headline: Sentence;
  at(position: number): Moment;
}

export function reelOf(searches: TwoSearches, replay: Replay): ReplayReel {
  const { firstDifference, mistake } = replay;
  const length = Math.max(1, searches.own.length, searches.right.length);
  const differenceAt = firstDifference?.step ?? length;
  return {
    replay,
    differenceAt,
    pace: paceOf(length, firstDifference?.step),
    headline: [
      `${mistake ? "The mistake" : "Your program"} beside the right search`,
      firstDifference
        ? `They first differ at ${searches.noun} ${numeral(differenceAt)}`
        : "They go the same way",
    ],
    at(position) {
      const step = Math.ceil(position);
      const own = searches.own.at(Math.min(position, searches.own.length));
      const right = searches.right.at(Math.min(position, searches.right.length));
      const titles: Sentence[] = [
        [mistake ? "With the mistake" : "Yours", own.score],
        ["Right", right.score],
      ];
      const difference = step === differenceAt ? firstDifference : null;
      const frame = {
        ...own.frame,
        missed: countedFromZero(difference?.expected),
        taken: countedFromZero(difference?.actual),
        other: { frame: right.frame, titles },
      };
      return { frame, sentence: describe(replay, searches.noun, step, differenceAt) };
    },
  };
}

function paceOf(length: number, markedStep: number | undefined): Pace {
  const seconds = Math.min(SECONDS.step, SECONDS.whole / length);
  return {
    length,
    chapters: [{ name: "Both searches", end: length }],
    markCount: markedStep === undefined ? 0 : 1,
    markAt: () => markedStep ?? length,
    endOf: (step) => step * seconds,
    closeUpSeconds: () => SECONDS.closeUp,
  };
}

function countedFromZero(point: Point | null | undefined) {
  return point ? { row: point.row - 1, column: point.column - 1 } : undefined;
}

function describe(replay: Replay, noun: string, step: number, differenceAt: number): Sentence {
  const { firstDifference, mistake, words } = replay;
  const lead = `${capitalised(noun)} ${numeral(step)}.`;
  if (step === 0) return ["Before the start.", "Play to see both."];
  if (step < differenceAt) return [lead, "So far they agree."];
  if (step > differenceAt)
    return [lead, `They first differed at ${noun} ${numeral(differenceAt)}.`];
  if (firstDifference)
    return [
      firstDifference.rule,
      `${mistake ? "With the mistake, it" : "Your search"} ${firstDifference.action}.`,
    ];
  return words
    ? ["The search is right, but its result is wrong.", words]
    : [lead, "They agree all the way."];
}
