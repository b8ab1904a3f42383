// The main thread's own reading of a text.

import type { Document } from "#core";
import { isModest } from "../../../base/grid.ts";
import { fromMap } from "../../../core/jobs.ts";
import type { Player } from "../../../player/player.ts";

/** Takes something of the current map, unless it is broken or would take too long to read. */
export function fromCurrentMap<T>(player: Player, take: (maps: Document, index: number) => T) {
  const film = player.film.peek();
  return film && isModest(film.size) ? fromMap(player.recorder.current, take) : undefined;
}
