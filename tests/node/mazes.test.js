// A maze's film, lesson, comparison and ends, held to the searches' own order of visits.

import { describe, expect, test } from "vitest";
import { STRATEGIES } from "#codes";
import { examples, generate } from "#core";
import { ModeSwitcher } from "../../www/app/modes/switcher.ts";
import { fromMap } from "../../www/core/jobs.ts";
import { forOnlyMap } from "../../www/core/settings.ts";
import { notes } from "../../www/puzzles/maze/lesson/notes.ts";
import { maze as modes } from "../../www/puzzles/maze/modes.ts";
import { by } from "../../www/puzzles/maze/searches.ts";
import { callsAt } from "../../www/visits/calls.ts";
import { costTo } from "../../www/visits/nodes.ts";
import { Queue } from "../../www/visits/queue.ts";
import { example, settled, showing } from "./harness.js";

const WALLED_OFF = "#######\n#A..#B#\n#...#.#\n#######\n";
const OPEN = "#######\n#A....#\n#.###.#\n#....B#\n#######\n";

/** A field with a quarter walls, where A* often finds a shorter way to a square that waits. */
function field(seed) {
  let state = seed;
  const square = () => {
    state = (state * 48271) % 2147483647;
    return state % 4 === 0 ? "#" : ".";
  };
  const rows = Array.from({ length: 15 }, () => Array.from({ length: 21 }, square));
  [rows[7][2], rows[6][18]] = "AB";
  return rows.map((row) => row.join("")).join("\n");
}

const MAZES = {
  ...Object.fromEntries(
    examples()
      .filter(({ puzzle, rules }) => puzzle === "maze" && rules.length === 0)
      .map(({ name, map }) => [name, map]),
  ),
  ...Object.fromEntries([1, 2, 3, 4, 5, 6].map((seed) => [`field ${seed}`, field(seed)])),
  random: generate("maze", 3, false, {}),
  "walled off": WALLED_OFF,
};

async function searched(text, strategy) {
  const made = await showing(text, strategy === "jump-point" ? { moves: "octile" } : {});
  await made.player.search(by(strategy));
  const film = made.player.film.value;
  const frames = Array.from({ length: film.length + 1 }, (_, position) =>
    film.frameAt({ position, closeUp: true }),
  );
  return { ...made, film, frames };
}

/** A queue search written out plainly. It gives what waits after each visit, the next first. */
function queuesOf({ start, rows, columns, strategy }, text) {
  const symbols = text.replaceAll("\n", "");
  const ends = [...symbols.matchAll(/B/g)].map(({ index }) => index);
  const distance = (one, other) =>
    Math.abs(Math.floor(one / columns) - Math.floor(other / columns)) +
    Math.abs((one % columns) - (other % columns));
  const h = (square) =>
    strategy === "breadth-first" ? 0 : Math.min(...ends.map((end) => distance(square, end)));
  const rank = ([square, g]) => (strategy === "greedy" ? 0 : g) + h(square);
  const best = new Map([[start, 0]]);
  const queues = [];
  for (let queue = [[start, 0]]; queue.length > 0; queues.push([...queue])) {
    const [square, g] = queue.shift();
    if (symbols[square] === "B") return [...queues, queue];
    const row = Math.floor(square / columns);
    const column = square % columns;
    const beside = [
      row + 1 < rows && square + columns,
      column + 1 < columns && square + 1,
      row > 0 && square - columns,
      column > 0 && square - 1,
    ];
    for (const next of beside.filter((next) => next !== false && symbols[next] !== "#")) {
      if (best.has(next) && (strategy !== "a-star" || best.get(next) <= g + 1)) continue;
      best.set(next, g + 1);
      queue = [...queue.filter(([other]) => other !== next), [next, g + 1]];
    }
    queue.sort((one, other) => rank(one) - rank(other) || h(one[0]) - h(other[0]));
  }
  return queues;
}

describe.each(["breadth-first", "a-star", "greedy"])("%s", (strategy) => {
  const names = Object.keys(MAZES).filter((name) => name !== "drawn-maze");
  test.each(names)("the queue of %s is the plain search's, with each g", async (name) => {
    const { trace, searchSteps } = (await searched(MAZES[name], strategy)).film;
    // The trace of a large maze does not say when each node is queued.
    const asIfLarge = { ...trace, nodes: { ...trace.nodes, queued: null } };
    for (const each of [trace, asIfLarge]) {
      const queue = new Queue(each);
      const shown = Array.from({ length: searchSteps }, (_, step) =>
        queue.after(step + 1).map((square) => [square, costTo(each, square, step + 1)]),
      );
      expect(shown).toEqual(queuesOf(trace, MAZES[name]));
    }
  });
});

