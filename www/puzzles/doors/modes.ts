import { counted } from "../../base/words.ts";
import type { PuzzleModes } from "../../player/puzzle-modes.ts";
import { pushesWithin } from "../../walks/route.ts";
import type { DoorFilm } from "./film/film.ts";
import { DoorGame } from "./game/game.ts";

export const doors: PuzzleModes<DoorFilm> = {
  noun: "door map",
  tools: () => ({
    door: { label: "Door", advice: "Click to place a door, and again to turn it.", isClick: true },
  }),
  drawnAs: () => ({ puzzle: "doors" }),
  answerBox: {
    placeholder: "The number of turns, or a route such as RRDDL",
    rows: 3,
    wrap: "soft",
  },
  usualLanguage: "cpp",
  twoSearches(film, played) {
    if (!("routes" in played)) return undefined;
    const [own, right] = played.routes.map((route) => ({
      length: route.letters.length,
      at: (moves: number) => ({
        frame: film.walkFrame(route, moves),
        score: `${counted(pushesWithin(route, moves), "turn")}, ${counted(Math.floor(moves), "move")}`,
      }),
    }));
    return { noun: "move", own, right };
  },
  startGame: (...parts) => new DoorGame(...parts),
  showDifference(player, film, { verdict, walked }) {
    player.seek(walked ? film.answerStep : film.length);
    if (!walked || !verdict) return;
    const { difference, match } = verdict;
    const made = walked.route.letters.length;
    const move = difference && "move" in difference ? difference.move : made;
    const waste = walked.isWon ? `Move ${move} wastes a turn.` : "It stops short of E.";
    const fault = walked.blocked ? `Move ${move} cannot be made from here.` : waste;
    const frame = film.walkFrame(walked.route, Math.min(move, made));
    player.show({ frame, sentence: ["Your route.", match ? "No route is better." : fault] });
  },
};
