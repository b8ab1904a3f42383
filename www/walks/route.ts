import type { Route } from "#core";
import { between, type Point, pointOf } from "../base/grid.ts";
import { countWhile, within } from "../base/maths.ts";

/** A walker on its way along some squares. */
export interface Walk {
  route: Pick<Route, "squares"> & Partial<Pick<Route, "stops">>;
  /** How many moves have been made. The last may be under way. */
  moves: number;
  walker: Point;
  /** The walker shrinks into a portal, and grows out of the other. */
  size?: number;
}

export function moveCount(route: Route): number {
  return route.squares.length - 1;
}

/** One letter for each move. A jump's letter may be two units of a string, so `length` is no count. */
export function movesIn(letters: string): string[] {
  return [...letters];
}

export function pushesWithin(route: Route, moves: number): number {
  return countWhile(route.pushMoves.length, (push) => route.pushMoves[push] <= moves);
}

export function pointAfter(squares: Uint32Array, moves: number, columns: number): Point {
  const from = pointOf(squares[Math.floor(moves)], columns);
  const to = pointOf(squares[Math.ceil(moves)], columns);
  return between(from, to, moves % 1);
}

export function walkAlong(route: Walk["route"], moves: number, columns: number): Walk {
  const { squares, stops } = route;
  const to = squares[Math.ceil(moves)];
  const entered = stops?.entered[Math.ceil(moves)] ?? to;
  const share = moves % 1;
  if (entered === to || share === 0)
    return { route, moves, walker: pointAfter(squares, moves, columns) };
  const from = pointOf(squares[Math.floor(moves)], columns);
  const walkingIn = between(from, pointOf(entered, columns), within(share, 0, 0.4));
  const walker = share < 0.7 ? walkingIn : pointOf(to, columns);
  return { route, moves, walker, size: 1 - within(share, 0.4, 0.7) + within(share, 0.7, 1) };
}
