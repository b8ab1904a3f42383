// The board's camera: directed by the film until the user takes it.

import { computed, effect, signal } from "@preact/signals";
import { mode } from "../app/modes/mode.ts";
import { arrivals, clock, film } from "../app/session.ts";
import { clamp } from "../base/maths.ts";
import { pointOf } from "../puzzles/doors/motion.ts";
import { sizeOf } from "../puzzles/index.ts";
import {
  areaOf,
  type Camera,
  centred,
  directed,
  FOLLOWING,
  fitted,
  SMALLEST_DOORS,
  type Viewport,
} from "../scene/framing.ts";

const CLOSEST = 160;
/** This much of the board always stays in view, in CSS pixels. */
const FOOTHOLD = 48;

export const viewport = signal<Viewport>({ width: 0, height: 0, ratio: 1, isLabelled: true });
const taken = signal<Camera | undefined>(undefined);

export const isTaken = computed(() => taken.value !== undefined);
export const camera = computed(
  () =>
    taken.value ??
    (film.value &&
      (mode.value.picture
        ? fitted(sizeOf(film.value), viewport.value)
        : directed(film.value, clock.time.value, viewport.value))),
);

effect(() => {
  arrivals.value;
  fit();
});

export function fit() {
  taken.value = undefined;
}

export function scaleLimits(): [number, number] {
  const shown = film.peek();
  return [shown ? fitted(sizeOf(shown), viewport.peek()).scale / 2 : 1, CLOSEST];
}

/** The nearest camera that has not lost the board. */
export function tethered({ x, y, scale }: Camera): Camera {
  const shown = film.peek();
  const { rows, columns } = shown ? sizeOf(shown) : { rows: 1, columns: 1 };
  const { width, height } = viewport.peek();
  return {
    x: clamp(x, FOOTHOLD - columns * scale, width - FOOTHOLD),
    y: clamp(y, FOOTHOLD - rows * scale, height - FOOTHOLD),
    scale,
  };
}

export function take(wanted: Camera) {
  taken.value = tethered(wanted);
}

export function zoomBy(factor: number) {
  const now = camera.peek();
  if (!now) return;
  const { width, height } = viewport.peek();
  const scale = clamp(now.scale * factor, ...scaleLimits());
  const about = (edge: number, middle: number) => middle + ((edge - middle) * scale) / now.scale;
  take({ x: about(now.x, width / 2), y: about(now.y, height / 2), scale });
}

/** Pans, if it has to, so that a square shows. */
export function reveal(square: number) {
  const [now, shown] = [camera.peek(), film.peek()];
  if (!now || !shown) return;
  const size = sizeOf(shown);
  const [area, point] = [areaOf(viewport.peek(), size), pointOf(square, size.columns)];
  const shows = (at: number, start: number, room: number) =>
    at >= start && at + now.scale <= start + room;
  const isInView =
    shows(now.x + point.column * now.scale, area.left, area.width) &&
    shows(now.y + point.row * now.scale, area.top, area.height);
  if (!isInView) take(centred(size, viewport.peek(), point, now.scale));
}

/** Moves in on a square if the doors are too small to see, and keeps it off the edges of the view. */
export function keepInSight(square: number) {
  const [now, shown] = [camera.peek(), film.peek()];
  if (!now || !shown || (!isTaken.peek() && now.scale >= SMALLEST_DOORS)) return;
  const size = sizeOf(shown);
  take(
    centred(
      size,
      viewport.peek(),
      pointOf(square, size.columns),
      isTaken.peek() ? now.scale : FOLLOWING,
    ),
  );
}
