// The four searches: to choose from, to show off, and to compare.

import { STRATEGIES, USUAL_ORDER } from "#codes";
import type { Strategy } from "#core";
import { counted } from "../../base/words.ts";
import type { Variation } from "../../core/jobs.ts";
import type { Comparing, PuzzleView } from "../../player/puzzle-view.ts";
import { nameOf } from "../../visits/film.ts";
import type { MazeFilm } from "./film/film.ts";

export const by = (search: Strategy): Variation => ({
  puzzle: "maze",
  search,
  order: USUAL_ORDER,
});

export const searches = {
  all: STRATEGIES.map((strategy): [string, Variation] => [nameOf(strategy), by(strategy)]),
  of: (film: MazeFilm) => film.trace.strategy,
};

export const showcases: PuzzleView["showcases"] = {
  "greedy-fooled": [by("greedy"), by("a-star")],
  "a-star-saves": [by("a-star"), by("breadth-first")],
  "depth-first-wanders": [by("depth-first"), by("breadth-first")],
};

export const comparing: Comparing<MazeFilm> = {
  offers: (film) => searches.all.filter(([, { search }]) => search !== searches.of(film)),
  sameMoment: ({ time }, other) => other.frameAt(time),
  title({ trace: { strategy, route }, after, verdict }) {
    const outcome =
      route.length > 0 ? `a route of ${counted(route.length - 1, "move")}` : "no route";
    const searched = `${counted(after.visits, "square")} searched`;
    return [nameOf(strategy), verdict > 0 ? `${searched}; ${outcome}` : searched];
  },
};
