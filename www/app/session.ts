// The page's one player, for the parts that are not yet handed it.

import { computed } from "@preact/signals";
import { loadCore } from "../core/load.ts";
import { browserEnvironment } from "../player/environment.ts";
import { Player } from "../player/player.ts";
import { PUZZLES } from "../puzzles/index.ts";

export const solver = await loadCore();
export const player = new Player(solver, browserEnvironment(), PUZZLES);
export const { clock, hidesAnswer, isFine, film: liveFilm } = player;
export const { source, isSolving, recording, diagnostics } = player.recorder;
export const film = computed(() => player.shown.value?.film);
export const puzzle = computed(() => recording.value?.summary.puzzle);
export const currentSource = () => player.recorder.current;
export const turnAway = (name: string, reason: string) =>
  player.conclude({ kind: "turnedAway", name, reason });
