// The route, or a depth-first search's stack: a band that is wide enough to carry numbers.

import { pointOf } from "../../../base/grid.ts";
import type { Surface } from "../../../scene/surface.ts";
import { LINES_FROM_SCALE } from "../../../visits/draw-floor.ts";
import { isVisited, parentOf } from "../../../visits/nodes.ts";
import { drawRoute } from "../../../walks/draw-route.ts";
import type { MazeFrame } from "../film/film.ts";
import { colourOfWay } from "./way.ts";

/**
 * The band grows back from the end. This is how many of the route's squares it has not reached yet.
 */
const ungrownOf = ({ trace, verdict }: MazeFrame) => (1 - verdict) * (trace.route.length - 1);

export function isOnBand(frame: MazeFrame, square: number): boolean {
  const { trace, film, done, verdict } = frame;
  if (frame.hidesWaiting) return false;
  if (!film.hasQueue) return isVisited(trace, square, done) && trace.nodes.left[square] > done;
  const moves = trace.nodes.g[square];
  return verdict > 0 && trace.route[moves] === square && moves >= ungrownOf(frame);
}

export function drawBand(surface: Surface, frame: MazeFrame, carriesNumbers: boolean) {
  if (surface.scale < LINES_FROM_SCALE) return drawDistantRoute(surface, frame);
  const { context } = surface;
  context.beginPath();
  surface.forEachSeen((square) => {
    if (!isOnBand(frame, square)) return;
    const from = surface.spotOf(square);
    const to = surface.spotOf(parentOf(frame.trace, square));
    const ahead = frame.film.hasQueue ? frame.trace.nodes.g[square] - ungrownOf(frame) : 1;
    const share = Math.min(1, ahead);
    context.moveTo(from.x, from.y);
    context.lineTo(from.x + (to.x - from.x) * share, from.y + (to.y - from.y) * share);
  });
  surface.strokeWithRim(
    colourOfWay(frame, surface.palette),
    surface.length(carriesNumbers ? 0.56 : 0.3),
  );
}

function drawDistantRoute(surface: Surface, frame: MazeFrame) {
  const squares = frame.trace.route.subarray(Math.ceil(ungrownOf(frame)));
  if (frame.verdict === 0 || squares.length === 0) return;
  const moves = squares.length - 1;
  const walker = pointOf(squares[moves], surface.columns);
  drawRoute(surface, { route: { squares }, moves, walker }, false);
}
