import { SQUARE_TILE, TILES } from "#codes";
import type { VisitTrace } from "#core";
import { drawEdge, drawGrid, drawNotes } from "../../scene/board.ts";
import { blend, pixelOf, rampAt } from "../../scene/palette.ts";
import { paintSquares, type Raster } from "../../scene/raster.ts";
import { drawCross, drawStart } from "../../scene/sprites.ts";
import type { Surface } from "../../scene/surface.ts";
import { drawLook } from "./draw-look.ts";
import type { TreasureFrame } from "./film.ts";
import { drawGem, drawHamster } from "./sprites.ts";
import { kindOf, parentOf, tallyAfter, tileAt } from "./steps.ts";

/** Below this the call stack colours its squares, and above it is a line through them. */
const LINES_FROM_SCALE = 8;
/** More treasures than this would bury the board if each kept its least size. */
const MOST_DISTANT_GEMS = 400;
/** A deeper stack covers enough squares to show without being widened. */
const DEEPEST_WIDENED = 30_000;
const RAMP_STEPS = 128;
/** A shade has a colour for each code that a tile can have. */
const SHADE = SQUARE_TILE.mask + 1;

export function drawTreasure(surface: Surface, frame: TreasureFrame) {
  const { trace, film } = frame;
  const done = stepsDone(frame);
  paintFloor(surface, frame);
  drawGrid(surface, (square) => tileAt(trace, square) === "wall");
  drawEdge(surface);
  if (surface.scale >= LINES_FROM_SCALE) drawTree(surface, frame);
  drawNotes(surface, film.total.visits, (square) => {
    const entered = trace.entered[square];
    return entered > 0 && entered <= done ? tallyAfter(trace, entered).visits : undefined;
  });
  drawStart(surface, surface.spotOf(trace.start), "s");

  const isFinding = frame.step > 0 && kindOf(trace, frame.step) === "find";
  if (surface.scale >= LINES_FROM_SCALE) {
    surface.forEachSeen(
      (square) => tileAt(trace, square) === "treasure" && gem(surface, frame, square),
    );
  } else if (trace.treasures.length <= MOST_DISTANT_GEMS) {
    for (const square of trace.treasures) gem(surface, frame, square);
  }
  const spot = surface.spotAt(frame.hamster);
  if (done < trace.steps.length) drawHamster(surface, spot);
  if (frame.look) drawLook(surface, frame, frame.look);
  if (isFinding && !surface.isSketch) {
    // The hamster holds up what it has found.
    const lift = surface.length(0.52, 13) * Math.min(1, 2.5 * frame.share);
    drawGem(surface, { ...spot, y: spot.y - lift }, frame.after.finds, 0.85);
  }
}

function stepsDone({ step, share }: TreasureFrame): number {
  return share < 1 ? step - 1 : step;
}

function gem(surface: Surface, frame: TreasureFrame, square: number) {
  const { trace, step } = frame;
  const spot = surface.spotOf(square);
  const entered = trace.entered[square];
  if (!surface.shows(spot) || (entered > 0 && step === entered + 1)) return;
  const isFound = entered > 0 && step > entered;
  const number = () => (surface.scale < 20 ? 1 : tallyAfter(trace, entered + 1).finds);
  drawGem(surface, spot, isFound ? number() : undefined);
  if (entered === 0 && stepsDone(frame) === trace.steps.length && !surface.isSketch)
    drawCross(surface, spot, 0.16);
}

function paintFloor(surface: Surface, frame: TreasureFrame) {
  const colours = floorColours(surface, frame);
  paintSquares(surface, (raster) => {
    paintSamples(
      raster,
      frame.trace,
      stepsDone(frame),
      RAMP_STEPS / frame.film.lastAdvance,
      colours,
    );
    if (surface.scale < 1.5 && !frame.film.hasQueue) widenStack(surface, frame, raster);
  });
}

/** Two shades for "not visited" and for each step of the ramp: off the stack, and on it. */
function floorColours({ palette, scale }: Surface, { trace }: TreasureFrame): Int32Array {
  const [floor, wall, gem, stack] = [palette.floor, palette.wall, palette.wing, palette.walker].map(
    pixelOf,
  );
  const isDistant = scale < LINES_FROM_SCALE;
  const paintsGems = isDistant && trace.treasures.length > MOST_DISTANT_GEMS;
  const colours = new Int32Array(2 * SHADE * (RAMP_STEPS + 2));
  const paint = (first: number, floor: number, treasure: number) =>
    colours.set(
      TILES.map((tile) => ({ floor, wall, treasure })[tile]),
      first,
    );
  paint(0, floor, paintsGems ? blend(floor, gem, 0.45) : floor);
  for (let step = 0; step <= RAMP_STEPS; step++) {
    const visited = rampAt(palette.ramp, step / RAMP_STEPS);
    const stacked = isDistant ? blend(visited, stack, 0.8) : visited;
    paint(2 * SHADE * (step + 1), visited, paintsGems ? gem : visited);
    paint(2 * SHADE * (step + 1) + SHADE, stacked, stacked);
  }
  return colours;
}

