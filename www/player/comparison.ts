// Another search of the same map, to watch beside the exercise's.

import { computed, effect, signal } from "@preact/signals";
import { USUAL_ORDER } from "#codes";
import { modeName } from "../app/modes/mode.ts";
import { currentSource, frame, recording, solver } from "../app/session.ts";
import { directionName } from "../base/words.ts";
import { TreasureFilm } from "../puzzles/treasure/film.ts";
import { sameMoment } from "../puzzles/treasure/side-by-side.ts";

export const EXERCISE_ORDER = USUAL_ORDER;
export const MOST_SQUARES = 1000 * 1000;

export interface Variation {
  order: string;
  breadthFirst: boolean;
}

export const EXERCISE: Variation = { order: EXERCISE_ORDER, breadthFirst: false };
export const variation = signal(EXERCISE);
export const otherFilm = signal<TreasureFilm | undefined>(undefined);

/** The trace that a variation can be shown beside. */
export const comparable = computed(() => {
  const trace = modeName.value === "watch" ? recording.value?.trace : null;
  return trace && "steps" in trace && trace.squares.length <= MOST_SQUARES ? trace : undefined;
});

export const otherFrame = computed(() => {
  const now = otherFilm.value && frame.value;
  return otherFilm.value && now?.puzzle === "treasure"
    ? sameMoment(now, otherFilm.value)
    : undefined;
});

export function isExercise({ order, breadthFirst }: Variation): boolean {
  return order === EXERCISE_ORDER && !breadthFirst;
}

export function spelledOut(order: string): string {
  return [...order].map(directionName).join(", ");
}

export function described({ order, breadthFirst }: Variation): string {
  return `${breadthFirst ? "breadth" : "depth"}-first; ${spelledOut(order)}`;
}

const comparer = solver.fork();
let compared: unknown;

effect(() => {
  const [trace, wanted] = [comparable.value, variation.value];
  if (trace !== compared || isExercise(wanted)) otherFilm.value = undefined;
  compared = trace;
  if (!trace || isExercise(wanted)) return;
  void comparer.run("vary", { ...currentSource(), ...wanted }).then((outcome) => {
    const other = outcome.kind === "done" ? outcome.value : null;
    if (other && "steps" in other && trace === comparable.peek() && wanted === variation.peek()) {
      otherFilm.value = new TreasureFilm(other);
    }
  });
});
