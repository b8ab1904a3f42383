import { capitalised, counted, placeOf } from "../../base/words.ts";
import type { PuzzleView } from "../../player/puzzle-view.ts";
import { painter, View } from "./diagram/view.tsx";
import { drawDoors } from "./film/draw.ts";
import { DoorFilm } from "./film/film.ts";
import { focus } from "./film/focus.ts";
import { walkAlong } from "./film/motion.ts";
import { describe, describeSquare } from "./film/sentences.ts";
import { legend } from "./lesson/legend.ts";
import { Lesson } from "./lesson/lesson.tsx";
import { notes } from "./lesson/notes.ts";

export const doors: PuzzleView<DoorFilm> = {
  name: "Revolving doors",
  question: () => "Get from S to E with the fewest door turns. Walking is free",
  motto: "Fewest turns to the end",
  firstExample: "example-6",
  help: {
    guides: ["doors"],
    rules: `Get from S to E with the fewest turns. Walking is free. Stepping onto a wing from its
      side pushes the door a quarter turn. You cannot step onto a wing from its tip.`,
    symbols: [
      ["S E", "the start and the end"],
      ["#", "wall; a space is floor"],
      ["-O-", "a door; upright it has | above and below"],
    ],
    credit: "The door problem is TopCoder’s RevolvingDoors, from SRM 223.",
  },
  symbols: { places: "SE", things: "-|O" },
  activities: ["try"],
  answerText: (turns) => (turns < 0 ? "No route (-1)" : counted(turns, "turn")),
  aside: ({ trace: { route } }) => (route ? counted(route.letters.length, "move") : ""),
  film: (trace) => new DoorFilm(trace),
  draw: drawDoors,
  describe,
  describeSquare,
  focus,
  diagram: { name: "States", View, painter },
  legend,
  notes,
  Lesson,

  async wayTo(frame, square, findRoute) {
    const route = await findRoute();
    if (!route) return undefined;
    const walk = walkAlong(frame.trace.maze, route, route.letters.length);
    const place = capitalised(placeOf(square, frame.trace.maze.columns));
    const way = `${counted(route.pushMoves.length, "turn")} and ${counted(walk.moves, "move")}`;
    const picture: typeof frame = { ...frame, walk, ghost: undefined };
    return {
      frame: picture,
      sentence: [
        `${place}.`,
        `State ${frame.step} is the first to reach it, along this route: ${way}.`,
      ],
    };
  },
};
