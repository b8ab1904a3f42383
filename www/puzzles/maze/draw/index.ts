import type { MazeTrace } from "#core";
import { drawEdge, drawGrid } from "../../../scene/board.ts";
import { drawCross, drawEnd, drawStart, drawWalker } from "../../../scene/sprites.ts";
import type { Surface } from "../../../scene/surface.ts";
import { LINES_FROM_SCALE, MOST_DISTANT_GOALS } from "../../../visits/draw-floor.ts";
import { costTo, isVisited, isWaiting, tileAt } from "../../../visits/nodes.ts";
import { drawRoute } from "../../../walks/draw-route.ts";
import { lettersOf } from "../film/ends.ts";
import type { MazeFrame } from "../film/film.ts";
import { drawBand, isOnBand } from "./band.ts";
import { paintFloor } from "./floor.ts";
import { drawThinWalls } from "./thin-walls.ts";

/** Numbers are shown from this size of a square on. Long numbers need more room. */
export const NUMBERS_FROM_SCALE = 21;
const NUMBER_SHARE = 0.38;

export function drawMaze(surface: Surface, frame: MazeFrame) {
  const { trace, film, walk, step, verdict } = frame;
  const size = walk ? undefined : sizeOfNumbers(surface, film.furthest);
  paintFloor(surface, frame);
  drawGrid(surface, (square) => tileAt(trace, square) === "wall");
  if (trace.thinWalls) drawThinWalls(surface, trace.thinWalls);
  drawEdge(surface);
  if (surface.scale >= LINES_FROM_SCALE && !surface.isThumbnail) drawWaiting(surface, frame);
  if (walk) drawRoute(surface, walk, !frame.hidesAhead);
  else drawBand(surface, frame, size !== undefined);
  if (size) drawNumbers(surface, frame, size);
  drawEnds(surface, frame);
  if (walk) drawWalker(surface, surface.spotAt(walk.walker));
  else if (step > 0 && verdict === 0) drawCurrent(surface, frame);
}

/** The font size of the numbers. It is undefined if they would be too small to read. */
function sizeOfNumbers({ scale, ratio, isThumbnail }: Surface, most: number) {
  const size = scale * Math.min(NUMBER_SHARE, 0.78 / `${most}`.length);
  return size >= NUMBER_SHARE * NUMBERS_FROM_SCALE && !isThumbnail ? size * ratio : undefined;
}

function drawWaiting(surface: Surface, { trace, done }: MazeFrame) {
  const dashes = surface.scale < 20 ? [] : [surface.length(0.09), surface.length(0.11)];
  surface.forEachSeen((square) => {
    if (!isWaiting(trace, square, done)) return;
    surface.box(surface.spotOf(square), surface.length(0.12), surface.length(0.38));
    surface.stroke(surface.palette.walker, surface.length(0.04, 1), dashes);
  });
}

function drawNumbers(surface: Surface, frame: MazeFrame, size: number) {
  const { trace, done } = frame;
  const { palette, context } = surface;
  const write = surface.font(size, 550, palette.note);
  surface.forEachSeen((square) => {
    if (!isVisited(trace, square, done) && !isWaiting(trace, square, done)) return;
    context.fillStyle = isOnBand(frame, square) ? palette.onMark : palette.note;
    write(numberOn(trace, square, done), surface.spotOf(square));
  });
}

/** The number that the search goes by: g, h or their sum. */
function numberOn(trace: MazeTrace, square: number, steps: number): number {
  const h = trace.nodes.h?.[square] ?? 0;
  return trace.strategy === "greedy" ? h : costTo(trace, square, steps) + h;
}

function drawEnds(surface: Surface, { trace, verdict, awaited }: MazeFrame) {
  const [start, end] = lettersOf(trace);
  const isCutOff = verdict > 0 && trace.route.length === 0 && !surface.isThumbnail;
  const drawOne = (square: number) => {
    if (tileAt(trace, square) !== "goal" || awaited === "end") return;
    drawEnd(surface, surface.spotOf(square), end);
    if (isCutOff) drawCross(surface, surface.spotOf(square));
  };
  if (trace.goals.length <= MOST_DISTANT_GOALS) trace.goals.forEach(drawOne);
  else if (surface.scale >= LINES_FROM_SCALE) surface.forEachSeen(drawOne);
  if (awaited !== "start") drawStart(surface, surface.spotOf(trace.start), start);
}

/** A frame around the square that is being visited. */
function drawCurrent(surface: Surface, { walker }: MazeFrame) {
  const half = surface.length(0.44, 5);
  surface.box(surface.spotAt(walker), 0.3 * half, half);
  surface.stroke(surface.palette.halo, 0.3 * half);
  surface.stroke(surface.palette.walker, Math.max(0.18 * half, 1.5 * surface.ratio));
}
