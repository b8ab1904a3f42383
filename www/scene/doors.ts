import type { DoorFrame } from "../playback/door-film.ts";
import { clamp } from "../playback/maths.ts";
import type { Swing } from "../playback/motion.ts";
import { firstStateAt } from "../playback/states.ts";
import { drawEdge, drawGrid, drawNotes } from "./board.ts";
import { blend, pixelOf, turnColour } from "./palette.ts";
import { paintSquares } from "./raster.ts";
import { drawPushMarks, drawRoute } from "./route.ts";
import { drawCross, drawDoor, drawEnd, drawStart, drawWalker, traceWings } from "./sprites.ts";
import type { Stage } from "./stage.ts";

/** From afar a region is tinted, since its outline would be a smudge. */
function isTinted({ scale, isSketch }: Stage): boolean {
  return scale < 4 || isSketch;
}

export function drawDoors(stage: Stage, frame: DoorFrame) {
  const { trace, walk, ghost } = frame;
  const { maze } = trace;
  const most = furthestTurns(frame);
  const reaches = floodReaches(frame);
  paintFloor(stage, frame, reaches, most);
  drawGrid(stage, (square) => maze.walls[square] === 1);
  drawEdge(stage);
  drawNotes(stage, most, (square) => {
    const isFlooded = trace.depth[square] <= reaches[trace.nodeAt[square]];
    const state = firstStateAt(trace, square);
    return isFlooded && state >= 0 && !walk ? trace.states.turns[state] : undefined;
  });
  if (frame.outline && !isTinted(stage)) outlineRegion(stage, frame, frame.outline);
  for (const swing of frame.swings) drawSweep(stage, frame, swing);
  if (ghost && stage.scale >= 9) {
    const spot = stage.spotOf(maze.pivots[ghost.door]);
    traceWings(stage, spot, maze.startsVertical[ghost.door] + ghost.angle);
    stage.stroke(stage.palette.pivot, stage.length(0.022, 1), [
      stage.length(0.07, 2),
      stage.length(0.07, 3),
    ]);
  }
  if (walk) drawRoute(stage, walk, !frame.hidesAhead);
  if (walk) drawPushMarks(stage, walk);
  drawStart(stage, stage.spotOf(maze.start), "S");
  drawEnd(stage, stage.spotOf(maze.end));
  maze.pivots.forEach((pivot, door) => {
    const spot = stage.spotOf(pivot);
    if (stage.shows(spot, 2))
      drawDoor(stage, spot, maze.startsVertical[door] + frame.angles[door], door + 1);
  });
  for (const door of frame.crossedDoors ?? [])
    drawCross(stage, stage.spotOf(maze.pivots[door]), 0.55);
  if (walk && frame.moment.kind !== "verdict") drawWalker(stage, stage.spotAt(walk.walker));
}

/** The most turns that any square needs. */
export function furthestTurns({ trace: { states } }: Pick<DoorFrame, "trace">): number {
  return states.turns[states.newSquares.findLastIndex((count) => count > 0)];
}

/** For each node, to which depth it is flooded. */
function floodReaches({ trace, flood }: DoorFrame): Float32Array {
  return Float32Array.from(trace.firstStates, (state) => {
    if (state < 0 || state >= flood.end) return -1;
    return state < flood.settled ? Infinity : flood.share * trace.states.deepest[state];
  });
}

function paintFloor(stage: Stage, frame: DoorFrame, reaches: Float32Array, most: number) {
  const { palette } = stage;
  const { nodeAt, depth, firstStates, states, maze } = frame.trace;
  const [floor, wall] = [pixelOf(palette.floor), pixelOf(palette.wall)];
  const inRegion = isTinted(stage) ? frame.outline : undefined;
  const ramp = Array.from({ length: most + 1 }, (_, turns) => turnColour(palette, turns, most));
  const colours = firstStates.map((state, node) => {
    const colour = reaches[node] < 0 ? floor : ramp[states.turns[state]];
    return inRegion?.(node) ? blend(colour, pixelOf(palette.walker), 0.45) : colour;
  });
  const fronts = reaches.map((reach, node) => (inRegion?.(node) ? Infinity : reach));
  paintSquares(stage, ({ pixels, width, height, rowStarts, columns }) => {
    for (let y = 0, at = 0; y < height; y++) {
      for (let x = 0; x < width; x++, at++) {
        const square = rowStarts[y] + columns[x];
        const node = nodeAt[square];
        const share = clamp(fronts[node] - depth[square] + 1, 0, 1);
        if (maze.walls[square]) pixels[at] = wall;
        else if (share === 1) pixels[at] = colours[node];
        else pixels[at] = share === 0 ? floor : blend(floor, colours[node], share);
      }
    }
  });
}

function outlineRegion(stage: Stage, { trace }: DoorFrame, inRegion: (node: number) => boolean) {
  const { context, rows, columns } = stage;

  const holds = (row: number, column: number) =>
    row >= 0 &&
    row < rows &&
    column >= 0 &&
    column < columns &&
    inRegion(trace.nodeAt[row * columns + column]);
  const line = (row: number, column: number, down: number, right: number) => {
    context.moveTo(stage.x(column), stage.y(row));
    context.lineTo(stage.x(column + right), stage.y(row + down));
  };
  context.beginPath();
  stage.forEachSeen((_, row, column) => {
    if (!holds(row, column)) return;
    if (!holds(row - 1, column)) line(row, column, 0, 1);
    if (!holds(row + 1, column)) line(row + 1, column, 0, 1);
    if (!holds(row, column - 1)) line(row, column, 1, 0);
    if (!holds(row, column + 1)) line(row, column + 1, 1, 0);
  });
  stage.stroke(stage.palette.walker, stage.length(0.055, 1.5));
}

/** The ground that a swinging door has swept so far. It fades as the door comes to rest. */
function drawSweep(
  stage: Stage,
  { trace: { maze } }: DoorFrame,
  { door, from, spin, share }: Swing,
) {
  const { context, palette } = stage;
  const spot = stage.spotOf(maze.pivots[door]);
  if (stage.scale < 5 || !stage.shows(spot, 2)) return;
  const radius = stage.length(1.36);
  const strength = Math.min(1, 5 * share, 4 * (1 - share));
  context.beginPath();
  for (const wing of [0, 2]) {
    const start = ((((((maze.startsVertical[door] + from) % 2) + 2) % 2) + wing) * Math.PI) / 2;
    context.moveTo(spot.x, spot.y);
    context.arc(spot.x, spot.y, radius, start, start + (spin * share * Math.PI) / 2, spin < 0);
  }
  context.globalAlpha = 0.28 * strength;
  stage.fill(palette.wing);
  context.globalAlpha = 0.8 * strength;
  stage.circle(spot, radius);
  stage.stroke(palette.wing, stage.length(0.018, 1), [
    stage.length(0.06, 2),
    stage.length(0.08, 3),
  ]);
  context.globalAlpha = 1;
}
