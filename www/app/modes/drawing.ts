// Drawing: each stroke changes the text, which stays the one source of the map.

import { computed, effect, signal } from "@preact/signals";
import { type Puzzle, Sketch, type Tool } from "#full";
import { between, pointOf } from "../../base/grid.ts";
import { freeing } from "../../core/freeing.ts";
import { isSolving, liveFilm, recording, source, workspace } from "../session.ts";
import { fromCurrentMap, isSmallEnough } from "./current-map.ts";
import { modeName } from "./mode.ts";

const BLANK_SIZE = [9, 12] as const;

/** The easel, and the text that it stands for. */
const held = signal<{ easel: Sketch; text: string } | undefined>(undefined);
/** When the stroke under way began, and where it is. */
let stroke: { began: number; square: number } | undefined;

export const tool = signal<Tool>("wall");
export const objection = signal<string | undefined>(undefined);
export const pendingSquares = signal<number[]>([]);

effect(() => {
  if (modeName.value !== "draw" || isSolving.value) return;
  pendingSquares.value = [];
  const [old, { text }] = [held.peek(), source.value];
  if (old?.text === text && liveFilm.value && recording.value?.count === 1) return;
  old?.easel.free();
  held.value = isSmallEnough()
    ? { easel: fromCurrentMap((paste, index) => paste.sketch(index)), text }
    : undefined;
});

/** Whether the text has more in it than the map, which drawing would write over. */
export const hasOtherText = computed(() => held.value?.easel.isAllOf(held.value.text) === false);

const easel = computed(() => (hasOtherText.value ? undefined : held.value?.easel));
export const canDraw = computed(() => easel.value !== undefined);

export function objectionTo(square: number): string | undefined {
  const trial = held.value && easel.value?.copy();
  return trial && freeing(trial, (copy) => copy.apply(tool.value, square));
}

let written = 0;

function write(began = Date.now()) {
  const now = held.peek();
  if (!now) return;
  held.value = { easel: now.easel, text: now.easel.text() };
  workspace.editor.redraw(now.easel.text(), began !== written);
  written = began;
}

export function keepOnlyTheMap() {
  write();
}

export function startBlank(puzzle: Puzzle) {
  workspace.editor.replace(freeing(Sketch.blank(puzzle, ...BLANK_SIZE), (blank) => blank.text()));
}

export function resize(rows: number, columns: number) {
  easel.peek()?.resize(rows, columns);
  write();
}

function apply(squares: number[], began?: number) {
  const objections = squares.map((square) => easel.peek()?.apply(tool.peek(), square));
  objection.value = objections.at(-1);
  if (!easel.peek() || easel.peek()?.text() === held.peek()?.text) return;
  pendingSquares.value = [
    ...pendingSquares.peek(),
    ...squares.filter((_, index) => !objections[index]),
  ];
  write(began);
}

export function drawOn(square: number) {
  apply([square]);
}

export function drag({ type, isPrimary }: PointerEvent, square: number | undefined) {
  const film = liveFilm.peek();
  if (!isPrimary || type === "pointerup" || type === "pointercancel") {
    stroke = undefined;
  } else if (square !== undefined && type === "pointerdown") {
    stroke = { began: Date.now(), square };
    apply([square], stroke.began);
  } else if (
    film &&
    stroke &&
    square !== undefined &&
    square !== stroke.square &&
    tool.peek() !== "door"
  ) {
    apply(line(stroke.square, square, film.size.columns), stroke.began);
    stroke.square = square;
  }
}

/** The squares after `from` up to `to`, each sharing a side with the one before. */
function line(from: number, to: number, columns: number): number[] {
  const [start, end] = [pointOf(from, columns), pointOf(to, columns)];
  const length = Math.max(Math.abs(end.row - start.row), Math.abs(end.column - start.column));
  const squares = [];
  for (let step = 1, row = start.row; step <= length; step++) {
    const point = between(start, end, step / length);
    squares.push(row * columns + Math.round(point.column));
    row = Math.round(point.row);
    squares.push(row * columns + Math.round(point.column));
  }
  return [...new Set(squares)].filter((square) => square !== from);
}
