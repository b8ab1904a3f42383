// The square that is being pointed at, by mouse, finger or keyboard.

import { effect, signal } from "@preact/signals";
import { film } from "../app/session.ts";
import { clamp } from "../base/maths.ts";
import { pointOf } from "../puzzles/doors/motion.ts";
import { sizeOf } from "../puzzles/index.ts";
import { squareAt } from "../scene/framing.ts";
import { camera, reveal } from "./camera.ts";

export const ARROWS: Record<string, [down: number, right: number]> = {
  ArrowUp: [-1, 0],
  ArrowDown: [1, 0],
  ArrowLeft: [0, -1],
  ArrowRight: [0, 1],
};

export const pointed = signal<number | undefined>(undefined);
/** Whether the board was reached by Tab. Its arrow keys then point, and do not step. */
export const pointsByKeys = signal(false);

effect(() => {
  film.value;
  if (!pointsByKeys.peek()) pointed.value = undefined;
});

export function squareUnder({ offsetX, offsetY }: MouseEvent): number | undefined {
  const [now, shown] = [camera.peek(), film.peek()];
  return now && shown && squareAt(now, sizeOf(shown), offsetX, offsetY);
}

export function startPointingByKeys() {
  const shown = film.peek();
  pointsByKeys.value = true;
  pointed.value ??= shown?.puzzle === "doors" ? shown.trace.maze.start : shown?.trace.start;
}

export function stopPointing() {
  pointsByKeys.value = false;
  pointed.value = undefined;
}

export function movePointer([down, right]: [number, number], distance: number) {
  const shown = film.peek();
  if (!shown) return;
  const { rows, columns } = sizeOf(shown);
  const { row, column } = pointOf(pointed.peek() ?? 0, columns);
  pointed.value =
    clamp(row + down * distance, 0, rows - 1) * columns +
    clamp(column + right * distance, 0, columns - 1);
  reveal(pointed.value);
}
