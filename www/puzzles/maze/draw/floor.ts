import { NODE_TILE, TILES } from "#codes";
import { blend, pixelOf, rampAt } from "../../../scene/palette.ts";
import { paintSquares } from "../../../scene/raster.ts";
import type { Surface } from "../../../scene/surface.ts";
import { LINES_FROM_SCALE } from "../../../visits/draw-floor.ts";
import { isWaiting } from "../../../visits/nodes.ts";
import type { MazeFrame } from "../film/film.ts";

const RAMP_STEPS = 128;

/**
 * Colours each visited square by its distance from the start. From afar, the queue or the stack is
 * coloured too.
 */
export function paintFloor(surface: Surface, { trace, film, done }: MazeFrame) {
  const { palette } = surface;
  const isDistant = surface.scale < LINES_FROM_SCALE;
  const floor = pixelOf(palette.floor);
  const wall = pixelOf(palette.wall);
  const goal = isDistant ? pixelOf(palette.end) : floor;
  const byTile = TILES.map((tile) => ({ floor, wall, goal })[tile]);
  const ramp = Int32Array.from({ length: RAMP_STEPS + 1 }, (_, step) =>
    rampAt(palette.ramp, step / RAMP_STEPS),
  );
  const busy = blend(floor, pixelOf(palette.walker), 0.85);
  const showsQueue = isDistant && film.hasQueue;
  const showsStack = isDistant && !film.hasQueue;
  const { taken, left, g, ways } = trace.nodes;
  const toRamp = RAMP_STEPS / film.furthest;
  const { shift, mask } = NODE_TILE;
  paintSquares(surface, ({ pixels, squares: samples }) => {
    for (let at = 0; at < samples.length; at++) {
      const square = samples[at];
      const bare = byTile[(ways[square] >> shift) & mask];
      // A user's program may walk into a wall, which stays one.
      if (taken[square] > 0 && taken[square] <= done && bare !== wall)
        pixels[at] = showsStack && left[square] > done ? busy : ramp[(g[square] * toRamp) | 0];
      else if (showsQueue && isWaiting(trace, square, done)) pixels[at] = busy;
      else pixels[at] = bare;
    }
  });
}
