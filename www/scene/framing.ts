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
  /** True if rows and columns are numbered, which takes a margin. */
  isLabelled: boolean;
}

/** The point in the middle of the board's room, and the width of a square in CSS pixels. */
export type View = [row: number, column: number, scale: number];

/** A part of the board. Its rows and columns may be fractions. */
export interface Area extends Size {
  centre: Point;
}

/** The part of the board that a sentence is about. */
export interface Focus {
  /**
   * The camera always keeps this in sight. It is undefined for a sentence that only gives a count.
   */
  area: Area | undefined;
  /** What to show of a board that is too large to read whole, unless the user has zoomed. */
  context?: Area;
}

const LARGEST_FIT = 320;
/** Below this what stands on a square cannot be made out, and the camera moves in to `FOLLOWING`. */
export const SMALLEST_LEGIBLE = 6;
const FOLLOWING = 24;
/** How much of the way to the view's edge a focus may go before the camera moves. */
const LEEWAY = 0.7;

/** The least area that holds these squares, and a square around them. */
export function areaAround(points: Point[]): Area {
  const [rows, columns] = (["row", "column"] as const).map((axis) => {
    const values = points.map((point) => point[axis]);
    const least = Math.min(...values);
    const most = Math.max(...values);
    return { middle: (least + most) / 2, span: most - least + 3 };
  });
  const centre = { row: rows.middle, column: columns.middle };
  return { centre, rows: rows.span, columns: columns.span };
}

export function wholeOf({ rows, columns }: Size): Area {
  return areaAround([
    { row: 0, column: 0 },
    { row: rows - 1, column: columns - 1 },
  ]);
}

/** The size of the rows' and columns' numbers. On a large stage they are read from afar. */
export function labelSizeOf({ width, height }: Viewport): number {
  return Math.round(clamp(Math.min(width / 64, height / 44), 13, 26));
}

/** The part of the viewport that the board may use. */
export function roomOf(viewport: Viewport, { rows }: Size) {
  const { width, height, isLabelled } = viewport;
  const size = labelSizeOf(viewport);
  const left = isLabelled ? 10 + Math.round(0.62 * size) * `${rows}`.length : 0;
  const top = isLabelled ? size + 9 : 0;
  return { left, top, width: width - left, height: height - top };
}

export function fitted(size: Size, viewport: Viewport): Camera {
  const area = roomOf(viewport, size);
  const border = viewport.isLabelled ? 6 : 0;
  const across = (area.width - border - area.left / 2) / size.columns;
  const exact = clamp(Math.min(across, (area.height - border) / size.rows), 0.001, LARGEST_FIT);
  // Squares of whole device pixels are all alike and sharp.
  const pixels = exact * viewport.ratio;
  const scale = Math.floor(pixels) >= 0.8 * pixels ? Math.floor(pixels) / viewport.ratio : exact;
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

export function pointAt(camera: Camera, x: number, y: number): Point {
  return { row: (y - camera.y) / camera.scale - 0.5, column: (x - camera.x) / camera.scale - 0.5 };
}

export function squareAt(camera: Camera, size: Size, x: number, y: number): number | undefined {
  const row = Math.floor((y - camera.y) / camera.scale);
  const column = Math.floor((x - camera.x) / camera.scale);
  const isInside = row >= 0 && row < size.rows && column >= 0 && column < size.columns;
  return isInside ? row * size.columns + column : undefined;
}

export function viewOf({ x, y, scale }: Camera, size: Size, viewport: Viewport): View {
  const { left, top, width, height } = roomOf(viewport, size);
  return [(top + height / 2 - y) / scale - 0.5, (left + width / 2 - x) / scale - 0.5, scale];
}

function cameraAt([row, column, scale]: View, size: Size, viewport: Viewport): Camera {
  const { left, top, width, height } = roomOf(viewport, size);
  const x = left + width / 2 - (column + 0.5) * scale;
  const y = top + height / 2 - (row + 0.5) * scale;
  return { x, y, scale };
}

/**
 * Places the camera so that the focus is in sight. It shows the whole board if that is large enough
 * to read. If the user has chosen a view, it moves away from that as little as it can.
 */
export function framing(
  size: Size,
  viewport: Viewport,
  focusOf: () => Focus | undefined,
  chosen?: View,
): Camera {
  const whole = fitted(size, viewport);
  const own = chosen && chosen[2] >= SMALLEST_LEGIBLE ? chosen : undefined;
  const focus = own || whole.scale < SMALLEST_LEGIBLE ? focusOf() : undefined;
  if (!focus) return chosen ? cameraAt(chosen, size, viewport) : whole;

  const { width, height } = roomOf(viewport, size);
  const { area, context = area ?? wholeOf(size) } = focus;
  const holding = ({ rows, columns }: Size) =>
    Math.max(whole.scale, Math.min(height / rows, width / columns));
  const [row, column, wanted] = own ?? [
    context.centre.row,
    context.centre.column,
    Math.min(FOLLOWING, holding(context)),
  ];
  if (!area) return centred(size, viewport, { row, column }, wanted);
  const scale = Math.min(wanted, holding(area));
  const near = (at: number, middle: number, spare: number) =>
    clamp(
      at,
      middle - (LEEWAY * Math.max(0, spare)) / 2,
      middle + (LEEWAY * Math.max(0, spare)) / 2,
    );
  const centre = {
    row: near(row, area.centre.row, height / scale - area.rows),
    column: near(column, area.centre.column, width / scale - area.columns),
  };
  return centred(size, viewport, centre, scale);
}
