import { USUAL_ORDER, USUAL_STRATEGY } from "#codes";
import { counted, placeOf, type Sentence, spelledOut } from "../../../base/words.ts";
import type { Variation } from "../../../core/jobs.ts";
import { outOf } from "../../../player/film.ts";
import type { Comparing } from "../../../player/puzzle-view.ts";
import type { VisitFilm, VisitFrame } from "../../../visits/film.ts";
import { sameMoment } from "../../../visits/same-moment.ts";
import { kindOf } from "../../../visits/steps.ts";

export const SIDES = ["The exercise", "What if"];

export const EXERCISE: Variation = {
  puzzle: "treasure",
  search: USUAL_STRATEGY.treasure,
  order: USUAL_ORDER,
};

export const comparing: Comparing<VisitFilm> = {
  offers: () => [
    ["Breadth-first", { ...EXERCISE, search: "breadth-first" }],
    ["Right before down", { ...EXERCISE, order: "RDLU" }],
    ["Clockwise from up", { ...EXERCISE, order: "URDL" }],
  ],
  reordered: EXERCISE,
  sameMoment,
  describe: describeBoth,
  title(_, variation) {
    const { search, order } = variation ?? EXERCISE;
    return [SIDES[variation ? 1 : 0], `${search}; ${spelledOut(order)}`];
  },
};

function describeBoth(own: VisitFrame, other: VisitFrame, isRushing: boolean): Sentence {
  const { trace, film, step, after } = own;
  if (step === trace.steps.length) {
    const found = trace.goals.subarray(0, trace.found);
    const isSame = found.every((square, index) => square === other.trace.goals[index]);
    const order =
      found.length > 1 ? `, ${isSame ? "in the same order" : "but in another order"}` : "";
    const visited = `Both visited the same ${counted(after.visits, "square")}.`;
    return [visited, `Both found ${counted(found.length, "treasure")}${order}.`];
  }
  const doingOf = ({ trace, step, after }: VisitFrame) => {
    if (isRushing || step === 0) return `has found ${counted(after.finds, "treasure")}`;
    const verbs = {
      enter: "visits",
      find: `finds treasure ${after.finds} at`,
      back: "goes back to",
    };
    return `${verbs[kindOf(trace, step)]} ${placeOf(after.square, trace.columns)}`;
  };
  const lead = `Square ${outOf(own, after.visits, film.total.visits)}.`;
  return [lead, `The exercise ${doingOf(own)}. The other search ${doingOf(other)}.`];
}
