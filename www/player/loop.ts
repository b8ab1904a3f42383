import { effect } from "@preact/signals";
import type { Player } from "./player.ts";

const REST_MS = 1500;

/** Plays again each time that the film runs out, until the result is called. */
export function loop(player: Player, playAgain = () => player.autoplay()): () => void {
  const { clock, film } = player;
  let wasPlaying = false;
  return effect(() => {
    const hasRunOut = wasPlaying && clock.time.value.position === film.value?.length;
    wasPlaying = clock.isPlaying.value;
    const again = hasRunOut ? setTimeout(playAgain, REST_MS) : undefined;
    return () => clearTimeout(again);
  });
}
