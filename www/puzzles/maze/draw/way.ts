// A way under rules, which may run diagonally, come back on itself, and go through portals.

import type { MazeTrace } from "#core";
import type { Palette } from "../../../scene/palette.ts";
import type { Spot, Surface } from "../../../scene/surface.ts";
import { layerOf, parentOf, routeTo } from "../../../visits/nodes.ts";
import type { Walk } from "../../../walks/route.ts";
import type { MazeFrame } from "../film/film.ts";
import { isLetterAt } from "../rules/rule.ts";

/** The way to the state that is being visited is drawn this far back. */
const LONGEST_WAY = 5000;
/** Where a route can come back along itself, it keeps this far to its right, in squares. */
const LANE = 0.13;

/** A part of a route. Its ends are numbers of moves, and may be fractions. */
export interface Way {
  route: Walk["route"];
  from: number;
  to: number;
}

/**
 * What a frame shows: the walk so far, the route as it grows back, or the way to the current state. Of
 * that last way, `from` is where it enters the state's layer.
 */
export function wayIn(frame: MazeFrame): Way | undefined {
  const { trace, walk, verdict, step, after, layer } = frame;
  if (walk) return { route: walk.route, from: 0, to: walk.moves };
  const route = trace.layered?.walk;
  const moves = trace.route.length - 1;
  if (verdict > 0) return route ? { route, from: (1 - verdict) * moves, to: moves } : undefined;
  const isElsewhere = layer !== undefined && layer !== layerOf(trace, after.state);
  if (step === 0 || isElsewhere || frame.hidesWaiting) return undefined;
  const squares = routeTo(trace, after.state, LONGEST_WAY);
  const to = squares.length - 1;
  let from = layer === undefined ? 0 : to;
  for (let at = parentOf(trace, after.state); from > 0 && layerOf(trace, at) === layer; from--)
    at = parentOf(trace, at);
  return { route: { squares }, from, to };
}

/** The way to a depth-first search's square is its call stack, until it has become the route. */
export function colourOfWay({ film, verdict, walk }: MazeFrame, palette: Palette): string {
  return film.hasQueue || verdict > 0 || walk ? palette.route : palette.stack;
}

export function drawWay(surface: Surface, frame: MazeFrame, way: Way, isAhead = false) {
  const { context, palette } = surface;
  const { trace } = frame;
  const colour = colourOfWay(frame, palette);
  const { route, from, to } = way;
  const lane = trace.rules.locks || trace.rules.collect ? surface.length(LANE) : 0;
  const hops: [Spot, Spot][] = [];
  context.beginPath();
  for (let move = Math.floor(from) + 1; move <= Math.ceil(to); move++) {
    const start = surface.spotOf(route.squares[move - 1]);
    const entered = route.stops?.entered[move] ?? enteredOnTheWay(trace, route.squares, move);
    const end = surface.spotOf(entered);
    const isHop = entered !== route.squares[move];
    const length = Math.hypot(end.x - start.x, end.y - start.y) || 1;
    const pointAt = (share: number): [number, number] => [
      start.x + (end.x - start.x) * share - ((end.y - start.y) * lane) / length,
      start.y + (end.y - start.y) * share + ((end.x - start.x) * lane) / length,
    ];
    // Lanes meet short of a square's middle, so that a corner is no loop.
    const margin = lane / length;
    const walked = (to - move + 1) / (isHop ? 0.4 : 1);
    context.lineTo(...pointAt(Math.max(margin, from - move + 1)));
    context.lineTo(...pointAt(Math.max(margin, Math.min(1 - margin, walked))));
    if (!isHop || move > to + 0.3) continue;
    const exit = surface.spotOf(route.squares[move]);
    hops.push([end, exit]);
    context.moveTo(exit.x, exit.y);
  }
  const width = surface.length(isAhead ? 0.08 : 0.1, surface.isThumbnail ? 1 : 2);
  const dots = [0, surface.length(0.25, 5)];
  surface.strokeWithRim(colour, width, isAhead ? dots : []);
  context.beginPath();
  for (const [start, end] of hops) {
    const bendX = (start.x + end.x) / 2 + (end.y - start.y) / 5;
    const bendY = (start.y + end.y) / 2 - (end.x - start.x) / 5;
    context.moveTo(start.x, start.y);
    context.quadraticCurveTo(bendX, bendY, end.x, end.y);
  }
  surface.stroke(palette.halo, 1.5 * width, dots);
  surface.stroke(colour, 0.9 * width, dots);
}

/** A way through a search's nodes does not hold the portals that it enters. They are found by their letter. */
function enteredOnTheWay(trace: MazeTrace, squares: Uint32Array, move: number): number {
  const { codes, columns, rules } = trace;
  const from = squares[move - 1];
  const to = squares[move];
  if (!codes || !rules.portals || !isLetterAt(trace, to)) return to;
  if (rules.portals === "optional") return codes[from] === codes[to] ? from : to;
  const around = [-columns, 0, columns].flatMap((down) =>
    [-1, 0, 1].map((right) => from + down + right),
  );
  return around.find((square) => square !== to && codes[square] === codes[to]) ?? to;
}
