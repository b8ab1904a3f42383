// Where the board lies in a viewport.

import type { Point, Size } from "../base/grid.ts";
import { clamp } from "../base/maths.ts";

/** Where the board's top left corner is, and how wide a square is, in CSS pixels. */
export interface Camera {
  x: number;
  y: number;
  scale: number;
}

/** What is drawn on, in CSS pixels, and how many device pixels each of those is. */
export interface Viewport {
  width: number;
  height: number;
  ratio: number;
  /** Whether rows and columns are numbered, which takes a margin. */
  isLabelled: boolean;
}

/** A part of the board. Its rows and columns may be fractions. */
export interface Area extends Size {
  centre: Point;
}

const LARGEST_FIT = 76;
/** Below this what stands on a square cannot be made out, and the camera moves in to `FOLLOWING`. */
export const SMALLEST_LEGIBLE = 6;
export const FOLLOWING = 24;

/** The part of the viewport that the board may use. */
export function roomOf({ width, height, isLabelled }: Viewport, { rows }: Size) {
  const left = isLabelled ? 10 + 7 * `${rows}`.length : 0;
  const top = isLabelled ? 20 : 0;
  return { left, top, width: width - left, height: height - top };
}

export function fitted(size: Size, viewport: Viewport): Camera {
  const area = roomOf(viewport, size);
  const border = viewport.isLabelled ? 6 : 0;
  const across = (area.width - border - area.left / 2) / size.columns;
  const exact = clamp(Math.min(across, (area.height - border) / size.rows), 0.001, LARGEST_FIT);
  // Squares of whole device pixels are all alike and sharp.
  const pixels = exact * viewport.ratio;
  const scale = pixels >= 4 ? Math.floor(pixels) / viewport.ratio : exact;
  return centred(size, viewport, { row: 0, column: 0 }, scale);
}

/** Looks at a point, but shows no more of the outside than it must. */
export function centred(size: Size, viewport: Viewport, point: Point, scale: number): Camera {
  const area = roomOf(viewport, size);
  const place = (start: number, room: number, squares: number, at: number) => {
    const spare = room - squares * scale;
    return start + (spare >= 0 ? spare / 2 : clamp(room / 2 - (at + 0.5) * scale, spare - 3, 3));
  };
  const x = place(area.left, area.width, size.columns, point.column);
  const spareX = area.width - size.columns * scale;
  return {
    x: x - clamp(spareX / 2 - 3, 0, area.left / 2),
    y: place(area.top, area.height, size.rows, point.row),
    scale,
  };
}

export function squareAt(camera: Camera, size: Size, x: number, y: number): number | undefined {
  const row = Math.floor((y - camera.y) / camera.scale);
  const column = Math.floor((x - camera.x) / camera.scale);
  const isInside = row >= 0 && row < size.rows && column >= 0 && column < size.columns;
  return isInside ? row * size.columns + column : undefined;
}

/** The whole board. Where that makes the squares too small, the area that matters, if one does. */
export function framing(size: Size, viewport: Viewport, focus: () => Area | undefined): Camera {
  const whole = fitted(size, viewport);
  const area = whole.scale < SMALLEST_LEGIBLE ? focus() : undefined;
  if (!area) return whole;
  const { width, height } = roomOf(viewport, size);
  const scale = clamp(Math.min(height / area.rows, width / area.columns), whole.scale, FOLLOWING);
  return centred(size, viewport, area.centre, scale);
}
