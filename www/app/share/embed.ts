// `?embed` shows only the board and the transport, and `?embed&loop` plays over and over.

import { effect } from "@preact/signals";
import { clock, liveFilm } from "../session.ts";

const REST_MS = 1500;

const query = new URLSearchParams(location.search);

export const isEmbedded = query.has("embed");

export function loopIfAsked() {
  if (!query.has("loop")) return;
  let wasPlaying = false;
  effect(() => {
    const hasRunOut = wasPlaying && clock.time.value.position === liveFilm.value?.length;
    wasPlaying = clock.isPlaying.value;
    const again = hasRunOut ? setTimeout(() => clock.autoplay(), REST_MS) : undefined;
    return () => clearTimeout(again);
  });
  clock.autoplay();
}
