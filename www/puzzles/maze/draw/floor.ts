import { NODE_TILE, TILES } from "#codes";
import { blend, pixelOf, rampAt } from "../../../scene/palette.ts";
import { mean, paintSquares } from "../../../scene/raster.ts";
import type { Raster, Surface } from "../../../scene/surface.ts";
import { LINES_FROM_SCALE } from "../../../visits/draw-floor.ts";
import { isVisited, isWaiting } from "../../../visits/nodes.ts";
import { type MazeFrame, statesIn } from "../film/film.ts";
import { groundColours, hasDigits } from "../rules/costs.ts";
import { type Scene, SPRITES_FROM_SCALE } from "../rules/rule.ts";
import { colourOfWay } from "./way.ts";

const RAMP_STEPS = 128;

/**
 * Colours each visited square by its cost from the start. From afar, the queue or the stack is
 * coloured too.
 */
export function paintFloor(surface: Surface, frame: MazeFrame, scene: Scene) {
  const { trace, film, done } = frame;
  const { palette } = surface;
  const isDistant = surface.scale < LINES_FROM_SCALE;
  const floor = pixelOf(palette.floor);
  const wall = pixelOf(palette.wall);
  const goal = isDistant ? pixelOf(palette.end) : floor;
  const byTile = TILES.map((tile) => ({ floor, wall, goal })[tile]);
  const ramp = Int32Array.from({ length: RAMP_STEPS + 1 }, (_, step) =>
    rampAt(palette.ramp, step / RAMP_STEPS),
  );
  const busy = blend(
    floor,
    pixelOf(film.hasQueue ? palette.ink : colourOfWay(frame, palette)),
    0.85,
  );
  const showsBusy = isDistant && !frame.hidesWaiting;
  const showsQueue = showsBusy && film.hasQueue && !(surface.isThumbnail && trace.layered);
  const showsStack = showsBusy && !film.hasQueue;
  const { taken, left, g, ways } = trace.nodes;
  const toRamp = RAMP_STEPS / film.furthest;
  const { shift, mask } = NODE_TILE;
  const states = film.layers.statesOn(frame.layer);
  paintSquares(surface, (raster) => {
    const { pixels, squares: samples } = raster;
    for (let at = 0; at < samples.length; at++) {
      const square = samples[at];
      const state = states ? states[square] : square;
      const bare = byTile[(ways[square] >> shift) & mask];
      // A user's program may walk into a wall, which stays one unless the rules let it be broken.
      if (
        taken[state] > 0 &&
        taken[state] <= done &&
        (bare !== wall || (states && scene.hasBeenOn(square)))
      )
        pixels[at] = showsStack && left[state] > done ? busy : ramp[(g[state] * toRamp) | 0];
      else if (showsQueue && isWaiting(trace, state, done)) pixels[at] = busy;
      else pixels[at] = bare;
    }
    if (trace.codes) paintGround(surface, frame, scene, raster);
  });
}

/** True if ground with a cost keeps its colour under the search. A disc then shows the visit. */
export function showsDiscs({ scale, isThumbnail }: Surface, { trace }: MazeFrame): boolean {
  return scale >= SPRITES_FROM_SCALE && !isThumbnail && !hasDigits(trace);
}

/** Adds the ground that has a cost, and clears the walls that the walker has broken. */
function paintGround(
  surface: Surface,
  frame: MazeFrame,
  scene: Scene,
  { pixels, squares }: Raster,
) {
  const { trace, done } = frame;
  const { codes, rules } = trace;
  const colours = groundColours(trace, surface.palette);
  const floor = pixelOf(surface.palette.floor);
  const wall = pixelOf(surface.palette.wall);
  const keepsItsColour = showsDiscs(surface, frame);
  const stateOf = statesIn(frame);
  for (let at = 0; codes && (rules.costs || rules.break) && at < squares.length; at++) {
    const square = squares[at];
    const ground = colours[codes[square]];
    if (pixels[at] === wall && rules.break && scene.hasBeenOn(square)) pixels[at] = floor;
    if (ground === 0) continue;
    const isMixed = !keepsItsColour && isVisited(trace, stateOf(square), done);
    // In the dark, half of the ground would dim a visit too much for its number to be read.
    const share = surface.palette.isDark ? mean(pixels[at], ground) : ground;
    pixels[at] = isMixed ? mean(pixels[at], share) : ground;
  }
}
