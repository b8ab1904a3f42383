// Draws a frame onto any canvas. It reads no state of the page.

import { type Frame, sizeOf } from "../playback/index.ts";
import { drawCursor, drawLabels, drawWet } from "./board.ts";
import type { Camera, Viewport } from "./camera.ts";
import { drawDoors } from "./doors.ts";
import type { Palette } from "./palette.ts";
import { type Context, Stage } from "./stage.ts";
import { drawTreasure } from "./treasure.ts";

export interface Shot {
  frame: Frame;
  camera: Camera;
  viewport: Viewport;
  palette: Palette;
  /** A square to point out. */
  cursor?: number;
  /** Squares that have been drawn on, and that the frame does not show yet. */
  wetSquares?: number[];
}

const OVERVIEW = { width: 150, height: 110, margin: 10 };

export function draw(
  context: Context,
  { frame, camera, viewport, palette, cursor, wetSquares = [] }: Shot,
) {
  const stage = new Stage(context, palette, sizeOf(frame), camera, viewport);
  const { left, top, right, bottom } = stage.window;
  context.save();
  context.fillStyle = palette.background;
  context.fillRect(0, 0, right, bottom);
  if (viewport.isLabelled) drawLabels(stage);
  context.beginPath();
  context.rect(left, top, right - left, bottom - top);
  context.clip();
  context.lineCap = "round";
  context.lineJoin = "round";
  if (frame.puzzle === "doors") drawDoors(stage, frame);
  else drawTreasure(stage, frame);
  drawWet(stage, wetSquares);
  if (cursor !== undefined) drawCursor(stage, cursor);
  if (viewport.isLabelled && hidesMuch(stage)) drawOverview(stage, frame, viewport);
  context.restore();
}

function hidesMuch({ seen, rows, columns }: Stage): boolean {
  return (seen.endRow - seen.firstRow) * (seen.endColumn - seen.firstColumn) < 0.6 * rows * columns;
}

/** The whole board in a corner, with a frame around the part that shows. */
function drawOverview(stage: Stage, frame: Frame, { width, height }: Viewport) {
  const { context, palette, ratio, seen, rows, columns } = stage;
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
  const inset = new Stage(context, palette, stage, camera, viewport);
  const [left, top] = [inset.x(seen.firstColumn), inset.y(seen.firstRow)];
  context.beginPath();
  context.rect(left, top, inset.x(seen.endColumn) - left, inset.y(seen.endRow) - top);
  inset.stroke(palette.halo, 4.5 * ratio);
  inset.stroke(palette.walker, 2 * ratio);
}
