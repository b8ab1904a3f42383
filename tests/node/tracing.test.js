// What a student needs to trace a search by hand, held to searches that are written out plainly.

import { describe, expect, test } from "vitest";
import { examples } from "#core";
import { breadthFirstLine } from "../../www/puzzles/treasure/lesson/breadth-first.ts";
import { callsAt } from "../../www/visits/calls.ts";
import { Queue } from "../../www/visits/queue.ts";
import { stepsFor } from "../../www/visits/steps.ts";
import { example, showing } from "./harness.js";

const WAYS = { D: [1, 0], R: [0, 1], U: [-1, 0], L: [0, -1] };
const TREASURE_MAPS = examples().filter(({ puzzle }) => puzzle === "treasure");
const CASES = TREASURE_MAPS.flatMap(({ name }) =>
  ["DRUL", "LURD", "RDLU"].map((order) => [name, order]),
);

async function framesOf(name, { isFine = false, ...variation } = {}) {
  const { player } = await showing(example(name));
  if (variation.search) await player.compareWith({ puzzle: "treasure", ...variation });
  const { view, film: own, other } = player.shown.value;
  const film = view.film((other ?? own).trace, isFine);
  return Array.from({ length: film.length + 1 }, (_, position) =>
    film.frameAt({ position, closeUp: true }),
  );
}

/** A map's squares in reading order, and the one that a direction leads to, if it is no wall. */
function gridOf(name) {
  const rows = example(name).trim().split("\n").slice(1);
  const columns = rows[0].length;
  const beside = (square, letter) => {
    const row = Math.floor(square / columns) + WAYS[letter][0];
    const column = (square % columns) + WAYS[letter][1];
    return (rows[row]?.[column] ?? "X") === "X" ? undefined : row * columns + column;
  };
  return { squares: rows.join(""), beside };
}

/** The stack after each step, from the top: each call's square, and the direction that it tries next. */
function plainRecursion(name, order, isFine) {
  const { squares, beside } = gridOf(name);
  const marked = new Set();
  const stack = [];
  const steps = [[]];
  const step = () => steps.push(stack.map(({ square, next }) => [square, order[next]]));
  const dfs = (square) => {
    const call = { square, next: 0 };
    stack.unshift(call);
    step();
    if (squares[square] === "t") step();
    marked.add(square);
    while (call.next < order.length) {
      const neighbour = beside(square, order[call.next++]);
      if (isFine) step();
      if (neighbour !== undefined && !marked.has(neighbour)) dfs(neighbour);
    }
    stack.shift();
    step();
  };
  dfs(squares.indexOf("s"));
  return steps;
}

/** The queue at first and after each visit: each square, and its moves from the start. */
function plainQueues(name, order) {
  const { squares, beside } = gridOf(name);
  const queue = [[squares.indexOf("s"), 0]];
  const marked = new Set([queue[0][0]]);
  const queues = [[...queue]];
  while (queue.length > 0) {
    const [square, moves] = queue.shift();
    for (const neighbour of [...order].map((letter) => beside(square, letter))) {
      if (neighbour === undefined || marked.has(neighbour)) continue;
      marked.add(neighbour);
      queue.push([neighbour, moves + 1]);
    }
    queues.push([...queue]);
  }
  return queues;
}

test("the breadth-first code lights its report once for each treasure", async () => {
  const frames = await framesOf("sample", { search: "breadth-first", order: "DRUL" });
  const lines = frames.map(breadthFirstLine);
  expect([lines[0], lines.filter((line) => line === "report").length]).toEqual(["start", 2]);
});

describe.each(CASES)("%s in the order %s", (name, order) => {
  test.each([false, true])(
    "each call resumes as a recursion's does (test by test: %s)",
    async (isFine) => {
      const frames = await framesOf(name, { search: "depth-first", order, isFine });
      const stacks = frames.map((frame) => {
        const { depth, call } = callsAt(frame, order);
        const calls = Array.from({ length: depth }, (_, index) => call(index));
        return calls.map(({ square, tried }) => [square, order[tried]]).join(" ");
      });
      expect(stacks).toEqual(plainRecursion(name, order, isFine).map((stack) => stack.join(" ")));
    },
  );

  test("the queue is that of a plain breadth-first search", async () => {
    const [{ film, trace }] = await framesOf(name, { search: "breadth-first", order });
    const queue = new Queue(trace);
    const queues = Array.from({ length: film.total.visits + 1 }, (_, visits) =>
      queue.after(stepsFor(trace, visits)).map((square) => [square, trace.nodes.g[square]]),
    );
    expect(queues).toEqual(plainQueues(name, order));
  });
});

test("the sentence of step 2 of the sample ends at the square that was entered", async () => {
  const { player, sentence } = await showing(example("sample"));
  player.seek(2);
  expect(sentence()).toBe(
    "Square 2 of 14. From row 4, column 1, down is outside and right is open. So the search goes to row 4, column 2.",
  );
});
