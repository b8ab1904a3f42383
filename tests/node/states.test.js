// The graph of a door search's states.

import { describe, expect, test } from "vitest";
import { range } from "../../www/base/maths.ts";
import { Graph, HEADING, LABEL } from "../../www/puzzles/doors/diagram/graph.ts";
import { example, showing } from "./harness.js";

const ROOMS = { phone: { width: 366, height: 220 }, laptop: { width: 800, height: 560 } };
const MAPS = {
  "example 2": example("example-2"),
  "nine rooms": example("nine-rooms"),
  "one state": example("example-4"),
  "twelve doors in the open": `S${" ".repeat(36)}#E\n${"-O-".repeat(12)} ##\n${" ".repeat(39)}\n`,
};

const filmOf = async (map) => (await showing(map)).player.film.value;
const columnsOf = (graph) => range(0, graph.columnCount).map((column) => graph.column(column));

function graphAt(film, position, room, isWithheld = false) {
  const frame = film.frameAt({ position, closeUp: true });
  return new Graph({ ...frame, isWithheld }, frame, room);
}

describe.each(Object.entries(ROOMS))("on a %s", (_, room) => {
  test.each(Object.keys(MAPS))(
    "each column of %s accounts for its turns' states, and fits",
    async (name) => {
      const film = await filmOf(MAPS[name]);
      const { turns, tried } = film.trace.states;
      const lengths = [];
      for (const each of turns) lengths[each] = (lengths[each] ?? 0) + 1;
      for (let state = 0; state < tried; state += Math.ceil(tried / 60)) {
        const graph = graphAt(film, state + 1, room);
        const columns = columnsOf(graph);
        const counts = columns.map(({ cards, omissions }) =>
          omissions.reduce((sum, { count }) => sum + count, cards.length),
        );
        expect(counts).toEqual(lengths);
        expect(columns[turns[state]].cards.map((card) => card.state)).toContain(state);
        expect(graph.columnsAt(graph.centringScroll)).toContain(turns[state]);
        const misplaced = columns.flatMap(({ cards }, column) =>
          cards.filter(({ state, x, y }, at) => {
            const top = cards[at + 1]?.y ?? room.height;
            const bottom = y + graph.card.height + LABEL;
            return (
              turns[state] !== column || x !== graph.leftOf(column) || y < HEADING || bottom > top
            );
          }),
        );
        expect(misplaced).toEqual([]);
      }
    },
  );
});

test("with thousands of states, cards stay few and large enough to read", async () => {
  const film = await filmOf(MAPS["twelve doors in the open"]);
  const graph = graphAt(film, 2000, ROOMS.laptop);
  expect(graph.count).toBeGreaterThan(20_000);
  expect(graph.card.width).toBeGreaterThanOrEqual(84);
  expect(columnsOf(graph).flatMap(({ cards }) => cards).length).toBeLessThan(120);
});

test.each(["example 2", "nine rooms"])(
  "the route of %s shows in every column, whichever state is chosen",
  async (name) => {
    const film = await filmOf(MAPS[name]);
    const { states, route } = film.trace;
    for (const position of [0, Math.ceil(states.tried / 2), film.answerStep]) {
      const graph = graphAt(film, position, ROOMS.laptop);
      const doors = graph.route.slice(1).map((state) => states.pushes.door[state - 1]);
      expect(doors).toEqual([...route.pushes.door]);
      expect(graph.route.map((state) => states.parent[state])).toEqual([
        -1,
        ...graph.route.slice(0, -1),
      ]);
      for (const [column, state] of graph.route.entries())
        expect(graph.column(column).cards.map((card) => card.state)).toContain(state);
    }
  },
);

test("a withheld answer's graph has no route, and only the states that have been queued", async () => {
  const film = await filmOf(MAPS["example 2"]);
  const statesAt = (position) => {
    const graph = graphAt(film, position, ROOMS.laptop, true);
    expect(graph.route).toEqual([]);
    return columnsOf(graph).map(({ cards }) => cards.map(({ state }) => state));
  };
  expect([statesAt(0), statesAt(1)]).toEqual([[[0]], [[0], [1, 2]]]);
});
