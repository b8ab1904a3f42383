import { NODE_TILE, TILES } from "#codes";
import { blend, pixelOf, rampAt } from "../scene/palette.ts";
import { paintSquares } from "../scene/raster.ts";
import type { Raster, Surface } from "../scene/surface.ts";
import type { VisitFrame } from "./film.ts";
import { parentOf } from "./nodes.ts";

/** Below this the call stack colours its squares, and above it is a line through them. */
export const LINES_FROM_SCALE = 8;
/** More goals than this would bury the board if each kept its least size. */
export const MOST_DISTANT_GOALS = 400;
/** A deeper stack covers enough squares to show without being widened. */
const DEEPEST_WIDENED = { board: 30_000, thumbnail: 3000 };
const RAMP_STEPS = 128;
/** Each shade takes this many entries of the table of colours: one for each code of a tile. */
const SHADE = NODE_TILE.mask + 1;

export function paintFloor(surface: Surface, frame: VisitFrame) {
  const colours = floorColours(surface, frame);
  paintSquares(surface, (raster) => {
    paintSamples(raster, frame, colours);
    if (surface.scale < 1.5 && !frame.film.hasQueue) widenStack(surface, frame, raster);
  });
}

/** Two shades for "not visited" and for each step of the ramp: off the stack, and on it. */
function floorColours(
  { palette, scale }: Surface,
  { trace, hidesWaiting }: VisitFrame,
): Int32Array {
  const floor = pixelOf(palette.floor);
  const wall = pixelOf(palette.wall);
  const prize = pixelOf(palette.wing);
  const stack = pixelOf(palette.stack);
  const isDistant = scale < LINES_FROM_SCALE;
  const paintsGoals = isDistant && trace.goals.length > MOST_DISTANT_GOALS;
  const colours = new Int32Array(2 * SHADE * (RAMP_STEPS + 2));
  const paint = (shade: number, floor: number, goal: number) => {
    const byTile = TILES.map((tile) => ({ floor, wall, goal })[tile]);
    colours.set(byTile, shade * SHADE);
  };
  paint(0, floor, paintsGoals ? blend(floor, prize, 0.45) : floor);
  for (let step = 0; step <= RAMP_STEPS; step++) {
    const visited = rampAt(palette.ramp, step / RAMP_STEPS);
    const stacked = isDistant && !hidesWaiting ? blend(visited, stack, 0.8) : visited;
    paint(2 * step + 2, visited, paintsGoals ? prize : visited);
    paint(2 * step + 3, stacked, stacked);
  }
  return colours;
}

/** This uses masks instead of branches, because a processor cannot predict branches in a maze. */
function paintSamples(raster: Raster, { trace, film, done }: VisitFrame, colours: Int32Array) {
  const toRamp = RAMP_STEPS / film.rampLength;
  const { pixels, squares: samples } = raster;
  const { taken, left, ways } = trace.nodes;
  const { shift, mask } = NODE_TILE;
  for (let at = 0; at < samples.length; at++) {
    const square = samples[at];
    const time = taken[square] | 0;
    const ifVisited = (-time & (time - done - 1)) >> 31;
    const ifStacked = (done - (left[square] | 0)) >> 31;
    const shade = 2 * SHADE * (((time * toRamp) | 0) + 1) + (ifStacked & SHADE);
    pixels[at] = colours[(ifVisited & shade) + ((ways[square] >> shift) & mask)];
  }
}

/** Where squares are as small as pixels, a corridor on the stack would fall between the samples. */
function widenStack(surface: Surface, frame: VisitFrame, raster: Raster) {
  const { trace } = frame;
  const { pixels, width, height, density } = raster;
  const { firstRow, firstColumn } = surface.seen;
  const { square: top, depth } = frame.share < 1 ? frame.before : frame.after;
  const colour = pixelOf(surface.palette.stack);
  const reach = surface.isThumbnail ? 1 : Math.max(2, Math.round((1.5 * density) / surface.scale));
  const deepest = DEEPEST_WIDENED[surface.isThumbnail ? "thumbnail" : "board"];
  for (let square = top, left = Math.min(depth, deepest); left > 0; left--) {
    const row = (square / trace.columns) | 0;
    const y = ((row - firstRow) * density) | 0;
    const x = ((square - row * trace.columns - firstColumn) * density) | 0;
    const fits = y >= 0 && x >= 0 && y + reach <= height && x + reach <= width;
    for (let down = 0; fits && down < reach; down++) {
      for (let right = 0; right < reach; right++) pixels[(y + down) * width + x + right] = colour;
    }
    square = parentOf(trace, square);
  }
}
