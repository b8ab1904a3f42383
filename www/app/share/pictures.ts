// Stills and animations, drawn by the code that draws the board.

import { applyPalette, GIFEncoder, quantize } from "gifenc";
import type { Size } from "../../base/grid.ts";
import { clamp } from "../../base/maths.ts";
import { rateOf } from "../../player/clock.ts";
import { durationOf, positionAt } from "../../player/film.ts";
import { Painter, shotOf } from "../../player/painter.ts";
import type { Player } from "../../player/player.ts";
import { framing, type Viewport } from "../../scene/framing.ts";
import { FONT, offscreen } from "../../scene/surface.ts";

const GIF = { width: 720, tallest: 480, margin: 16, captionHeight: 36 };
const FRAME_MS = 50;
const LAST_FRAME_MS = 2000;
/** A longer film is sped up. */
const MOST_FRAMES = 900;
const TRANSPARENT = 255;

export interface Watcher {
  signal: AbortSignal;
  onProgress(share: number): void;
}

/** What the board shows, at twice its size. */
export function still(player: Player): Promise<Blob> {
  const shot = shotOf(player, player.picture.value);
  if (!shot) throw new Error("There is no solved map.");
  const viewport = { ...shot.viewport, ratio: 2 };
  const context = offscreen(2 * viewport.width, 2 * viewport.height);
  new Painter(context).draw({ ...shot, viewport });
  return context.canvas.convertToBlob({ type: "image/png" });
}

function viewportFor({ rows, columns }: Size): Viewport {
  const width = GIF.width - 2 * GIF.margin;
  const height = clamp(Math.ceil(((width - 40) * rows) / columns) + 28, 160, GIF.tallest);
  return { width, height, ratio: 1, isLabelled: true };
}

export async function animation(player: Player, { signal, onProgress }: Watcher): Promise<Blob> {
  if (!player.shown.value) throw new Error("There is no solved map.");
  const { view, film } = player.shown.value;
  const palette = player.environment.palette.value;
  const speed = rateOf(player.clock.speed.value, film);
  const viewport = viewportFor(film.size);
  const [width, height] = [GIF.width, viewport.height + GIF.margin + GIF.captionHeight];
  const context = offscreen(width, height);
  const painter = new Painter(context);
  const duration = durationOf(film);
  const count = clamp(Math.ceil((1000 * duration) / speed / FRAME_MS), 2, MOST_FRAMES);

  const pixelsAt = (share: number) => {
    const frame = film.frameAt({ position: positionAt(film, share * duration), closeUp: false });
    const sentence = view.describe(frame, film.length > count / 2).join(" ");
    const camera = framing(film.size, viewport, () => view.focus(frame, film.length > count / 2));
    context.resetTransform();
    context.fillStyle = palette.background;
    context.fillRect(0, 0, width, height);
    context.font = `500 14px ${FONT}`;
    context.fillStyle = palette.ink;
    context.textAlign = "center";
    context.fillText(sentence, width / 2, height - 14, viewport.width);
    context.translate(GIF.margin, GIF.margin);
    painter.draw({ view, frame, camera, viewport, palette });
    return context.getImageData(0, 0, width, height).data;
  };

  // One palette for all frames, so that nothing shimmers, and what stands still need not be stored.
  const samples = [0.07, 0.31, 0.53, 0.79, 1].map(pixelsAt);
  const colours = quantize(new Uint8Array(await new Blob(samples).arrayBuffer()), TRANSPARENT);
  const table = [...colours, ...Array(256 - colours.length).fill([0, 0, 0])];
  const gif = GIFEncoder();
  let before: Uint8Array | undefined;
  for (let index = 0; index <= count; index++) {
    const now = applyPalette(pixelsAt(index / count), colours);
    const changes = now.slice();
    for (let at = 0; before && at < now.length; at++)
      if (now[at] === before[at]) changes[at] = TRANSPARENT;
    const delay = index < count ? FRAME_MS : LAST_FRAME_MS;
    const keepsTheRest = { transparent: true, transparentIndex: TRANSPARENT, dispose: 1 };
    const colourTable = before ? undefined : table;
    gif.writeFrame(changes, width, height, { palette: colourTable, delay, ...keepsTheRest });
    before = now;
    onProgress(index / count);
    await new Promise((resolve) => setTimeout(resolve));
    signal.throwIfAborted();
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}
