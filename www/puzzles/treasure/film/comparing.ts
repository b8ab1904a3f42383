import { USUAL_ORDER, USUAL_STRATEGY } from "#codes";
import { spelledOut } from "../../../base/words.ts";
import type { Variation } from "../../../core/jobs.ts";
import type { Comparing } from "../../../player/puzzle-view.ts";
import type { VisitFilm } from "../../../visits/film.ts";
import { sameMoment } from "../../../visits/same-moment.ts";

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
  title(_, variation) {
    const { search, order } = variation ?? EXERCISE;
    return [SIDES[variation ? 1 : 0], `${search}; ${spelledOut(order)}`];
  },
};
