// Hiding the answer, for a teacher who wants to ask first.

import { computed } from "@preact/signals";
import { clock, hidesAnswer, liveFilm } from "../app/session.ts";
import type { Film } from "../puzzles/index.ts";

/** The step that gives the answer away. */
function revelation(film: Film): number {
  return film.puzzle === "doors" ? film.verdict : film.length;
}

export const isWithheld = computed(
  () =>
    hidesAnswer.value &&
    liveFilm.value !== undefined &&
    clock.time.value.position < revelation(liveFilm.value),
);

export function toggleHiding() {
  hidesAnswer.value = !hidesAnswer.peek();
  if (hidesAnswer.peek()) clock.seek(0);
}
