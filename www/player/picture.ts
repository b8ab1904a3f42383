// What the board shows, and the sentence under it.

import { computed } from "@preact/signals";
import { mode } from "../app/modes/mode.ts";
import { frame, hidesAnswer, isRushing, liveFilm } from "../app/session.ts";
import type { Sentence } from "../base/words.ts";
import { sentenceFor } from "../puzzles/doors/sentences.ts";
import type { Frame } from "../puzzles/index.ts";
import { spotlight } from "./overlay.ts";

export const picture = computed((): Frame | undefined => {
  if (mode.value.picture?.value) return mode.value.picture.value;
  const now = spotlight.value?.frame ?? frame.value;
  return now?.puzzle === "doors" && hidesAnswer.value ? { ...now, hidesAhead: true } : now;
});

export const sentence = computed((): Sentence => {
  if (!liveFilm.value || !frame.value) return ["", "Nothing to play."];
  return spotlight.value?.sentence ?? sentenceFor(frame.value, isRushing.value);
});
