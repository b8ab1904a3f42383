// The walker's route: solid behind it, dotted ahead.

import { pushesWithin, type Walk } from "../playback/motion.ts";
import { drawPushMark } from "./sprites.ts";
import type { Spot, Stage } from "./stage.ts";

/** From afar, a route of more moves than this is drawn through only some of its squares. */
const MOST_POINTS = 6000;

/** Begins a path through some squares, leaving out what does not show. */
function traceWay(
  stage: Stage,
  squares: ArrayLike<number>,
  first: number,
  last: number,
  onTo?: Spot,
) {
  const { context } = stage;
  const direction = last < first ? -1 : 1;
  const moves = Math.abs(last - first);
  const stride = stage.scale < 4 ? Math.ceil(squares.length / MOST_POINTS) : 1;
  context.beginPath();
  let isDrawing = false;
  for (let done = 0; done < moves + stride; done += stride) {
    const spot = stage.spotOf(squares[first + direction * Math.min(done, moves)]);
    const shows = stage.shows(spot, 2 * stride);
    if (shows && isDrawing) context.lineTo(spot.x, spot.y);
    else if (shows) context.moveTo(spot.x, spot.y);
    isDrawing = shows;
  }
  if (onTo && isDrawing) context.lineTo(onTo.x, onTo.y);
}

export function drawRoute(stage: Stage, { route, moves, walker }: Walk, showsAhead: boolean) {
  const { context, palette } = stage;
  const spot = stage.spotAt(walker);
  const last = route.squares.length - 1;
  if (showsAhead && moves < last && stage.scale >= 4) {
    // Drawn from the end backwards, the dots stand still while the walker eats them.
    const dot = stage.length(0.08, 2);
    const perSquare = stage.scale < 16 ? 1 : stage.scale < 40 ? 2 : 4;
    traceWay(stage, route.squares, last, Math.ceil(moves), spot);
    context.globalAlpha = 0.6;
    stage.stroke(palette.walker, dot, [0, stage.unit / perSquare]);
    context.globalAlpha = 1;
  }
  traceWay(stage, route.squares, 0, Math.floor(moves), spot);
  stage.stroke(palette.walker, stage.length(0.1, stage.isSketch ? 1 : 2));
}

export function drawPushMarks(stage: Stage, { route, moves }: Walk) {
  if (stage.scale < 9) return;
  const latest = new Map<number, number>();
  for (let push = 0; push < pushesWithin(route, moves); push++)
    latest.set(route.pushes.to[push], push);
  for (const [square, push] of latest) {
    const spot = stage.spotOf(square);
    if (stage.shows(spot)) drawPushMark(stage, spot, push + 1);
  }
}
