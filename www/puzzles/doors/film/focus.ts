// The part of the board that a sentence is about. The camera keeps it in sight.

import { between, type Point, pointOf } from "../../../base/grid.ts";
import { clamp, ease, range, within } from "../../../base/maths.ts";
import { positionAt, secondsAt, type Time } from "../../../player/film.ts";
import { type Area, areaAround, type Focus, wholeOf } from "../../../scene/framing.ts";
import type { DoorFilm, DoorFrame } from "./film.ts";
import { MOST_NAMED } from "./sentences.ts";
import { pushInto } from "./states.ts";

export function namedDoors({ trace, moment, walk, ...frame }: DoorFrame): number[] {
  const named = frame.namedDoors ?? frame.crossedDoors ?? frame.blockingDoors;
  if (named) return named.length > MOST_NAMED ? [] : named;
  if (moment.kind === "move" && walk) {
    const push = walk.route.pushMoves.indexOf(moment.move);
    return push < 0 ? [] : [walk.route.pushes.door[push]];
  }
  const states =
    moment.kind === "wave"
      ? moment.wave.openers
      : moment.kind === "state" && !walk
        ? [moment.state]
        : [];
  const doors = new Set(states.flatMap((state) => (state > 0 ? pushInto(trace, state).door : [])));
  return doors.size > MOST_NAMED ? [] : [...doors];
}

/** The doors that the walker could bump into. */
export function doorsInReach({ trace: { maze }, walk }: DoorFrame): number[] {
  return range(0, maze.pivots.length).filter((door) => {
    const { row, column } = pointOf(maze.pivots[door], maze.columns);
    return walk && Math.hypot(row - walk.walker.row, column - walk.walker.column) <= 2;
  });
}

export function focus(frame: DoorFrame, isRushing: boolean): Focus {
  const { film, trace, time, moment, walk, outline } = frame;
  const { maze } = trace;
  const at = (square: number) => pointOf(square, maze.columns);
  const marked = frame.crossedDoors ?? frame.blockingDoors;
  const pivots = (marked ?? namedDoors(frame)).map((door) => at(maze.pivots[door]));
  if (moment.kind === "verdict") {
    const ends = marked ? pivots : [at(maze.start), at(maze.end)];
    return {
      area: areaAround(outline ? cornersOf(frame, outline) : ends),
      context: overSearch(film),
    };
  }
  if (!walk) {
    const isAtStart = moment.kind !== "wave" || moment.wave.turns === 0;
    const area =
      pivots.length > 0 ? areaAround(pivots) : isAtStart ? areaAround([at(maze.start)]) : undefined;
    return moment.kind === "state" && moment.state > 0
      ? { area }
      : { area, context: overSearch(film) };
  }
  const area = areaAround([walk.walker, ...pivots]);
  if (moment.kind !== "move") return { area };
  if (isRushing && maze.pivots.length === 0) return { area, context: wholeOf(maze) };
  // The camera moves in during the first move.
  const search = overSearch(film);
  const share = ease(within(time.position, film.answerStep, film.answerStep + 1));
  const centre = between(search.centre, nearWalker(film, time), share);
  const context = {
    centre,
    rows: search.rows * (1 - share),
    columns: search.columns * (1 - share),
  };
  return { area, context };
}

/** Two opposite corners of the outlined squares. */
function cornersOf({ trace: { nodeAt, maze } }: DoorFrame, isOutlined: (node: number) => boolean) {
  const first = { row: maze.rows, column: maze.columns };
  const last = { row: 0, column: 0 };
  for (let square = 0, row = 0; row < maze.rows; row++) {
    for (let column = 0; column < maze.columns; column++, square++) {
      if (!isOutlined(nodeAt[square])) continue;
      first.row = Math.min(first.row, row);
      first.column = Math.min(first.column, column);
      last.row = row;
      last.column = Math.max(last.column, column);
    }
  }
  return [first, last];
}

/** The area that holds all the doors that open up new floor. */
function overSearch({ trace, waves }: DoorFilm): Area {
  const { maze } = trace;
  if (maze.pivots.length === 0) return wholeOf(maze);
  const pushed = waves.flatMap((wave) => wave.openers).filter((state) => state > 0);
  const squares = [maze.start, ...pushed.map((state) => pushInto(trace, state).to)];
  if (trace.ending !== "cutShort") squares.push(maze.end);
  const { centre, rows, columns } = areaAround(
    squares.map((square) => pointOf(square, maze.columns)),
  );
  return { centre, rows: 1.2 * rows + 5, columns: 1.2 * columns + 5 };
}

/** The walker's mean place over the moments around this one, so that the view does not jerk. */
function nearWalker(film: DoorFilm, { position }: Time): Point {
  const { maze, route } = film.trace;
  const squares = route?.squares ?? [maze.start];
  const now = secondsAt(film, position);
  const reach = 12;
  const samples = 17;
  const at = (move: number) => pointOf(squares[move], maze.columns);
  const mean = { row: 0, column: 0 };
  for (let sample = 0; sample < samples; sample++) {
    const then = positionAt(film, Math.max(0, now + 2 * (sample / (samples - 1) - 0.5)));
    const near = clamp(then, position - reach, position + reach);
    const moves = clamp(near - film.answerStep, 0, squares.length - 1);
    const { row, column } = between(at(Math.floor(moves)), at(Math.ceil(moves)), moves % 1);
    mean.row += row / samples;
    mean.column += column / samples;
  }
  return mean;
}
