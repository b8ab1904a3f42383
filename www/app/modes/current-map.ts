import { Document } from "#full";
import { freeing } from "../../core/freeing.ts";
import { diagnosticsOf } from "../../core/protocol.ts";
import { currentSource, liveFilm } from "../session.ts";

/** A larger map would take too long to read and to change on the main thread. */
const MOST_SQUARES = 1000 * 1000;

export function isSmallEnough(): boolean {
  const size = liveFilm.value?.size;
  return size !== undefined && size.rows * size.columns <= MOST_SQUARES;
}

/** Takes something of the current map from the main thread's instance of the core. */
export function fromCurrentMap<T>(take: (paste: Document, index: number) => T): T {
  const { text, puzzle, index } = currentSource();
  return freeing(new Document(text, { puzzle }), (paste) => take(paste, index));
}

export function holdsAMap(text: string): boolean {
  try {
    return freeing(new Document(text, {}), () => true);
  } catch (error) {
    return diagnosticsOf(error)?.[0].code !== "no-map";
  }
}
