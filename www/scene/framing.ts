import { clamp, ease, mix, within } from "../base/maths.ts";
import { positionAt, secondsAt, type Time } from "../player/film.ts";
import type { DoorFilm } from "../puzzles/doors/film.ts";
import { between, type Point, pointOf } from "../puzzles/doors/motion.ts";
import { pushInto } from "../puzzles/doors/states.ts";
import { type Film, type Size, sizeOf } from "../puzzles/index.ts";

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

const LARGEST_FIT = 76;
/** Below this a door cannot be made out, and the camera moves in to `FOLLOWING`. */
export const SMALLEST_DOORS = 6;
export const FOLLOWING = 24;

/** The part of the viewport that the board may use. */
export function areaOf({ width, height, isLabelled }: Viewport, { rows }: Size) {
  const left = isLabelled ? 10 + 7 * `${rows}`.length : 0;
  const top = isLabelled ? 20 : 0;
  return { left, top, width: width - left, height: height - top };
}

export function fitted(size: Size, viewport: Viewport): Camera {
  const area = areaOf(viewport, size);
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
  const area = areaOf(viewport, size);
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

/** The camera that nobody has moved. Like a frame, it depends on nothing but the film and the time. */
export function directed(film: Film, time: Time, viewport: Viewport): Camera {
  const size = sizeOf(film);
  const whole = fitted(size, viewport);
  const hasDoors = film.puzzle === "doors" && film.trace.maze.pivots.length > 0;
  if (!hasDoors || whole.scale >= SMALLEST_DOORS) return whole;

  const state = Math.ceil(time.position) - 1;
  if (time.closeUp && state > 0 && state < film.verdict - 1) {
    return centred(
      size,
      viewport,
      pointOf(pushInto(film.trace, state).to, size.columns),
      FOLLOWING,
    );
  }
  const search = overSearch(film, viewport, whole.scale);
  const share = film.trace.route ? ease(within(time.position, film.verdict - 1, film.verdict)) : 0;
  if (share === 0) return centred(size, viewport, search.point, search.scale);
  const scale = 1 / mix(1 / search.scale, 1 / FOLLOWING, share);
  return centred(size, viewport, between(search.point, nearWalker(film, time), share), scale);
}

/** A view of all the doors that open new ground. */
function overSearch({ trace, waves }: DoorFilm, viewport: Viewport, leastScale: number) {
  const { maze } = trace;
  const pushed = waves.flatMap((wave) => wave.openers).filter((state) => state > 0);
  const squares = [maze.start, ...pushed.map((state) => pushInto(trace, state).to)];
  if (trace.ending !== "cutShort") squares.push(maze.end);
  const points = squares.map((square) => pointOf(square, maze.columns));
  const [rows, columns] = (["row", "column"] as const).map((axis) => {
    const values = points.map((point) => point[axis]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return { middle: (least + most) / 2, span: 1.2 * (most - least) + 8 };
  });
  const area = areaOf(viewport, maze);
  const scale = Math.min(area.height / rows.span, area.width / columns.span);
  return {
    point: { row: rows.middle, column: columns.middle },
    scale: clamp(scale, leastScale, FOLLOWING),
  };
}

/** The walker's mean place over the moments around this one, so that the view does not jerk. */
function nearWalker(film: DoorFilm, { position }: Time): Point {
  const { maze, route } = film.trace;
  const squares = route?.squares ?? [maze.start];
  const [now, reach, samples] = [secondsAt(film, position), 12, 17];
  const mean = { row: 0, column: 0 };
  for (let sample = 0; sample < samples; sample++) {
    const then = positionAt(film, Math.max(0, now + 2 * (sample / (samples - 1) - 0.5)));
    const near = clamp(then, position - reach, position + reach);
    const moves = clamp(near - film.verdict, 0, squares.length - 1);
    const [from, to] = [Math.floor(moves), Math.ceil(moves)].map((move) =>
      pointOf(squares[move], maze.columns),
    );
    const { row, column } = between(from, to, moves % 1);
    mean.row += row / samples;
    mean.column += column / samples;
  }
  return mean;
}