test("the depth-first stack is the route when the end is found", async () => {
  const { film, frames } = await searched(example("depth-first-wanders"), "depth-first");
  const { depth, call } = callsAt(frames.at(-1), "DRUL");
  const stack = Array.from({ length: depth }, (_, index) => call(index).square);
  expect(stack.reverse()).toEqual([...film.trace.route]);
  expect(stack.every((square) => film.trace.nodes.left[square] > film.searchSteps)).toBe(true);
});

test.each(STRATEGIES)("%s lights the line that its sentence is about", async (strategy) => {
  const wordsOf = {
    start: /^Ready/,
    take: /starts at|leaves the queue|least|looks nearest/,
    queue: /the search goes to/,
    back: /^Back/,
    done: /This is the end|moves\.|^Cost/,
    none: /^No route/,
  };
  for (const text of [example("maze"), WALLED_OFF]) {
    const { player, frames } = await searched(text, strategy);
    for (const frame of frames.filter(({ walk }) => !walk)) {
      const { code, line } = notes(frame, false);
      expect(code).toHaveProperty(line);
      expect(player.shown.value.view.describe(frame, false).join(" ")).toMatch(wordsOf[line]);
    }
  }
});

test.each([
  [
    "breadth-first",
    "Square 2 of 12. Row 3, column 2 has waited longest, so it leaves the queue. It is 1 move from the start.",
  ],
  ["a-star", "Square 2 of 7. Row 3, column 2 has the least f: 1 move made + 5 estimated = 6."],
  ["greedy", "Square 2 of 7. Row 3, column 2 looks nearest to the end, with h = 5."],
  [
    "depth-first",
    "Square 2 of 7. From row 2, column 2, down is the first way to a new square, so the search goes to row 3, column 2.",
  ],
])("a step of %s says why", async (strategy, words) => {
  const { player, sentence } = await searched(OPEN, strategy);
  player.seek(2);
  expect(sentence()).toBe(words);
});

test.each(STRATEGIES)("with no route, %s ends on what it has reached", async (strategy) => {
  const { player, sentence } = await searched(WALLED_OFF, strategy);
  player.seek(Infinity);
  const why = {
    bidirectional: "One side’s queue is empty, and the two have not met.",
    "jump-point": "The queue is empty, and no leap has come to the end.",
  };
  const usually = "The search has reached 6 squares, and the end is not one of them.";
  expect(sentence()).toBe(`No route. ${why[strategy] ?? usually}`);
});

test("the gallery's mazes show what their titles say", async () => {
  const measure = async (name, strategy) => {
    const { trace, total } = (await searched(example(name), strategy)).film;
    return { moves: trace.route.length - 1, visits: total.visits };
  };
  const ratio = async (name, what, one, other) =>
    (await measure(name, one))[what] / (await measure(name, other))[what];
  expect(await ratio("greedy-fooled", "moves", "greedy", "a-star")).toBeGreaterThan(1.25);
  expect(await ratio("a-star-saves", "visits", "breadth-first", "a-star")).toBeGreaterThan(3);
  expect(await ratio("depth-first-wanders", "moves", "depth-first", "a-star")).toBeGreaterThan(10);
});

test("two searches share a clock, and the shorter waits for the longer", async () => {
  const { player, sentence } = await searched(OPEN, "a-star");
  const { comparison } = player;
  await player.compareWith(by("breadth-first"));
  const titles = () => player.sideBySide.titles.value.map((title) => title.join(": "));
  player.seek(9);
  expect(titles()).toEqual([
    "A*: 7 squares visited; a route of 6 moves",
    "Breadth-first: 9 squares visited",
  ]);
  expect(sentence()).toBe(
    "Step 9 of 12. A* is done, after 7 squares. Breadth-first takes row 2, column 6.",
  );
  player.seek(Infinity);
  expect(titles()[1]).toBe("Breadth-first: 12 squares visited; a route of 6 moves");
  expect(sentence()).toBe(
    "A* visited fewer squares: 7 against 12. Their routes are equally short: 6 moves.",
  );

  await player.search(by("breadth-first"));
  expect(comparison.film.value.trace.strategy).toBe("a-star");
});

test("a maze's search is not applied to a treasure map", async () => {
  const { player } = await searched(OPEN, "a-star");
  await player.load({ text: example("sample") });
  expect(player.film.value.trace.strategy).toBe("depth-first");
  expect(player.recorder.diagnostics.value).toEqual([]);
});

