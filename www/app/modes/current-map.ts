// The main thread's own reading of a text.

import { Document } from "#full";
import { isModest } from "../../base/grid.ts";
import { freeing } from "../../core/freeing.ts";
import { diagnosticsOf } from "../../core/protocol.ts";
import type { Player } from "../../player/player.ts";

/** Takes something of the current map, unless it is broken or would take too long to read. */
export function fromCurrentMap<T>(player: Player, take: (maps: Document, index: number) => T) {
  const [film, { text, puzzle, index }] = [player.film.peek(), player.recorder.current];
  if (!film || !isModest(film.size)) return undefined;
  return freeing(new Document(text, { puzzle }), (maps) => take(maps, index));
}

export function holdsAMap(text: string): boolean {
  try {
    return freeing(new Document(text, {}), () => true);
  } catch (error) {
    return diagnosticsOf(error)?.[0].code !== "no-map";
  }
}
