// Stills and animations, drawn by the code that draws the board.

import { applyPalette, GIFEncoder, quantize } from "gifenc";
import type { Size } from "../../base/grid.ts";
import { clamp } from "../../base/maths.ts";
import { rateOf } from "../../player/clock.ts";
import { durationOf, type Frame, positionAt, type Reel } from "../../player/film.ts";
import type { Player } from "../../player/player.ts";
import { framing, type Viewport } from "../../scene/framing.ts";
import { Composer } from "./composer.ts";

const GIF = { width: 688, besideAnother: 440, tallest: 480 };
const DIAGRAM = { width: 960, height: 520 };
const FRAME_MS = 50;
const LAST_FRAME_MS = 2000;
/** A longer film is sped up. */
const MOST_FRAMES = 900;
const TRANSPARENT = 255;

export interface Watcher {
  signal: AbortSignal;
  onProgress(share: number): void;
}

/** What the stage shows, at twice its size. */
export async function still(player: Player): Promise<Blob> {
  const diagram = await player.diagram.value?.load();
  const { camera, picture, sentence } = player;
  const viewport = { ...camera.viewport.value, ...(diagram && DIAGRAM), ratio: 2 };
  const composer = new Composer(player, viewport, diagram);
  const aim = (frame: Frame) => ({
    camera: camera.on(frame),
    inSight: () => camera.focusOf(frame)?.area,
  });
  if (picture.value) composer.draw(picture.value, sentence.value, aim);
  return composer.context.canvas.convertToBlob({ type: "image/png" });
}

function viewportFor({ rows, columns }: Size, width: number): Viewport {
  const height = clamp(Math.ceil(((width - 40) * rows) / columns) + 28, 160, GIF.tallest);
  return { width, height, ratio: 1, isLabelled: true };
}

/** What the user has done on the board, or else the search. */
export async function animation(player: Player, { signal, onProgress }: Watcher): Promise<Blob> {
  const diagram = await player.diagram.value?.load();
  if (!player.shown.value) throw new Error("There is no solved map.");
  const { view, film } = player.shown.value;
  const hidesAhead = player.hidesAnswer.value;
  const search: Reel = {
    pace: film,
    at(position, isRushing) {
      const frame = film.frameAt({ position, closeUp: diagram !== undefined });
      return { frame: { ...frame, hidesAhead }, sentence: view.describe(frame, isRushing) };
    },
  };
  const { pace, at } = player.activity.value?.reel?.() ?? search;
  const boardWidth = player.comparison.frame.value ? GIF.besideAnother : GIF.width;
  const viewport = { ...viewportFor(film.size, boardWidth), ...(diagram && DIAGRAM) };
  const composer = new Composer(player, viewport, diagram);
  const { width, height } = composer.context.canvas;
  const duration = durationOf(pace);
  const seconds = duration && duration / rateOf(player.clock.speed.value, pace);
  const count = clamp(Math.ceil((1000 * seconds) / FRAME_MS), 2, MOST_FRAMES);
  const isRushing = pace.length > count / 2;

  const aim = (frame: Frame) => ({
    camera: framing(film.size, viewport, () => view.focus(frame, isRushing)),
    inSight: () => view.focus(frame, isRushing).area,
  });
  const pixelsAt = (share: number) => {
    const { frame, sentence } = at(positionAt(pace, share * duration), isRushing && share < 1);
    composer.draw(frame, sentence, aim);
    return composer.context.getImageData(0, 0, width, height).data;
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