describe("dragging", () => {
  const drag = async ({ ends }, name, ...squares) => {
    ends.held.value = name;
    for (const square of squares) ends.moveTo(square);
    ends.drop();
    await settled();
  };
  const answerOf = ({ answerGuard }) => answerGuard.outcome.value.answer.solved;

  test("the result follows to the last square that fits, in both searches", async () => {
    const { player, workers } = await showing(OPEN);
    await player.compareWith(by("greedy"));
    await drag(player, "end", 25, 24, 23, 16, 8);
    expect([answerOf(player), player.recorder.current.text]).toEqual([3, OPEN]);
    expect(player.recorder.current.settings).toEqual([{ lines: [1, 5], settings: { end: "4,3" } }]);
    expect([...player.comparison.film.value.trace.goals]).toEqual([23]);
    expect(workers).toHaveLength(1);
  });

  test("an end without a symbol stays when the other moves", async () => {
    const { player } = await showing("#.###\n#...#\n#.#.#\n#...#\n###.#\n");
    await drag(player, "start", 16);
    expect(player.recorder.recording.value.settings).toEqual({ start: "4,2", end: "5,4" });
    expect(answerOf(player)).toBe(3);
  });

  test("the text's other mazes keep their ends and their numbers", async () => {
    const { player } = await showing(`${OPEN}\n${OPEN}`);
    const before = answerOf(player);
    await drag(player, "end", 23);
    expect([answerOf(player), player.recorder.recording.value.count]).toEqual([3, 2]);
    await player.load({ index: 1 });
    expect(answerOf(player)).toBe(before);
    await player.load({ index: 0 });
    expect(answerOf(player)).toBe(3);
  });

  test("a click gives the end that is missing", async () => {
    const { player, sentence } = await showing(OPEN.replace("B", "."));
    expect([player.film.value, sentence()]).toEqual([
      undefined,
      "Where is the end? Click a square to put it there.",
    ]);
    await drag(player, player.ends.near({ row: 1, column: 4 }), 11);
    expect(answerOf(player)).toBe(3);
  });
});

test.each([
  "#####\n#A..#\n#..B#\n#####\n",
  "S    \n     \n    E\n",
  "%%%%%\n%P  %\n%  .%\n%%%%%\n",
  "S0010\n01000\n0001G\n",
])("whatever is drawn on %j, in its own symbols, reads back the same", (text) => {
  const sketchOf = (text, settings) =>
    fromMap({ text, settings: forOnlyMap(text, settings), index: 0 }, (maps) => maps.sketch(0));
  expect(sketchOf(text, {}).text()).toBe(text);
  let state = 1;
  const below = (end) => {
    state = (state * 48271) % 2147483647;
    return state % end;
  };
  for (let stroke = 0, sketch; stroke < 3000; stroke++) {
    if (stroke % 30 === 0) sketch = sketchOf(text, {});
    if (stroke % 10 === 9) sketch.resize(2 + below(5), 2 + below(5));
    else sketch.apply(["wall", "erase", "erase", "start", "end"][below(5)], below(36));
    expect(sketchOf(sketch.text(), modes.drawnAs(sketch, {}))?.text()).toBe(sketch.text());
  }
});

test("beside a door map, one without a door stays one", async () => {
  const { player } = await showing(`S E\n\n${example("level-1")}`);
  expect(player.puzzle.value).toBe("doors");
  await player.load({ text: "S E\n\nS  E\n" });
  expect(player.puzzle.value).toBe("maze");
});

test("Try it hints the way, and holds a walk to the shortest route, whatever the search", async () => {
  const { player, sentence } = await searched(example("depth-first-wanders"), "depth-first");
  const modes = new ModeSwitcher({ player });
  modes.enter("try");
  const press = (...keys) => keys.map((key) => modes.mode.value.onKey({ key }));
  press("ArrowLeft", "h");
  await settled();
  expect(sentence()).toBe("Hint: 3 more moves. Go right, and follow the dots.");
  press("ArrowRight", "ArrowUp", "ArrowUp");
  expect(sentence()).toBe("Solved in 4 moves. It can be done in 2.");
});

test("undoing a move from before a hint takes the hint away", async () => {
  const { player, sentence } = await searched(example("depth-first-wanders"), "depth-first");
  const modes = new ModeSwitcher({ player });
  modes.enter("try");
  for (const key of ["ArrowLeft", "h"]) modes.mode.value.onKey({ key });
  await settled();
  modes.mode.value.onKey({ key: "u" });
  expect(sentence()).toMatch(/^Walk to/);
});

test("paused within a step, the board is as far along as the sentence", async () => {
  const { film } = await searched(OPEN, "breadth-first");
  expect(film.frameAt({ position: 2.4, closeUp: false })).toMatchObject({ step: 3, done: 3 });
});
