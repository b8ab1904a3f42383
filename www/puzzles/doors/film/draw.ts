import { clamp } from "../../../base/maths.ts";
import { drawEdge, drawGrid, drawNotes } from "../../../scene/board.ts";
import { blend, pixelOf, turnColour } from "../../../scene/palette.ts";
import { paintSquares } from "../../../scene/raster.ts";
import { drawCross, drawEnd, drawStart, drawWalker } from "../../../scene/sprites.ts";
import type { Surface } from "../../../scene/surface.ts";
import { drawRoute } from "../../../walks/draw-route.ts";
import type { DoorFrame } from "./film.ts";
import { namedDoors } from "./focus.ts";
import type { Swing } from "./motion.ts";
import { drawDoor, drawPivot, drawPushMarks, radiansOf, traceWings } from "./sprites.ts";
import { firstStateAt } from "./states.ts";

const FADED = 0.35;

/** From afar a region is tinted, since its outline would be a smudge. */
function isTinted({ scale, isThumbnail }: Surface): boolean {
  return scale < 4 || isThumbnail;
}

export function drawDoors(surface: Surface, frame: DoorFrame) {
  const { trace, walk, ghost } = frame;
  const { maze } = trace;
  const most = furthestTurns(frame);
  const reaches = floodReaches(frame);
  paintFloor(surface, frame, reaches, most);
  drawGrid(surface, (square) => maze.walls[square] === 1);
  drawEdge(surface);
  drawNotes(surface, most, (square) => {
    const isFlooded = trace.depth[square] <= reaches[trace.nodeAt[square]];
    const state = firstStateAt(trace, square);
    return isFlooded && state >= 0 && !walk ? trace.states.turns[state] : -1;
  });
  if (frame.outline && !isTinted(surface)) outlineRegion(surface, frame);
  for (const swing of frame.swings) drawSweep(surface, frame, swing);
  if (ghost && surface.scale >= 9) {
    const spot = surface.spotOf(maze.pivots[ghost.door]);
    traceWings(surface, spot, maze.startsVertical[ghost.door] + ghost.angle);
    const dashes = [surface.length(0.07, 2), surface.length(0.07, 3)];
    surface.stroke(surface.palette.pivot, surface.length(0.022, 1), dashes);
  }
  if (walk) drawRoute(surface, walk, !frame.hidesAhead);
  if (walk) drawPushMarks(surface, walk);
  drawStart(surface, surface.spotOf(maze.start), "S");
  drawEnd(surface, surface.spotOf(maze.end), "E");
  drawAllDoors(surface, frame);
  for (const door of frame.crossedDoors ?? [])
    drawCross(surface, surface.spotOf(maze.pivots[door]), 0.55);
  // However small the board, a door that the sentence names shows its number.
  for (const door of surface.isThumbnail || surface.scale >= 26 ? [] : namedDoors(frame))
    drawPivot(surface, surface.spotOf(maze.pivots[door]), door + 1, door < 99 ? 8.5 : 12);
  if (walk && frame.moment.kind !== "verdict") drawWalker(surface, surface.spotAt(walk.walker));
}

function drawAllDoors(surface: Surface, { trace: { maze }, angles, blockingDoors }: DoorFrame) {
  maze.pivots.forEach((pivot, door) => {
    const spot = surface.spotOf(pivot);
    const angle = maze.startsVertical[door] + angles[door];
    if (!surface.shows(spot, 2)) return;
    const isBlocking = blockingDoors?.includes(door);
    if (isBlocking) {
      traceWings(surface, spot, angle);
      surface.stroke(surface.palette.wrong, surface.length(0.22, 4));
    }
    surface.context.globalAlpha = blockingDoors && !isBlocking ? FADED : 1;
    drawDoor(surface, spot, angle, door + 1);
    surface.context.globalAlpha = 1;
  });
}

