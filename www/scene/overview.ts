// Where the small picture of the whole board goes.

import type { Size } from "../base/grid.ts";
import { type Area, type Camera, roomOf, type Viewport } from "./framing.ts";

const WIDTH = 150;
const HEIGHT = 110;
const MARGIN = 10;

/** The first corner that covers nothing of the focus. There is none while most of the board shows. */
export function overviewOf(
  size: Size,
  camera: Camera,
  viewport: Viewport,
  inSight?: () => Area | undefined,
) {
  const { rows, columns } = size;
  const room = roomOf(viewport, size);
  const shown = (room: number, squares: number) => Math.min(1, room / (squares * camera.scale));
  if (shown(room.width, columns) * shown(room.height, rows) >= 0.6) return undefined;

  const widest = columns > 6 * rows ? 3 * WIDTH : WIDTH;
  const shrink = Math.min(1, viewport.width / 600, viewport.height / 400);
  const scale = shrink * Math.min(widest / columns, HEIGHT / rows);
  const width = columns * scale + 8;
  const height = rows * scale + 8;
  const xs = [viewport.width - width - MARGIN, room.left + MARGIN];
  const ys = [viewport.height - height - MARGIN, room.top + MARGIN];
  const area = inSight?.();
  const misses = (from: number, length: number, edge: number, middle: number, span: number) =>
    Math.abs(from + length / 2 - edge - (middle + 0.5) * camera.scale) >
    (length + span * camera.scale) / 2;
  return ys
    .flatMap((y) => xs.map((x) => ({ x, y, width, height, scale })))
    .find(
      ({ x, y }) =>
        !area ||
        misses(x, width, camera.x, area.centre.column, area.columns) ||
        misses(y, height, camera.y, area.centre.row, area.rows),
    );
}
