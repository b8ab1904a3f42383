import { DIAGONAL_ORDER, USUAL_ORDER } from "#codes";
import { spelledOut } from "../../../base/words.ts";
import type { Player } from "../../../player/player.ts";

/** The order in which the search on the board tries a square's neighbours, in words. */
export function neighbourOrder({ recorder, shown }: Player): string {
  const { view, film } = shown.peek() ?? {};
  const { moves } = (film && view?.rules?.of(film)) ?? {};
  const straight = spelledOut(recorder.settings.peek()?.order ?? USUAL_ORDER);
  return moves === "eight" || moves === "octile"
    ? [straight, ...DIAGONAL_ORDER].join(", ")
    : straight;
}
