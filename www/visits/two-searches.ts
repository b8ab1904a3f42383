import type { Played } from "#core";
import { mix } from "../base/maths.ts";
import { counted } from "../base/words.ts";
import type { CountedSearch, TwoSearches } from "../player/puzzle-modes.ts";
import type { VisitFilm } from "./film.ts";
import { stepsFor } from "./steps.ts";

/** A program's search and the right one. That is the recorded one, unless the core gives another. */
export function twoSearchesOf<Trace extends VisitFilm["trace"]>(
  recorded: Trace,
  played: Played,
  Film: new (trace: Trace, beside: Trace) => VisitFilm,
): TwoSearches | undefined {
  if (!("search" in played)) return undefined;
  const theirs = played.search.own as Trace;
  const right = (played.search.right as Trace | null) ?? recorded;
  return {
    noun: "visit",
    own: byVisits(new Film(theirs, right)),
    right: byVisits(new Film(right, theirs)),
  };
}

function byVisits(film: VisitFilm): CountedSearch {
  const { trace, total } = film;
  return {
    length: total.visits,
    at(visits) {
      const from = stepsFor(trace, Math.floor(visits));
      const to = stepsFor(trace, Math.ceil(visits));
      const position = mix(from, to, visits % 1);
      const score = counted(Math.floor(visits), "visit");
      return { frame: film.frameAt({ position, closeUp: false }), score };
    },
  };
}
