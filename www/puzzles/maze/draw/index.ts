import { drawEdge, drawGrid } from "../../../scene/board.ts";
import { drawCross, drawCurrent, drawEnd, drawStart, drawWalker } from "../../../scene/sprites.ts";
import type { Surface } from "../../../scene/surface.ts";
import { LINES_FROM_SCALE, MOST_DISTANT_GOALS } from "../../../visits/draw-floor.ts";
import { isVisited, isWaiting, tileAt } from "../../../visits/nodes.ts";
import { drawRoute } from "../../../walks/draw-route.ts";
import { lettersOf } from "../film/ends.ts";
import { currentSquareIn, type MazeFrame, statesIn } from "../film/film.ts";
import { hasDigits } from "../rules/costs.ts";
import { rulesOn } from "../rules/index.ts";
import type { Scene } from "../rules/rule.ts";
import { drawBand } from "./band.ts";
import { paintFloor } from "./floor.ts";
import { drawDiscs, drawNumbers, sizeOfNumbers } from "./numbers.ts";
import { drawThinWalls } from "./thin-walls.ts";
import { drawWay, wayIn } from "./way.ts";

export function drawMaze(surface: Surface, frame: MazeFrame) {
  const { trace, walk } = frame;
  const scene = sceneOf(frame);
  const rules = rulesOn(trace);
  paintFloor(surface, frame, scene);
  for (const rule of rules) rule.drawGround?.(surface, scene);
  drawGrid(surface, (square) => tileAt(trace, square) === "wall");
  if (trace.thinWalls) drawThinWalls(surface, trace.thinWalls);
  drawEdge(surface);
  if (surface.scale >= LINES_FROM_SCALE && !surface.isThumbnail) drawWaiting(surface, frame);
  const showsCurrent = currentSquareIn(frame) !== undefined;
  const spot = surface.spotAt(frame.walker);
  const size = sizeOfNumbersIn(surface, frame);
  if (trace.layered) drawWays(surface, frame, size !== undefined);
  else if (walk) drawRoute(surface, walk, !frame.hidesAhead);
  else drawBand(surface, frame, size !== undefined);
  if (showsCurrent) drawCurrent(surface, spot);
  if (size) drawNumbers(surface, frame, size);
  drawEnds(surface, frame);
  for (const rule of rules) rule.drawThings?.(surface, scene);
  if (walk) drawWalker(surface, spot, walk.size);
  if ((walk || showsCurrent) && !surface.isThumbnail)
    for (const rule of rules) rule.drawOnWalker?.(surface, scene, spot);
}

function sceneOf(frame: MazeFrame): Scene {
  const { trace, film, walk, layer } = frame;
  const { layers } = film;
  const way = trace.rules.break ? wayIn(frame) : undefined;
  const passed = new Set(way?.route.squares.subarray(0, Math.round(way.to) + 1));
  const hasBeenOn = (square: number) => passed.has(square);
  const stateOf = statesIn(frame);
  const scene = {
    trace,
    hasBeenOn,
    isVisited: (square: number) => isVisited(trace, stateOf(square), frame.done),
  };
  if (!walk) return { ...scene, memory: layer === undefined ? undefined : layers.memoryOf(layer) };
  const memory = layers.memoryAfter(walk.route.stops, Math.floor(walk.moves));
  const after = layers.memoryAfter(walk.route.stops, Math.ceil(walk.moves));
  return { ...scene, memory, next: after && { memory: after, share: walk.moves % 1 } };
}

/** Under rules, numbers belong to one layer, so there are none while several show at once. */
function sizeOfNumbersIn(surface: Surface, frame: MazeFrame): number | undefined {
  const { trace, film, walk, layer, step } = frame;
  const showsOneLayer = layer !== undefined || !film.layers.areSeveral;
  const hasNumbers = trace.layered ? showsOneLayer && step > 0 : !walk;
  return hasNumbers ? sizeOfNumbers(surface, frame) : undefined;
}

function drawWays(surface: Surface, frame: MazeFrame, hasNumbers: boolean) {
  const { walk, layer } = frame;
  const way = wayIn(frame);
  const isClose = surface.scale >= LINES_FROM_SCALE && !surface.isThumbnail;
  if (isClose) drawDiscs(surface, frame, undefined, false);
  const ahead =
    walk && !frame.hidesAhead
      ? { route: walk.route, from: walk.moves, to: walk.route.squares.length - 1 }
      : undefined;
  if (ahead) drawWay(surface, frame, ahead, true);
  if (way && layer !== undefined && !surface.isThumbnail) {
    // The part that lies in earlier layers is faint.
    surface.context.globalAlpha = 0.2;
    drawWay(surface, frame, { ...way, from: 0, to: way.from });
    surface.context.globalAlpha = 1;
  }
  if (way) drawWay(surface, frame, way);
  if (hasNumbers) drawDiscs(surface, frame, ahead ? { ...ahead, from: 0 } : way, true);
}

function drawWaiting(surface: Surface, frame: MazeFrame) {
  const { trace, film, layer, done, verdict } = frame;
  if (frame.hidesWaiting || (film.layers.areSeveral && layer === undefined && verdict > 0)) return;
  const dashes = surface.scale < 20 ? [] : [surface.length(0.09), surface.length(0.11)];
  const stateOf = statesIn(frame);
  surface.forEachSeen((square) => {
    if (!isWaiting(trace, stateOf(square), done)) return;
    // A digit in the corner needs room.
    surface.box(
      surface.spotOf(square),
      surface.length(0.12),
      surface.length(hasDigits(trace) ? 0.27 : 0.38),
    );
    if (tileAt(trace, square) === "wall") surface.fill(surface.palette.floor);
    surface.stroke(surface.palette.ink, surface.length(0.035, 1), dashes);
  });
}

function drawEnds(surface: Surface, { trace, verdict, awaited }: MazeFrame) {
  const [start, end] = lettersOf(trace);
  const isCutOff =
    verdict > 0 && trace.route.length === 0 && !trace.layered?.hasGivenUp && !surface.isThumbnail;
  const drawOne = (square: number) => {
    if (tileAt(trace, square) !== "goal" || awaited === "end") return;
    drawEnd(surface, surface.spotOf(square), end);
    if (isCutOff) drawCross(surface, surface.spotOf(square));
  };
  if (trace.goals.length <= MOST_DISTANT_GOALS) trace.goals.forEach(drawOne);
  else if (surface.scale >= LINES_FROM_SCALE) surface.forEachSeen(drawOne);
  if (awaited !== "start") drawStart(surface, surface.spotOf(trace.start), start);
}
