// The searches: to choose from, to show off, and to compare.

import { USUAL_ORDER } from "#codes";
import type { Strategy } from "#core";
import { counted } from "../../base/words.ts";
import type { Variation } from "../../core/jobs.ts";
import type { Comparing, PuzzleView, Searches } from "../../player/puzzle-view.ts";
import { nameOf } from "../../visits/film.ts";
import type { MazeFilm } from "./film/film.ts";
import { describeBoth } from "./film/two-searches.ts";
import { amountOf, nounOf, routeCost } from "./film/words.ts";

export const by = (search: Strategy): Variation => ({
  puzzle: "maze",
  search,
  order: USUAL_ORDER,
});

export const searches: Searches<MazeFilm> = {
  all: ({ trace }) => trace.offered.map((strategy) => [nameOf(strategy), by(strategy)]),
  of: ({ trace }) => trace.strategy,
  usual: ({ trace }) => trace.usual,
};

export const showcases: PuzzleView["showcases"] = {
  "greedy-fooled": [by("greedy"), by("a-star")],
  "a-star-saves": [by("a-star"), by("breadth-first")],
  "depth-first-wanders": [by("depth-first"), by("breadth-first")],
  mud: [by("dijkstra"), by("breadth-first")],
  "jump-points": [by("jump-point"), by("a-star")],
};

export const comparing: Comparing<MazeFilm> = {
  offers: (film) => searches.all(film).filter(([, { search }]) => search !== searches.of(film)),
  sameMoment: ({ time }, other) => other.frameAt(time),
  describe: describeBoth,
  title({ trace, after, verdict }) {
    const none = trace.layered?.hasGivenUp ? "gave up" : "no route";
    const outcome =
      trace.route.length > 0 ? `a route of ${amountOf(routeCost(trace), trace.measure)}` : none;
    const searched = `${counted(after.visits, nounOf(trace))} visited`;
    return [nameOf(trace.strategy), verdict > 0 ? `${searched}; ${outcome}` : searched];
  },
};
