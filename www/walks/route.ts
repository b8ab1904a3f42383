import type { Route } from "#core";
import { between, type Point, pointOf } from "../base/grid.ts";
import { countWhile } from "../base/maths.ts";

/** A walker on its way along some squares. */
export interface Walk {
  route: Pick<Route, "squares">;
  /** How many moves have been made. The last may be under way. */
  moves: number;
  walker: Point;
}

export function pushesWithin(route: Route, moves: number): number {
  return countWhile(route.pushMoves.length, (push) => route.pushMoves[push] <= moves);
}

export function pointAfter(squares: Uint32Array, moves: number, columns: number): Point {
  const from = pointOf(squares[Math.floor(moves)], columns);
  const to = pointOf(squares[Math.ceil(moves)], columns);
  return between(from, to, moves % 1);
}
