import { counted, numeral } from "../../base/words.ts";
import type { PuzzleView } from "../../player/puzzle-view.ts";
import { drawTreasure } from "./draw.ts";
import { TreasureFilm } from "./film.ts";
import { FineFilm } from "./fine-film.ts";
import { Legend } from "./panels/legend.tsx";
import { loadLesson, Panels } from "./panels/panels.tsx";
import { describe, describeSquare } from "./sentences.ts";
import { sameMoment } from "./side-by-side.ts";

export const treasure: PuzzleView<TreasureFilm> = {
  name: "Treasure",
  help: {
    rules: `A hamster searches depth-first. On each square it reports a treasure, marks the square,
      and tries down, right, up and left, in that order.`,
    symbols: [
      ["s t", "the start and a treasure"],
      ["X .", "wall and floor"],
      ["4 5", "a first line with the rows and columns"],
    ],
  },
  symbols: { places: "s", things: "t" },
  isGame: false,
  answerText: (found) => counted(found, "treasure"),
  aside({ trace: { treasures, found } }) {
    const missed = treasures.length - found;
    const [more, verb] = [found > 0 ? " more" : "", missed > 1 ? "are" : "is"];
    return missed > 0 ? `${numeral(missed)}${more} ${verb} out of reach` : "";
  },
  contents: ({ trace }) => counted(trace.treasures.length, "treasure"),
  film: (trace, isFine) => (isFine ? new FineFilm(trace) : new TreasureFilm(trace)),
  draw: drawTreasure,
  describe,
  describeSquare,
  sameMoment,
  prefetch: loadLesson,
  Legend,
  Panels,
};
