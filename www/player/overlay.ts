// A picture that answers a question, and stands in for the film's frame until the time moves.

import { computed, signal } from "@preact/signals";
import { clock, currentSource, frame, liveFilm, solver } from "../app/session.ts";
import { capitalised, counted, placeOf, type Sentence } from "../base/words.ts";
import { walkAlong } from "../puzzles/doors/motion.ts";
import { firstStateAt } from "../puzzles/doors/states.ts";
import type { Frame } from "../puzzles/index.ts";
import { isWithheld } from "./answer-visibility.ts";
import type { Time } from "./film.ts";

interface Spotlight {
  /** What asked for it. */
  name: string;
  frame: Frame;
  sentence: Sentence;
}

const asked = signal<(Spotlight & { time: Time }) | undefined>(undefined);
const wayFinder = solver.fork();

export const spotlight = computed(() =>
  asked.value?.time === clock.time.value ? asked.value : undefined,
);

export function shine(wanted: Spotlight) {
  clock.pause();
  asked.value = { ...wanted, time: clock.time.peek() };
}

export function dim() {
  asked.value = undefined;
}

export function toggleSpotlight(wanted: Spotlight) {
  if (spotlight.peek()?.name === wanted.name) dim();
  else shine(wanted);
}

/** Goes to the step that first reaches a square, and shows the way there. */
export async function askSquare(square: number) {
  const film = liveFilm.peek();
  if (!film) return;
  // The call stack is the way to a square of a treasure map.
  const step =
    film.puzzle === "doors"
      ? firstStateAt(film.trace, square) + 1
      : film.positionOf(film.trace.entered[square]);
  if (step === 0 || (isWithheld.peek() && step > clock.time.peek().position)) return;
  clock.seek(step);
  if (film.puzzle !== "doors") return;

  const time = clock.time.peek();
  const outcome = await wayFinder.run("way", { ...currentSource(), square });
  const [route, now] = [outcome.kind === "done" && outcome.value, frame.peek()];
  if (!route || now?.puzzle !== "doors" || clock.time.peek() !== time) return;
  const moves = route.squares.length - 1;
  const walk = walkAlong(film.trace.maze, route, moves);
  const way = `${counted(route.pushMoves.length, "turn")} and ${counted(moves, "move")}`;
  shine({
    name: "way",
    frame: { ...now, walk, ghost: undefined },
    sentence: [
      `${capitalised(placeOf(square, film.trace.maze.columns))}.`,
      `State ${step} reaches it first, by this way: ${way}.`,
    ],
  });
}
