// What the camera has to keep in sight on a board that is too large to show whole.

import { between, type Point, pointOf } from "../../base/grid.ts";
import { clamp, ease, within } from "../../base/maths.ts";
import { positionAt, secondsAt, type Time } from "../../player/film.ts";
import type { Area } from "../../scene/framing.ts";
import type { DoorFilm, DoorFrame } from "./film.ts";
import { pushInto } from "./states.ts";

export function focus({ film, trace, time, moment }: DoorFrame): Area | undefined {
  if (trace.maze.pivots.length === 0) return undefined;
  if (moment.kind === "state" && moment.state > 0) {
    const centre = pointOf(pushInto(trace, moment.state).to, trace.maze.columns);
    return { centre, rows: 0, columns: 0 };
  }
  const search = overSearch(film);
  const share = trace.route ? ease(within(time.position, film.answerStep - 1, film.answerStep)) : 0;
  if (share === 0) return search;
  const centre = between(search.centre, nearWalker(film, time), share);
  return { centre, rows: search.rows * (1 - share), columns: search.columns * (1 - share) };
}

/** All the doors that open new ground. */
function overSearch({ trace, waves }: DoorFilm): Area {
  const { maze } = trace;
  const pushed = waves.flatMap((wave) => wave.openers).filter((state) => state > 0);
  const squares = [maze.start, ...pushed.map((state) => pushInto(trace, state).to)];
  if (trace.ending !== "cutShort") squares.push(maze.end);
  const points = squares.map((square) => pointOf(square, maze.columns));
  const [rows, columns] = (["row", "column"] as const).map((axis) => {
    const values = points.map((point) => point[axis]);
    const [least, most] = [Math.min(...values), Math.max(...values)];
    return { middle: (least + most) / 2, span: 1.2 * (most - least) + 8 };
  });
  const centre = { row: rows.middle, column: columns.middle };
  return { centre, rows: rows.span, columns: columns.span };
}

/** The walker's mean place over the moments around this one, so that the view does not jerk. */
function nearWalker(film: DoorFilm, { position }: Time): Point {
  const { maze, route } = film.trace;
  const squares = route?.squares ?? [maze.start];
  const [now, reach, samples] = [secondsAt(film, position), 12, 17];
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
