import { solve, trace } from "mazetrace";
import { expect, test } from "vitest";
import { Document } from "#core";

const LETTERS = "qwz\nooo";

function recorded(text, settings = {}) {
  const maps = new Document(text, [{ settings }]);
  const recording = maps.record(0, undefined, () => {});
  maps.free();
  return recording;
}

test("the options set a maze's symbols", () => {
  const symbols = { wall: "w", start: "q", end: "1,3" };
  expect(solve(LETTERS, symbols)).toMatchObject([
    { puzzle: "maze", moves: 4, route: "DRRU", notices: [{ code: "maze-key" }] },
  ]);
  expect([...trace(LETTERS, symbols)].at(-1).moves).toBe(4);
  expect(solve(LETTERS, { ...symbols, wall: "" })[0].moves).toBe(2);
  expect(solve("🐭⬛️🧀\n⬜️⬜️⬜️", { wall: "⬛️", start: "🧀" })[0].route).toBe("DLLU");
});

test("symbols that are malformed, or are for another puzzle, are a TypeError", () => {
  for (const options of [{ start: "qq" }, { end: 3 }, { wall: 1 }, { wall: "w", puzzle: "doors" }])
    expect(() => solve(LETTERS, options)).toThrow(TypeError);
});

test("the page reads a door map with no door as a maze, unless doors are chosen", () => {
  const puzzleOf = (settings) => recorded("S#E\n...", settings).summary.puzzle;
  const ways = [undefined, { start: null }, { puzzle: "doors" }];
  expect(ways.map(puzzleOf)).toEqual(["maze", "maze", "doors"]);
});

test("a recording has the symbols, and the end that it awaits", () => {
  const text = "####\n#A.#\n####";
  const { symbols, awaited, trace: board } = recorded(text);
  expect(symbols.map(({ symbol, role }) => symbol + role)).toEqual(["#wall", ".floor", "Astart"]);
  expect([awaited, board.marks]).toEqual(["end", ["A", null]]);
  expect(recorded(text, { end: "2,3" })).toMatchObject({
    awaited: null,
    summary: { answer: { solved: 1 } },
  });
  expect(recorded("s.t")).toMatchObject({ symbols: null, awaited: null });
});
