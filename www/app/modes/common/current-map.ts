// Reads the current map on the main thread, without a worker.

import type { Document } from "#core";
import { isModest } from "../../../base/grid.ts";
import { fromMap } from "../../../core/jobs.ts";
import type { Player } from "../../../player/player.ts";

/** Calls `take` on the current map, unless that is broken or would take too long to read. */
export function fromCurrentMap<T>(player: Player, take: (maps: Document, index: number) => T) {
  const film = player.film.peek();
  return film && isModest(film.size) ? fromMap(player.recorder.current, take) : undefined;
}
