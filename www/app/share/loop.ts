import { effect } from "@preact/signals";
import type { Player } from "../../player/player.ts";

const REST_MS = 1500;

/** Plays over and over. */
export function loop({ clock, film }: Player) {
  let wasPlaying = false;
  effect(() => {
    const hasRunOut = wasPlaying && clock.time.value.position === film.value?.length;
    wasPlaying = clock.isPlaying.value;
    const again = hasRunOut ? setTimeout(() => clock.autoplay(), REST_MS) : undefined;
    return () => clearTimeout(again);
  });
  clock.autoplay();
}
