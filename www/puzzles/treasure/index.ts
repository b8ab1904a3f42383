import { counted, numeral } from "../../base/words.ts";
import type { PuzzleView } from "../../player/puzzle-view.ts";
import { VisitFilm } from "../../visits/film.ts";
import { FineFilm } from "../../visits/fine-film.ts";
import { focus } from "../../visits/focus.ts";
import { comparing } from "./film/comparing.ts";
import { drawTreasure } from "./film/draw.ts";
import { describe, describeSquare } from "./film/sentences.ts";
import { notes } from "./lesson/depth-first.ts";
import { legend } from "./lesson/legend.ts";
import { Lesson } from "./lesson/lesson.tsx";

export const treasure: PuzzleView<VisitFilm> = {
  name: "Treasure",
  question: () => "Find every treasure, depth-first: down, right, up, left",
  motto: "Depth-first, in order",
  firstExample: "sample",
  help: {
    guides: ["treasure"],
    rules: `A hamster searches depth-first. On each square it reports a treasure, marks the square,
      and tries down, right, up and left, in that order.`,
    symbols: [
      ["s t", "the start and a treasure"],
      ["X .", "wall and floor"],
      ["4 5", "a first line with the rows and columns"],
    ],
  },
  symbols: { places: "s", things: "t", plain: "X" },
  activities: ["predict"],
  answerText: (found) => counted(found, "treasure"),
  aside({ trace: { goals, found } }) {
    const missed = goals.length - found;
    const more = found > 0 ? " more" : "";
    const verb = missed > 1 ? "are" : "is";
    return missed > 0 ? `${numeral(missed)}${more} ${verb} out of reach` : "";
  },
  film: (trace, isFine) => (isFine ? new FineFilm(trace) : new VisitFilm(trace)),
  draw: drawTreasure,
  describe,
  describeSquare,
  focus,
  comparing,
  legend,
  notes,
  Lesson,
};
