// Squares are numbered in reading order, from 0.

import { mix } from "./maths.ts";

export interface Size {
  rows: number;
  columns: number;
}

/** A place on the board, in squares from the top left square's centre. */
export interface Point {
  row: number;
  column: number;
}

export function pointOf(square: number, columns: number): Point {
  return { row: Math.floor(square / columns), column: square % columns };
}

export function between(from: Point, to: Point, share: number): Point {
  return { row: mix(from.row, to.row, share), column: mix(from.column, to.column, share) };
}

export const MODEST_SIDE = 1000;
export const MODEST_SIZE = `${MODEST_SIDE} × ${MODEST_SIDE} squares`;

/** True if a map is small enough to draw on, to walk in, and to show twice. */
export function isModest({ rows, columns }: Size): boolean {
  return rows * columns <= MODEST_SIDE ** 2;
}
