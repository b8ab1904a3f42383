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

/** Whether a map is small enough to draw on, to walk in, and to show twice. */
export function isModest({ rows, columns }: Size): boolean {
  return rows * columns <= 1000 * 1000;
}
