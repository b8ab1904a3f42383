// A program is run for the puzzle that is on the board, which may not be the one that it is for.

import type { Puzzle } from "#core";

const FOR_TREASURE = /treasure\(s\)/i;
const FOR_DOORS = /RevolvingDoors|def turns\(/;
/** No program can solve these puzzles without naming their symbols or their words. */
const NEEDED: Record<Puzzle, RegExp> = {
  doors: /(["'])[^"'\w]{0,4}(\w?O\w?|\|)[^"'\w]{0,4}\1/,
  treasure: /treasure|(["'])t\1/i,
  maze: /(?:)/,
};

/** Why a program that fails should get no verdict, if it is plainly meant for another puzzle. */
export function whyNotFor(puzzle: Puzzle, source: string): string | undefined {
  const choose = (name: string) =>
    `This looks like a program for ${name}. Choose that above, and run it again.`;
  if (puzzle !== "treasure" && FOR_TREASURE.test(source)) return choose("treasure");
  if (FOR_DOORS.test(source)) return puzzle === "doors" ? undefined : choose("revolving doors");
  if (NEEDED[puzzle].test(source)) return undefined;
  return "This program seems not to be for the puzzle on the board. Paste a map just as your program reads it, and run it again.";
}
