// The test of one neighbour, drawn on that neighbour.

import { clamp } from "../base/maths.ts";
import type { Surface } from "../scene/surface.ts";
import type { VisitFrame } from "./film.ts";
import type { Look } from "./steps.ts";

export function drawLook(surface: Surface, { walker }: VisitFrame, { direction, sight }: Look) {
  const { palette, ratio, window } = surface;
  const { down, right } = direction;
  const colour = palette[sight === "open" ? "end" : sight === "seen" ? "label" : "wrong"];
  const from = surface.spotAt(walker);
  const reach = surface.length(sight === "outside" ? 0.7 : 1, 34);
  const size = Math.min(13 * ratio, surface.length(0.26, 11));
  const halfWidth = (0.3 * sight.length + 0.5) * size;
  const halfHeight = 0.8 * size;
  // Outside the map there may be no room left on the canvas.
  const spot = {
    x: clamp(from.x + right * reach, window.left + halfWidth, window.right - halfWidth),
    y: clamp(from.y + down * reach, window.top + halfHeight, window.bottom - halfHeight),
  };
  const half = surface.length(0.44, 4);
  const square = surface.spotAt({ row: walker.row + down, column: walker.column + right });
  surface.box(square, 0.2 * half, half);
  if (sight !== "outside") {
    surface.stroke(palette.halo, 5 * ratio);
    surface.stroke(colour, 2.5 * ratio);
  }
  surface.box(spot, halfHeight, halfWidth, halfHeight);
  surface.fill(colour);
  surface.stroke(palette.halo, 1.5 * ratio);
  surface.font(size, 650, palette.onMark)(sight, { ...spot, y: spot.y - 0.04 * size });
}
