// The page's one player, for the parts that are not yet handed it.

import { computed } from "@preact/signals";
import { loadCore } from "../core/load.ts";
import { browserEnvironment } from "../player/environment.ts";
import { Player } from "../player/player.ts";
import { PUZZLES } from "../puzzles/index.ts";
import { Library } from "./library/library.ts";
import { loadSaved, save } from "./library/saved.ts";
import { Workspace } from "./workspace/workspace.ts";

export const solver = await loadCore();
export const player = new Player(solver, browserEnvironment(), PUZZLES);
export const { clock, hidesAnswer, isFine, film: liveFilm } = player;
export const { source, isSolving, recording, diagnostics } = player.recorder;
export const film = computed(() => player.shown.value?.film);
export const puzzle = computed(() => recording.value?.summary.puzzle);
export const currentSource = () => player.recorder.current;
export const isEmbedded = new URLSearchParams(location.search).has("embed");
const library = isEmbedded
  ? new Library(undefined, async () => true)
  : new Library(await loadSaved(), save);
export const workspace = new Workspace(player, library);
