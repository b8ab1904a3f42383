import { DIRECTIONS } from "#codes";
import type { Surface } from "../../../scene/surface.ts";

/** Below this the walls would be all that shows. */
const FROM_SCALE = 2;

const bitOf = (name: string) => 1 << DIRECTIONS.findIndex((direction) => direction.name === name);

/** The walls between a drawing's squares. The board's edge is the outer one. */
export function drawThinWalls(surface: Surface, sides: Uint8Array) {
  if (surface.scale < FROM_SCALE) return;
  const { palette, rim } = surface;
  const width = Math.round(Math.min(surface.length(0.09, 1), 6 * surface.ratio));
  if (rim > 0 && surface.scale >= 8) drawLines(surface, sides, width + 2 * rim, palette.halo);
  drawLines(surface, sides, width, palette.note);
}

function drawLines(surface: Surface, sides: Uint8Array, width: number, colour: string) {
  const { context } = surface;
  const up = bitOf("up");
  const left = bitOf("left");
  const half = width >> 1;
  context.fillStyle = colour;
  surface.forEachSeen((square, row, column) => {
    const x = surface.x(column);
    const y = surface.y(row);
    if (row > 0 && sides[square] & up)
      context.fillRect(x - half, y - half, surface.x(column + 1) - x + width, width);
    if (column > 0 && sides[square] & left)
      context.fillRect(x - half, y - half, width, surface.y(row + 1) - y + width);
  });
}
