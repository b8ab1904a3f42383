// A typed program that uses all of the npm package, as released in 9637f3c. Never edit it.

import { spawn } from "node:child_process";
import { once } from "node:events";
import { readFileSync } from "node:fs";
import type { Diagnostic, Options, Position, Puzzle, Report, Step } from "mazetrace";
import { solve, trace, turns } from "mazetrace";
import { expect, test } from "vitest";

const ONE_DOOR = "S|E\n O \n#|#\n";
const TWO_TREASURES = "4 1\nt\ns\n.\nt\n";

const brief = ({ row, column }: Position): string => `${row.toFixed()},${column.toFixed()}`;

function diagnosticsOf(work: () => unknown): Diagnostic[] {
  try {
    work();
  } catch (error) {
    if (error instanceof Error && "diagnostics" in error) return error.diagnostics as Diagnostic[];
  }
  return [];
}

test("turns", () => {
  const rows: readonly string[] = ["S| ", " O ", " |E"];
  const answers: number[] = [turns(rows), turns(["S#E"])];
  expect(answers).toEqual([1, -1]);
  expect(diagnosticsOf(() => turns(["S "]))[0].code).toBe("no-end");
});

test("solve", () => {
  const reports: Report[] = solve(`${ONE_DOOR}\nReturns: 4\n\nS#E\n\n${TWO_TREASURES}`);
  const puzzles: Puzzle[] = ["doors", "doors", "treasure"];
  const numbers: (number | undefined)[] = [reports[0].turns, reports[1].turns, reports[0].stated];
  const routes: (string | null | undefined)[] = [reports[0].route, reports[1].route];
  const { start, treasures = [] } = reports[2];
  expect(reports.map(({ puzzle }) => puzzle)).toEqual(puzzles);
  expect([...numbers, ...routes]).toEqual([1, -1, 4, "RR", null]);
  expect([start && brief(start), ...treasures.map(brief)]).toEqual(["2,1", "4,1", "1,1"]);
});

test("options", () => {
  const all: Options = { strict: false, timeLimit: 5, order: "DRUL", breadthFirst: false };
  expect(solve("S.", { ...all, puzzle: "doors" })[0].puzzle).toBe("doors");
  expect(solve("S E", { puzzle: "treasure" })[0].puzzle).toBe("treasure");
  expect(solve("S E", { strict: true })[0].error?.message).toBeTypeOf("string");
  for (const options of [{ order: "URDL" }, { breadthFirst: true }]) {
    expect(solve(TWO_TREASURES, options)[0].treasures?.map(brief)).toEqual(["1,1", "4,1"]);
  }
  const hard = readFileSync(new URL("./hard.txt", import.meta.url), "utf8");
  const atLeast: number | undefined = solve(hard, { timeLimit: 0 })[0].gaveUp?.atLeast;
  expect(atLeast).toBeGreaterThan(0);
});

test("diagnostics", () => {
  const [twice]: Diagnostic[] = solve("s..\n.ts")[0].error?.diagnostics ?? [];
  const words: string[] = [twice.severity, twice.code, twice.message, twice.help];
  const numbers: number[] = [twice.line, twice.column, twice.endLine, twice.endColumn];
  expect(words).toEqual(["error", "two-starts", expect.any(String), expect.any(String)]);
  expect([...numbers, twice.related?.line, twice.related?.endColumn]).toEqual([2, 3, 2, 4, 1, 2]);

  const padded = solve("S  #\nE")[0].notices?.find(({ code }) => code === "padded");
  const label: string | undefined = padded?.fix?.label;
  expect([padded?.severity, label]).toEqual(["notice", expect.any(String)]);
  expect(padded?.fix?.edits.map(({ line, text }) => [line, text])).toEqual([[1, "S  #\nE   "]]);
  for (const work of [() => solve(""), () => trace("")]) {
    expect(diagnosticsOf(work)[0].code).toBe("no-map");
  }
});

test("arguments of the wrong type", () => {
  // @ts-expect-error: rows are strings
  expect(() => turns([1])).toThrow(TypeError);
  // @ts-expect-error: there is no such option
  expect(() => solve("SE", { noSuchOption: true })).toThrow(TypeError);
});

function inWords(step: Step): string[] {
  switch (step.step) {
    case "map":
      return [`${step.puzzle} ${step.rows}x${step.columns} ${brief(step.start)}`];
    case "state":
      return [`${step.state} ${step.turns} ${step.parent} ${step.push?.door} ${step.newSquares}`];
    case "move":
      return [`${step.direction} ${brief(step.to)}`];
    case "push":
      return [`${step.door} ${step.rotation} ${step.direction} ${brief(step.to)}`];
    case "enter":
    case "treasure":
    case "back":
      return [`${step.step} ${brief(step)}`];
    case "result":
      return [`result ${step.turns ?? step.treasures?.length}`];
    case "recordEnds":
      return [step.step];
    default:
      return [];
  }
}

test("trace", () => {
  const steps: IterableIterator<Step> = trace(`${ONE_DOOR}\nst`, {});
  expect([...steps].flatMap(inWords)).toEqual([
    "doors 3x3 1,1",
    "1 0 undefined undefined 2",
    "2 1 1 1 2",
    "1 clockwise right 1,2",
    "right 1,3",
    "result 1",
    "treasure 1x2 1,1",
    "enter 1,1",
    "enter 1,2",
    "treasure 1,2",
    "back 1,2",
    "back 1,1",
    "result 1",
  ]);
});

test("mazetrace-page", async () => {
  const { bin } = JSON.parse(readFileSync("package.json", "utf8"));
  const start = (...flags: string[]) => spawn(process.execPath, [bin["mazetrace-page"], ...flags]);
  expect((await once(start("--help"), "exit"))[0]).toBe(0);
  expect((await once(start("--no-such-flag"), "exit"))[0]).toBe(2);
  const server = start("--port", "0");
  try {
    const [line] = await once(server.stdout, "data");
    const response = await fetch(`${line}`.match(/http:\/\/127\.0\.0\.1:\d+\//)?.[0] ?? "");
    expect(await response.text()).toContain("<title>mazetrace");
  } finally {
    server.kill();
  }
});