/** Masks stand in for branches here, which a processor cannot predict in a maze. */
function paintSamples(
  raster: Raster,
  trace: VisitTrace,
  done: number,
  toRamp: number,
  colours: Int32Array,
) {
  const { pixels, width, height, rowStarts, columns } = raster;
  const { entered, left, squares } = trace;
  const { shift, mask } = SQUARE_TILE;
  for (let y = 0, at = 0; y < height; y++) {
    const rowStart = rowStarts[y];
    for (let x = 0; x < width; x++, at++) {
      const square = rowStart + columns[x];
      const time = entered[square] | 0;
      const ifVisited = (-time & (time - done - 1)) >> 31;
      const ifStacked = (done - (left[square] | 0)) >> 31;
      const shade = 2 * SHADE * (((time * toRamp) | 0) + 1) + (ifStacked & SHADE);
      pixels[at] = colours[(ifVisited & shade) + ((squares[square] >> shift) & mask)];
    }
  }
}

/** Where squares are as small as pixels, a corridor on the stack would fall between the samples. */
function widenStack(
  surface: Surface,
  frame: TreasureFrame,
  { pixels, width, height, density }: Raster,
) {
  const { trace } = frame;
  const { firstRow, firstColumn } = surface.seen;
  const { square: top, depth } = frame.share < 1 ? frame.before : frame.after;
  const colour = pixelOf(surface.palette.walker);
  const reach = surface.isSketch ? 1 : Math.max(2, Math.round((1.5 * density) / surface.scale));
  for (let square = top, left = Math.min(depth, DEEPEST_WIDENED); left > 0; left--) {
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

/** A line from each visited square to its parent: thick while on the stack, thin when finished. */
function drawTree(surface: Surface, frame: TreasureFrame) {
  const { context, palette, seen, columns, rows } = surface;
  const { trace, step, share, before, after } = frame;
  const done = stepsDone(frame);
  const { hasQueue } = frame.film;
  const kind = share < 1 && !hasQueue ? kindOf(trace, step) : undefined;
  const leaving = kind === "back" ? before.square : -1;
  const links = (isOnStack: boolean, width: number, colour: string) => {
    const link = (x1: number, y1: number, x2: number, y2: number) => {
      const [x, y] = [
        Math.round(Math.min(x1, x2) - width / 2),
        Math.round(Math.min(y1, y2) - width / 2),
      ];
      const [right, bottom] = [
        Math.round(Math.max(x1, x2) - width / 2),
        Math.round(Math.max(y1, y2) - width / 2),
      ];
      context.fillRect(x, y, right - x + width, bottom - y + width);
    };
    context.fillStyle = colour;
    // One square beyond the window, whose link may reach into it.
    for (let row = Math.max(0, seen.firstRow - 1); row < Math.min(rows, seen.endRow + 1); row++) {
      const end = row * columns + Math.min(columns, seen.endColumn + 1);
      for (let square = row * columns + Math.max(0, seen.firstColumn - 1); square < end; square++) {
        const entered = trace.entered[square];
        // A queue is drawn as a stack would be.
        const isQueued =
          hasQueue && entered > done && trace.entered[parentOf(trace, square)] <= done;
        if (entered === 0 || (entered > done && !isQueued)) continue;
        if ((isQueued || (trace.left[square] > done && square !== leaving)) !== isOnStack) continue;
        const [from, to] = [surface.spotOf(parentOf(trace, square)), surface.spotOf(square)];
        link(from.x, from.y, to.x, to.y);
      }
    }
    if (isOnStack && (kind === "enter" || kind === "back")) {
      const [from, to] = [
        surface.spotOf((kind === "back" ? after : before).square),
        surface.spotAt(frame.hamster),
      ];
      link(from.x, from.y, to.x, to.y);
    }
  };
  links(false, Math.round(surface.length(0.035, 1)), palette.finished);
  links(true, Math.round(surface.length(0.11, 3)), palette.walker);
}
