// The words for a maze's costs and states.

import type { MazeTrace, Measure } from "#core";
import { counted, numeral, placeOf } from "../../../base/words.ts";
import { layerOf, squareOf } from "../../../visits/nodes.ts";
import { stateInWords } from "../rules/index.ts";
import type { MazeFilm } from "./film.ts";

/** As in "4 moves" or "cost 32". */
export function amountOf(cost: number, measure: Measure | null = "moves"): string {
  if (measure === "cost") return `cost ${numeral(cost)}`;
  return counted(cost, measure === "squares" ? "square" : "move");
}

/** What the route that was found costs. */
export function routeCost({ layered, route }: MazeTrace): number {
  return layered?.walk?.stops?.costs.at(-1) ?? route.length - 1;
}

/** What a search visits. */
export function nounOf({ layered }: MazeTrace): string {
  return layered?.width ? "state" : "square";
}

/** True if a bidirectional search has come to this state from the end. */
export function isFromTheEnd(trace: MazeTrace, state: number): boolean {
  return trace.strategy === "bidirectional" && layerOf(trace, state) === 1;
}

/** What a layer holds, as in "holding a". It is empty if a state is only a square. */
export function layerInWords({ trace, layers }: MazeFilm, layer: number): string {
  const memory = layers.memoryOf(layer);
  return memory ? stateInWords(trace, memory) : "";
}

/** As in "row 2, column 3 (holding a)". */
export function stateName(film: MazeFilm, state: number): string {
  const { trace } = film;
  const held = layerInWords(film, layerOf(trace, state));
  return placeOf(squareOf(trace, state), trace.columns) + (held && ` (${held})`);
}
