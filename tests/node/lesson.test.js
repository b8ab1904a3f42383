import { readFileSync } from "node:fs";
import { expect, test } from "vitest";
import { whyNot } from "../../www/puzzles/doors/lesson/why.tsx";
import { PUZZLES } from "../../www/puzzles/index.ts";
import { example, showing } from "./harness.js";

const lineIn = ({ shown, frame }) => shown.value.view.notes(frame.value, false).line;

test.each([
  ["example-0", "2 turns"],
  ["example-2", "7 turns"],
  ["example-4", "No route (-1)"],
  ["level-1", "1 turn"],
  ["sample", "2 treasures"],
])("the answer to %s reads %s", async (name, text) => {
  const { shown, answerGuard } = (await showing(example(name))).player;
  expect(shown.value.view.answerText(answerGuard.outcome.value.answer.solved)).toBe(text);
});

test.each([
  ["example-0", 0, "start"],
  ["example-0", 1, "flood"],
  ["example-0", 3, "found"],
  ["example-0", 5, "route"],
  ["example-2", 1, "flood"],
  ["example-2", 3, "flood"],
  ["example-4", 1, "flood"],
  ["example-4", 2, "none"],
])("%s at step %i lights the line %s", async (name, step, line) => {
  const { player } = await showing(example(name));
  player.seek(step);
  expect(lineIn(player)).toBe(line);
});

test.each([
  [2, "Down? From row 4, column 1 that is outside, so it is skipped.", "inside"],
  [3, "Right? From row 4, column 1 that is open, so the search goes there.", "open"],
  [
    4,
    "Square 2 of 14. From row 4, column 1, down is outside and right is open. So the search goes to row 4, column 2.",
    "descend",
  ],
  [6, "Right? From row 4, column 2 that is a wall, so it is skipped.", "open"],
  [9, "Down? From row 3, column 2 that is seen, so it is skipped.", "open"],
])("the sample's fine step %i", async (step, said, line) => {
  const { player, sentence } = await showing(example("sample"));
  player.setFine(true);
  player.seek(step);
  expect([sentence(), lineIn(player)]).toEqual([said, line]);
});

test("changing what a step is stays at the same moment", async () => {
  const { player, sentence } = await showing(example("sample"));
  player.seek(11);
  for (const isFine of [true, false]) {
    player.setFine(isFine);
    expect(sentence()).toBe("Treasure 1! It lies at row 3, column 5.");
  }
});

test("another order's sentence names the neighbours that it tested", async () => {
  const { player } = await showing(example("sample"));
  await player.compareWith({ puzzle: "treasure", search: "depth-first", order: "LURD" });
  const { view, other } = player.shown.value;
  expect(view.describe(other.frameAt({ position: 2, closeUp: true }), false)[1]).toBe(
    "From row 4, column 1, left is outside, up is a wall and right is open. So the search goes to row 4, column 2.",
  );
});

test.each([
  [example("example-4"), ["The start is shut in."]],
  [
    "S  #   \n-O-#-O-\n   #  E",
    ["The end is walled off.", "The walker can never push door 2.", "All 4 states were tried."],
  ],
])("each kind of -1 has its reason", async (map, leads) => {
  const { player } = await showing(map);
  expect([...whyNot(player.film.value)].map(([lead]) => lead)).toEqual(leads);
});

/** The core's tests pack this from events. */
test("the film plays a search that jumps, repeats squares and walks into a wall", () => {
  const trace = JSON.parse(readFileSync("tests/fixtures/unruly-visits.json", "utf8"));
  const film = PUZZLES.treasure.film(trace, false);
  const frameAt = (position) => film.frameAt({ position, closeUp: true });
  const squares = Array.from({ length: film.length }, (_, step) => frameAt(step + 1).after.square);
  expect(squares).toEqual([0, 1, 2, 3, 0, 5, 5, 5, 1]);
  expect([film.markCount, film.markAt(0)]).toEqual([1, 7]);
  expect(frameAt(2.5).walker).toEqual({ row: 0, column: 1.5 });
  expect(frameAt(3.5).walker).toEqual({ row: 1, column: 0 });
});
