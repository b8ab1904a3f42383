import type { PuzzleModes } from "../../player/puzzle-modes.ts";
import { twoSearchesOf } from "../../visits/two-searches.ts";
import { moveCount } from "../../walks/route.ts";
import { MazeFilm } from "./film/film.ts";
import { MazeGame } from "./game.ts";
import { rulesOn } from "./rules/index.ts";

export const maze: PuzzleModes<MazeFilm> = {
  noun: "maze",
  tools(film) {
    const advice = film && rulesOn(film.trace).find((rule) => rule.endAdvice)?.endAdvice;
    return advice ? { end: { label: "End", advice, isClick: true } } : {};
  },
  brushes: ({ trace }) => rulesOn(trace).flatMap((rule) => rule.brushes?.(trace) ?? []),
  drawnAs: (sketch, before) => sketch.reading(before),
  answerBox: {
    placeholder: "A number, a route such as RRDDL, or the squares that your program visits",
    rows: 3,
    wrap: "soft",
  },
  usualLanguage: "python",
  visitPlace: "where your search takes a square from its queue or stack",
  twoSearches: (film, played) => twoSearchesOf(film.trace, played, MazeFilm),
  startGame: (...parts) => new MazeGame(...parts),
  showDifference(player, film, { verdict, walked }) {
    player.seek(film.length);
    if (!walked || !verdict) return;
    const frame = film.walkFrame(walked.route, moveCount(walked.route));
    player.show({ frame, sentence: ["Your route.", verdict.summary] });
  },
};
