// Draws frames onto any canvas: the boards', a thumbnail's or an export's.

import { drawCursor, drawLabels, drawMissed, drawPending, drawWayOut } from "../scene/board.ts";
import { type Area, type Camera, labelSizeOf, type Viewport } from "../scene/framing.ts";
import { overviewOf } from "../scene/overview.ts";
import type { Palette } from "../scene/palette.ts";
import { drawCross } from "../scene/sprites.ts";
import { type Context, offscreen, type Scratch, Surface } from "../scene/surface.ts";
import type { Frame } from "./film.ts";
import type { Player } from "./player.ts";
import type { PuzzleView } from "./puzzle-view.ts";

interface Shot {
  view: Pick<PuzzleView, "draw">;
  frame: Frame;
  camera: Camera;
  viewport: Viewport;
  palette: Palette;
  /** What the overview must not cover. */
  inSight?(): Area | undefined;
  /** A square to point out. */
  cursor?: number;
  pendingSquares?: number[];
}

/** A frame as a player's camera sees it. */
export function shotOf({ shown, camera, environment }: Player, frame: Frame | undefined) {
  const view = shown.value?.view;
  const palette = environment.palette.value;
  const viewport = camera.viewport.value;
  const inSight = () => camera.focusOf(frame)?.area;
  return view && frame && { view, frame, camera: camera.on(frame), viewport, palette, inSight };
}

export class Painter {
  readonly #scratch: Scratch = { context: offscreen(1, 1) };

  constructor(readonly context: Context) {}

  draw(shot: Shot): Surface {
    const { context } = this;
    const { view, frame, camera, viewport, palette, cursor, pendingSquares = [] } = shot;
    const surface = new Surface(context, this.#scratch, palette, frame.film.size, camera, viewport);
    const { left, top, right, bottom } = surface.window;
    context.save();
    context.fillStyle = palette.background;
    context.fillRect(0, 0, right, bottom);
    if (viewport.isLabelled) drawLabels(surface, labelSizeOf(viewport));
    context.beginPath();
    context.rect(left, top, right - left, bottom - top);
    context.clip();
    context.lineCap = "round";
    context.lineJoin = "round";
    view.draw(surface, frame);
    drawPending(surface, pendingSquares);
    if (frame.missed) drawMissed(surface, frame.missed);
    if (frame.taken) drawWayOut(surface, frame.taken);
    if (frame.wrongPick !== undefined) drawCross(surface, surface.spotOf(frame.wrongPick), 0.22);
    if (cursor !== undefined) drawCursor(surface, cursor);
    if (viewport.isLabelled) this.#drawOverview(surface, shot);
    context.restore();
    return surface;
  }

  /** The whole board in a corner, with a frame around the part that shows. */
  #drawOverview(surface: Surface, shot: Shot) {
    const { view, frame } = shot;
    const { context, palette, ratio, seen } = surface;
    const place = overviewOf(frame.film.size, shot.camera, shot.viewport, shot.inSight);
    if (!place) return;
    const { x, y, scale, ...size } = place;
    context.translate(Math.round(x * ratio), Math.round(y * ratio));
    const viewport = { ...size, ratio, isLabelled: false };
    const inset = this.draw({ view, frame, camera: { x: 4, y: 4, scale }, viewport, palette });
    const left = inset.x(seen.firstColumn);
    const top = inset.y(seen.firstRow);
    context.beginPath();
    context.rect(left, top, inset.x(seen.endColumn) - left, inset.y(seen.endRow) - top);
    inset.stroke(palette.halo, 4.5 * ratio);
    inset.stroke(palette.ink, 2 * ratio);
  }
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
