// Draws a frame onto any canvas. It reads no state of the page.

import { drawDoors } from "../puzzles/doors/draw.ts";
import { type Frame, sizeOf } from "../puzzles/index.ts";
import { drawTreasure } from "../puzzles/treasure/draw.ts";
import { drawCursor, drawLabels, drawPending } from "../scene/board.ts";
import type { Camera, Viewport } from "../scene/framing.ts";
import type { Palette } from "../scene/palette.ts";
import { type Context, Surface } from "../scene/surface.ts";

export interface Shot {
  frame: Frame;
  camera: Camera;
  viewport: Viewport;
  palette: Palette;
  /** A square to point out. */
  cursor?: number;
  /** Squares that have been drawn on, and that the frame does not show yet. */
  pendingSquares?: number[];
}

const OVERVIEW = { width: 150, height: 110, margin: 10 };

export function draw(
  context: Context,
  { frame, camera, viewport, palette, cursor, pendingSquares = [] }: Shot,
) {
  const surface = new Surface(context, palette, sizeOf(frame), camera, viewport);
  const { left, top, right, bottom } = surface.window;
  context.save();
  context.fillStyle = palette.background;
  context.fillRect(0, 0, right, bottom);
  if (viewport.isLabelled) drawLabels(surface);
  context.beginPath();
  context.rect(left, top, right - left, bottom - top);
  context.clip();
  context.lineCap = "round";
  context.lineJoin = "round";
  if (frame.puzzle === "doors") drawDoors(surface, frame);
  else drawTreasure(surface, frame);
  drawPending(surface, pendingSquares);
  if (cursor !== undefined) drawCursor(surface, cursor);
  if (viewport.isLabelled && hidesMuch(surface)) drawOverview(surface, frame, viewport);
  context.restore();
}

function hidesMuch({ seen, rows, columns }: Surface): boolean {
  return (seen.endRow - seen.firstRow) * (seen.endColumn - seen.firstColumn) < 0.6 * rows * columns;
}

/** The whole board in a corner, with a frame around the part that shows. */
function drawOverview(surface: Surface, frame: Frame, { width, height }: Viewport) {
  const { context, palette, ratio, seen, rows, columns } = surface;
  const room = Math.min(1, width / 600);
  const widest = columns > 6 * rows ? 3 * OVERVIEW.width : OVERVIEW.width;
  const scale = room * Math.min(widest / columns, OVERVIEW.height / rows);
  const viewport = {
    width: columns * scale + 8,
    height: rows * scale + 8,
    ratio,
    isLabelled: false,
  };
  const camera = { x: 4, y: 4, scale };
  const corner = [width - viewport.width, height - viewport.height];
  const [x, y] = corner.map((edge) => Math.round((edge - OVERVIEW.margin) * ratio));
  context.translate(x, y);
  draw(context, { frame, camera, viewport, palette });
  const inset = new Surface(context, palette, surface, camera, viewport);
  const [left, top] = [inset.x(seen.firstColumn), inset.y(seen.firstRow)];
  context.beginPath();
  context.rect(left, top, inset.x(seen.endColumn) - left, inset.y(seen.endRow) - top);
  inset.stroke(palette.halo, 4.5 * ratio);
  inset.stroke(palette.walker, 2 * ratio);
}
