// How numbers, places and answers are put.

import { DIRECTIONS } from "#codes";
import type { Answer, Diagnostic, Puzzle, Summary } from "#full";
import { pointOf } from "../puzzles/doors/motion.ts";

/** A lead in bold, and the rest. */
export type Sentence = [string, string];

const LIST = new Intl.ListFormat("en-GB");
const NUMBER = new Intl.NumberFormat("en");

export const PUZZLE_NAMES: Record<Puzzle, string> = {
  doors: "Revolving doors",
  treasure: "Treasure",
};

export function numeral(value: number): string {
  return NUMBER.format(value);
}

export function counted(count: number, noun: string): string {
  return `${numeral(count)} ${noun}${count === 1 ? "" : "s"}`;
}

export function positionOf(square: number, columns: number): [row: number, column: number] {
  const { row, column } = pointOf(square, columns);
  return [row + 1, column + 1];
}

export function placeOf(square: number, columns: number): string {
  const [row, column] = positionOf(square, columns);
  return `row ${row}, column ${column}`;
}

export function directionName(letter: string): string | undefined {
  return DIRECTIONS.find((direction) => direction.letter === letter)?.name;
}

export function rotationOf(spin: number): string {
  return spin > 0 ? "clockwise" : "counter-clockwise";
}

export function capitalised(text: string): string {
  return text[0].toUpperCase() + text.slice(1);
}

export function answerText({ answer, puzzle }: Summary): string {
  const noun = { doors: "turn", treasure: "treasure" }[puzzle];
  if ("solved" in answer) return answer.solved < 0 ? "No route (-1)" : counted(answer.solved, noun);
  if ("gaveUp" in answer) return `Gave up: at least ${counted(answer.gaveUp.atLeast, "turn")}`;
  return "No answer";
}

/** Whether an answer is the one that the text states, if both exist. */
export function agrees(answer: Answer, stated: number | null): boolean | undefined {
  return "solved" in answer && stated !== null ? answer.solved === stated : undefined;
}

/** "door 2", "doors 1, 2 and 5", or just how many. Doors count from 0 here. */
export function doorNames(doors: number[]): string {
  const numbers = [...new Set(doors)].sort((a, b) => a - b).map((door) => `${door + 1}`);
  if (numbers.length > 5) return `${numbers.length} doors`;
  return `door${numbers.length > 1 ? "s" : ""} ${LIST.format(numbers)}`;
}

export function inWords(diagnostics: Diagnostic[]): string {
  return diagnostics.map(({ message, help }) => `${message} ${help}`).join(" ");
}