/** The most turns that any square needs. */
export function furthestTurns({ trace: { states } }: Pick<DoorFrame, "trace">): number {
  return states.turns[states.newSquares.findLastIndex((count) => count > 0)];
}

/** For each node, the depth up to which it is flooded. */
function floodReaches({ trace, flood }: DoorFrame): Float32Array {
  return Float32Array.from(trace.firstStates, (state) => {
    if (state < 0 || state >= flood.end) return -1;
    return state < flood.settled ? Infinity : flood.share * trace.states.deepest[state];
  });
}

function paintFloor(surface: Surface, frame: DoorFrame, reaches: Float32Array, most: number) {
  const { palette } = surface;
  const { nodeAt, depth, firstStates, states, maze } = frame.trace;
  const floor = pixelOf(palette.floor);
  const wall = pixelOf(palette.wall);
  const inRegion = isTinted(surface) ? frame.outline : undefined;
  const ramp = Array.from({ length: most + 1 }, (_, turns) => turnColour(palette, turns, most));
  const colours = firstStates.map((state, node) => {
    const colour = reaches[node] < 0 ? floor : ramp[states.turns[state]];
    return inRegion?.(node) ? blend(colour, pixelOf(palette.current), 0.6) : colour;
  });
  const fronts = reaches.map((reach, node) => (inRegion?.(node) ? Infinity : reach));
  paintSquares(surface, ({ pixels, squares }) => {
    for (let at = 0; at < squares.length; at++) {
      const square = squares[at];
      const node = nodeAt[square];
      const share = clamp(fronts[node] - depth[square] + 1, 0, 1);
      if (maze.walls[square]) pixels[at] = wall;
      else if (share === 1) pixels[at] = colours[node];
      else pixels[at] = share === 0 ? floor : blend(floor, colours[node], share);
    }
  });
}

function outlineRegion(surface: Surface, { trace, outline }: DoorFrame) {
  const { context, columns } = surface;
  // Above and below the board there is no node, and so none in the region.
  const holds = (row: number, column: number) =>
    column >= 0 && column < columns && outline?.(trace.nodeAt[row * columns + column] ?? 0);
  const line = (row: number, column: number, down: number, right: number) => {
    context.moveTo(surface.x(column), surface.y(row));
    context.lineTo(surface.x(column + right), surface.y(row + down));
  };
  context.beginPath();
  surface.forEachSeen((_, row, column) => {
    if (!holds(row, column)) return;
    if (!holds(row - 1, column)) line(row, column, 0, 1);
    if (!holds(row + 1, column)) line(row + 1, column, 0, 1);
    if (!holds(row, column - 1)) line(row, column, 1, 0);
    if (!holds(row, column + 1)) line(row, column + 1, 1, 0);
  });
  surface.strokeWithRim(surface.palette.current, surface.length(0.08, 2));
}

/** The ground that a swinging door has swept so far. It fades as the door comes to rest. */
function drawSweep(surface: Surface, { trace }: DoorFrame, { door, from, spin, share }: Swing) {
  const { context, palette } = surface;
  const spot = surface.spotOf(trace.maze.pivots[door]);
  if (surface.scale < 5 || !surface.shows(spot, 2)) return;
  const radius = surface.length(1.36);
  const strength = Math.min(1, 5 * share, 4 * (1 - share));
  context.beginPath();
  for (const wing of [0, Math.PI]) {
    const start = radiansOf(trace.maze.startsVertical[door] + from) + wing;
    context.moveTo(spot.x, spot.y);
    context.arc(spot.x, spot.y, radius, start, start + (spin * share * Math.PI) / 2, spin < 0);
  }
  context.globalAlpha = 0.28 * strength;
  surface.fill(palette.wing);
  context.globalAlpha = 0.8 * strength;
  surface.circle(spot, radius);
  const dashes = [surface.length(0.06, 2), surface.length(0.08, 3)];
  surface.stroke(palette.wing, surface.length(0.018, 1), dashes);
  context.globalAlpha = 1;
}
