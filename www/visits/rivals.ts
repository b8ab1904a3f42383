import type { Played } from "#full";
import { countWhile, mix } from "../base/maths.ts";
import { counted } from "../base/words.ts";
import type { Rivals, Side } from "../player/duel.ts";
import type { VisitFilm } from "./film.ts";
import { tallyAfter } from "./steps.ts";

/** A search that has been played back beside a film's own. */
export function rivalsOf<Trace extends VisitFilm["trace"]>(
  own: Trace,
  played: Played,
  Film: new (trace: Trace, beside: Trace) => VisitFilm,
): Rivals | undefined {
  if (!("search" in played)) return undefined;
  const theirs = played.search as Trace;
  return { noun: "visit", sides: [new Film(theirs, own), new Film(own, theirs)].map(byVisits) };
}

function byVisits(film: VisitFilm): Side {
  const { trace, total } = film;
  const endOf = (visit: number) =>
    countWhile(trace.steps.length, (done) => tallyAfter(trace, done).visits < visit);
  return {
    length: total.visits,
    at(visits) {
      const position = mix(endOf(Math.floor(visits)), endOf(Math.ceil(visits)), visits % 1);
      const score = counted(Math.floor(visits), "visit");
      return { frame: film.frameAt({ position, closeUp: false }), score };
    },
  };
}
