// The walker's route: solid behind it, dotted ahead.

import type { Surface } from "../scene/surface.ts";
import type { Walk } from "./route.ts";

/** From afar, a route of more moves than this is drawn through only some of its squares. */
const MOST_POINTS = 6000;

/** Begins a path along some moves and on to the walker, leaving out what does not show. */
function traceWay(surface: Surface, { route, walker }: Walk, first: number, last: number) {
  const { context } = surface;
  const { squares } = route;
  const onTo = surface.spotAt(walker);
  const direction = last < first ? -1 : 1;
  const moves = Math.abs(last - first);
  const stride = surface.scale < 4 ? Math.ceil(squares.length / MOST_POINTS) : 1;
  context.beginPath();
  let isDrawing = false;
  for (let done = 0; done < moves + stride; done += stride) {
    const spot = surface.spotOf(squares[first + direction * Math.min(done, moves)]);
    const shows = surface.shows(spot, 2 * stride);
    if (shows && isDrawing) context.lineTo(spot.x, spot.y);
    else if (shows) context.moveTo(spot.x, spot.y);
    isDrawing = shows;
  }
  if (isDrawing) context.lineTo(onTo.x, onTo.y);
}

export function drawRoute(surface: Surface, walk: Walk, showsAhead: boolean) {
  const { context, palette } = surface;
  const { route, moves } = walk;
  const last = route.squares.length - 1;
  if (showsAhead && moves < last && surface.scale >= 4) {
    // We draw the dots from the end backwards, so that they stand still as the walker passes over
    // them.
    const dot = surface.length(0.08, 2);
    const perSquare = surface.scale < 16 ? 1 : surface.scale < 40 ? 2 : 4;
    traceWay(surface, walk, last, Math.ceil(moves));
    context.globalAlpha = 0.75;
    surface.strokeWithRim(palette.route, dot, [0, surface.unit / perSquare]);
    context.globalAlpha = 1;
  }
  traceWay(surface, walk, 0, Math.floor(moves));
  surface.strokeWithRim(palette.route, surface.length(0.11, surface.isThumbnail ? 1 : 2.5));
}
