// What docs/architecture.md promises of the page's source. Biome checks the direction of imports.

import { readdirSync, readFileSync } from "node:fs";
import { posix } from "node:path";
import { expect, test } from "vitest";
import { PUZZLES } from "../../www/puzzles/index.ts";

const files = readdirSync("www", { recursive: true })
  .map((path) => `www/${path.replaceAll("\\", "/")}`)
  .filter((path) => /(?<!\.d)\.tsx?$/.test(path));
const matching = (pattern) => files.filter((path) => pattern.test(readFileSync(path, "utf8")));

/** Each import between the page's files as `[from, to]`. Those of types alone count too. */
const imports = files.flatMap((file) => {
  const paths = readFileSync(file, "utf8").matchAll(/(?:from|import)\s*\(?"(\.[^"?]*\.tsx?)/g);
  return [...paths].map(([, path]) => [file, posix.join(posix.dirname(file), path)]);
});

/** The edges that lie on a circle. */
function inCircles(edges) {
  const reachedFrom = (start) => {
    const reached = new Set([start]);
    for (const node of reached) for (const [from, to] of edges) if (from === node) reached.add(to);
    return reached;
  };
  const reached = new Map([...new Set(edges.flat())].map((node) => [node, reachedFrom(node)]));
  return edges.filter(([from, to]) => from !== to && reached.get(to).has(from));
}

test("no files import each other in a circle, and no folders do", () => {
  expect(imports.length).toBeGreaterThan(500);
  expect(inCircles(imports)).toEqual([]);
  expect(inCircles(imports.map((edge) => edge.map(posix.dirname)))).toEqual([]);
  const circle = ["ab", "bc", "ca"].map((edge) => [...edge]);
  expect(inCircles([...circle, ["c", "d"]])).toEqual(circle);
});

test("no state stands at module level", () => {
  const state = /^(export )?((let|var) |(const .*= )?((signal|computed|effect)[(<]|new (?!Intl)))/m;
  expect(matching(state)).toEqual([]);
  for (const line of ["export const now = signal<number>(0);", "const solver = new Solver();"])
    expect(line).toMatch(state);
});

test("all modules but the entries load without a browser", async () => {
  const modules = files.filter((path) => !/\/(main|worker)\.ts$/.test(path));
  expect(modules.length).toBeGreaterThan(100);
  for (const path of modules) await import(/* @vite-ignore */ `../../${path}`);
});

test("at most five files outside puzzles/ name a puzzle", () => {
  // "Maze" is also a plain word, so only its id counts.
  const ids = Object.keys(PUZZLES).map((id) => (id === "maze" ? '"maze"' : id.replace(/s$/, "")));
  const names = new RegExp(ids.join("|"), "i");
  const outside = matching(names).filter((path) => !path.startsWith("www/puzzles/"));
  expect(outside.length, outside.join()).toBeLessThanOrEqual(5);
});
