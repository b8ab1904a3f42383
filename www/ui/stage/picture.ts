// What the board shows, and the sentence under it.

import { computed } from "@preact/signals";
import type { Frame } from "../../playback/index.ts";
import { spotlight } from "../lesson/spotlight.ts";
import { mode } from "../modes/mode.ts";
import { frame, hidesAnswer, isRushing, liveFilm } from "../session.ts";
import type { Sentence } from "../words.ts";
import { sentenceFor } from "./narration.ts";

export const picture = computed((): Frame | undefined => {
  if (mode.value.picture?.value) return mode.value.picture.value;
  const now = spotlight.value?.frame ?? frame.value;
  return now?.puzzle === "doors" && hidesAnswer.value ? { ...now, hidesAhead: true } : now;
});

export const sentence = computed((): Sentence => {
  if (!liveFilm.value || !frame.value) return ["", "Nothing to play."];
  return spotlight.value?.sentence ?? sentenceFor(frame.value, isRushing.value);
});
