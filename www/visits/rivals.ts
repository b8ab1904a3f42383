import type { Played } from "#core";
import { mix } from "../base/maths.ts";
import { counted } from "../base/words.ts";
import type { Rivals, Side } from "../player/duel.ts";
import type { VisitFilm } from "./film.ts";
import { stepsFor } from "./steps.ts";

/** A search that has been played back beside the right one. */
export function rivalsOf<Trace extends VisitFilm["trace"]>(
  recorded: Trace,
  played: Played,
  Film: new (trace: Trace, beside: Trace) => VisitFilm,
): Rivals | undefined {
  if (!("search" in played)) return undefined;
  const theirs = played.search.own as Trace;
  const right = (played.search.right as Trace | null) ?? recorded;
  return { noun: "visit", sides: [new Film(theirs, right), new Film(right, theirs)].map(byVisits) };
}

function byVisits(film: VisitFilm): Side {
  const { trace, total } = film;
  return {
    length: total.visits,
    at(visits) {
      const [from, to] = [Math.floor, Math.ceil].map((round) => stepsFor(trace, round(visits)));
      const position = mix(from, to, visits % 1);
      const score = counted(Math.floor(visits), "visit");
      return { frame: film.frameAt({ position, closeUp: false }), score };
    },
  };
}
