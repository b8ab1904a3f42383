// Draws frames onto any canvas: the boards', a thumbnail's or an export's.

import { drawCursor, drawLabels, drawPending } from "../scene/board.ts";
import type { Camera, Viewport } from "../scene/framing.ts";
import type { Palette } from "../scene/palette.ts";
import { type Context, offscreen, Surface } from "../scene/surface.ts";
import type { Frame } from "./film.ts";
import type { Player } from "./player.ts";
import type { PuzzleView } from "./puzzle-view.ts";

export interface Shot {
  view: Pick<PuzzleView, "draw">;
  frame: Frame;
  camera: Camera;
  viewport: Viewport;
  palette: Palette;
  /** A square to point out. */
  cursor?: number;
  pendingSquares?: number[];
}

/** A frame as a player's camera sees it. */
export function shotOf({ shown, camera, environment }: Player, frame: Frame | undefined) {
  const [view, palette] = [shown.value?.view, environment.palette.value];
  const [now, viewport] = [camera.now.value, camera.viewport.value];
  return view && frame && { view, frame, camera: now, viewport, palette };
}

const OVERVIEW = { width: 150, height: 110, margin: 10 };

export class Painter {
  readonly #scratch = { context: offscreen(1, 1), pixels: new Int32Array(0) };

  constructor(readonly context: Context) {}

  draw(shot: Shot): Surface {
    const { context } = this;
    const { view, frame, camera, viewport, palette, cursor, pendingSquares = [] } = shot;
    const surface = new Surface(context, this.#scratch, palette, frame.film.size, camera, viewport);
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
    view.draw(surface, frame);
    drawPending(surface, pendingSquares);
    if (cursor !== undefined) drawCursor(surface, cursor);
    if (viewport.isLabelled && hidesMuch(surface)) this.#drawOverview(surface, shot);
    context.restore();
    return surface;
  }

  /** The whole board in a corner, with a frame around the part that shows. */
  #drawOverview(surface: Surface, { view, frame, viewport: { width, height } }: Shot) {
    const { context, palette, ratio, seen, rows, columns } = surface;
    const widest = columns > 6 * rows ? 3 * OVERVIEW.width : OVERVIEW.width;
    const scale = Math.min(1, width / 600) * Math.min(widest / columns, OVERVIEW.height / rows);
    const size = { width: columns * scale + 8, height: rows * scale + 8 };
    const corner = [width - size.width, height - size.height];
    const [x, y] = corner.map((edge) => Math.round((edge - OVERVIEW.margin) * ratio));
    context.translate(x, y);
    const viewport = { ...size, ratio, isLabelled: false };
    const inset = this.draw({ view, frame, camera: { x: 4, y: 4, scale }, viewport, palette });
    const [left, top] = [inset.x(seen.firstColumn), inset.y(seen.firstRow)];
    context.beginPath();
    context.rect(left, top, inset.x(seen.endColumn) - left, inset.y(seen.endRow) - top);
    inset.stroke(palette.halo, 4.5 * ratio);
    inset.stroke(palette.walker, 2 * ratio);
  }
}

function hidesMuch({ seen, rows, columns }: Surface): boolean {
  return (seen.endRow - seen.firstRow) * (seen.endColumn - seen.firstColumn) < 0.6 * rows * columns;
}

/** Gives a canvas one pixel for each of the screen's. */
export function fitCanvas(canvas: HTMLCanvasElement, { width, height, ratio }: Viewport) {
  const pixels = { width: Math.round(width * ratio), height: Math.round(height * ratio) };
  if (canvas.width !== pixels.width || canvas.height !== pixels.height) {
    Object.assign(canvas, pixels);
    canvas.style.width = `${pixels.width / ratio}px`;
    canvas.style.height = `${pixels.height / ratio}px`;
  }
  return canvas.getContext("2d");
}
