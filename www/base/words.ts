// Puts numbers, places and answers into words.

import { DIRECTIONS } from "#codes";
import type { Diagnostic } from "#core";
import { pointOf } from "./grid.ts";

/** A lead in bold, and the rest. */
export type Sentence = [string, string];

const NUMBER = new Intl.NumberFormat("en", { maximumFractionDigits: 5 });
const LIST = new Intl.ListFormat("en-GB");

export function numeral(value: number): string {
  // Most numbers need no formatting, which is slow.
  return Number.isInteger(value) && Math.abs(value) < 1000 ? `${value}` : NUMBER.format(value);
}

/** A cost to be read at a glance. */
export function rounded(cost: number, decimals = 2): number {
  return Math.round(cost * 10 ** decimals) / 10 ** decimals;
}

export function counted(count: number, noun: string): string {
  return `${numeral(count)} ${noun}${count === 1 ? "" : "s"}`;
}

/** As in "a, b and c". */
export function listed(items: string[]): string {
  return LIST.format(items);
}

export function rowAndColumn(square: number, columns: number): [row: number, column: number] {
  const { row, column } = pointOf(square, columns);
  return [row + 1, column + 1];
}

export function placeOf(square: number, columns: number): string {
  const [row, column] = rowAndColumn(square, columns);
  return `row ${row}, column ${column}`;
}

export function directionName(letter: string): string | undefined {
  return DIRECTIONS.find((direction) => direction.letter === letter)?.name;
}

export function spelledOut(letters: string): string {
  return [...letters].map(directionName).join(", ");
}

export function capitalised(text: string): string {
  return text[0].toUpperCase() + text.slice(1);
}

export function inWords(diagnostics: Diagnostic[]): string {
  return diagnostics.map(({ message, help }) => `${message} ${help}`).join(" ");
}
