import { capitalised, counted, placeOf } from "../../base/words.ts";
import type { PuzzleView } from "../../player/puzzle-view.ts";
import { areaAround } from "../../scene/framing.ts";
import { focus } from "../../visits/focus.ts";
import { routeTo } from "../../visits/nodes.ts";
import { drawMaze } from "./draw/index.ts";
import { ends } from "./film/ends.ts";
import { MazeFilm } from "./film/film.ts";
import { question } from "./film/question.ts";
import { describe, describeSquare } from "./film/sentences.ts";
import { amountOf, nounOf } from "./film/words.ts";
import { LayerBoards } from "./lesson/layer-boards.tsx";
import { legend } from "./lesson/legend.ts";
import { Lesson } from "./lesson/lesson.tsx";
import { notes } from "./lesson/notes.ts";
import { RULES } from "./rules/index.ts";
import { comparing, searches, showcases } from "./searches.ts";

const THIN_WALLS = "This maze has walls between its squares. Change them in its text.";

export const maze: PuzzleView<MazeFilm> = {
  name: "Maze",
  question,
  motto: "The shortest way out",
  firstExample: "maze",
  showcases,
  help: {
    guides: ["mazes", "rules"],
    rules: `Get from the start to the end in the fewest moves. Paste a maze in any symbols: the list
      under the text says what each one means. The start and the end can be dragged. Rules add
      costs, diagonals, keys, portals and more.`,
    symbols: [
      ["A B", "the start and the end; also S E, S G, P ."],
      ["# .", "wall and floor; also X, %, █, 1 and 0"],
      ["+--+", "a drawing, with thin walls"],
    ],
  },
  symbols: { places: "AB", things: "" },
  activities: ["try", "predict"],
  whyUnwritable: ({ trace }) => (trace.thinWalls ? THIN_WALLS : undefined),
  answerText: (cost, measure) =>
    cost < 0 ? "No route (-1)" : capitalised(amountOf(cost, measure)),
  aside({ trace, total, beside }) {
    const hasMoves = trace.measure === "cost" && trace.route.length > 0;
    const moves = hasMoves ? `${counted(trace.route.length - 1, "move")}, ` : "";
    const more = trace.layered?.isCut ? "over " : "";
    return beside ? "" : `${moves}${more}${counted(total.visits, nounOf(trace))} visited`;
  },
  film: (trace, _, beside) => new MazeFilm(trace, beside),
  draw: drawMaze,
  describe,
  describeSquare,
  searches,
  rules: { controls: RULES.flatMap(({ controls }) => controls), of: ({ trace }) => trace.rules },
  comparing,
  ends,
  Layers: LayerBoards,
  legend,
  notes,
  Lesson,

  focus(frame, isRushing) {
    if (frame.walk) return { area: areaAround([frame.walker]) };
    return focus(frame, isRushing, frame.verdict > 0);
  },

  async wayTo(frame, square) {
    // Under rules, each frame shows the way to its state.
    if (frame.trace.layered) return undefined;
    const squares = routeTo(frame.trace, square);
    const moves = squares.length - 1;
    const picture = { ...frame, walk: frame.film.walkFrame({ squares }, moves).walk };
    const place = capitalised(placeOf(square, frame.trace.columns));
    const way = `The search reaches it along this route: ${counted(moves, "move")}.`;
    return { frame: picture, sentence: [`${place}.`, way] };
  },
};
