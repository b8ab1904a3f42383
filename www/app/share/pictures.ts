// Stills and animations, drawn by the code that draws the board.

import { applyPalette, GIFEncoder, quantize } from "gifenc";
import type { Size } from "../../base/grid.ts";
import { clamp, range } from "../../base/maths.ts";
import { rateOf } from "../../player/clock.ts";
import { type Frame, type Moment, positionAt, type Reel, secondsAt } from "../../player/film.ts";
import type { Player } from "../../player/player.ts";
import { fitted, framing, type Viewport } from "../../scene/framing.ts";
import { Composer } from "./composer.ts";
import type { Extras } from "./extras.ts";

const GIF = { width: 688, besideAnother: 440, tallest: 480 };
const DIAGRAM = { width: 960, height: 520 };
/** What the columns' numbers and the border add to a board's height. */
const LABELS = 28;
const FRAME_MS = 50;
const LAST_FRAME_MS = 2000;
/** A longer film is sped up. */
const MOST_FRAMES = 900;
const TRANSPARENT = 255;
const REPEAT = { forEver: 0, never: -1 };

export interface Watcher {
  signal: AbortSignal;
  onProgress(share: number): void;
}

/** What the stage shows, at twice its size. */
export async function still(player: Player, extras: Extras): Promise<Blob> {
  const diagram = player.diagram.value;
  const { camera, activity } = player;
  const view = player.shown.value?.view;
  const picture = player.picture.value;
  const played = player.frame.value;
  if (!view || !picture || !played) throw new Error("There is no solved map.");
  // A mode's own picture may have no words, and the film's are about another moment.
  const isWordless = activity.value?.picture?.value && !activity.value.sentence?.value;
  const sentence = isWordless ? view.describe(picture, false) : player.sentence.value;
  // Whichever state was asked about, a diagram is as far along as the film.
  const frame = diagram ? { ...picture, step: played.step } : picture;

  const { size } = picture.film;
  const stage = camera.viewport.value;
  const isFitted = camera.isFitted.value;
  // A board that fits has blank space above and below it, which we cut so that the sentence stays
  // close.
  const needed = Math.ceil(size.rows * camera.now.value.scale) + LABELS;
  const height = isFitted ? Math.min(stage.height, needed) : stage.height;
  const viewport = { ...stage, height, ...(diagram && DIAGRAM), ratio: 2 };
  const aim = (frame: Frame) => ({
    camera: isFitted ? fitted(size, viewport) : camera.on(frame),
    inSight: () => camera.focusOf(frame)?.area,
  });
  const composer = new Composer(player, viewport, diagram, [{ frame, sentence }], extras);
  composer.draw({ frame, sentence }, aim, false);
  return composer.context.canvas.convertToBlob({ type: "image/png" });
}

function viewportFor({ rows, columns }: Size, width: number): Viewport {
  const height = clamp(Math.ceil(((width - 40) * rows) / columns) + LABELS, 160, GIF.tallest);
  return { width, height, ratio: 1, isLabelled: true };
}

/**
 * Makes a GIF of what the user has done on the board, or else of the search. It stops before a
 * hidden answer.
 */
export async function animation(
  player: Player,
  extras: Extras,
  { signal, onProgress }: Watcher,
): Promise<Blob> {
  const diagram = player.diagram.value;
  if (!player.shown.value) throw new Error("There is no solved map.");
  const { view, film } = player.shown.value;
  const answerGuard = player.answerGuard.asItStands();
  const describe = player.comparison.describe.value;
  const own = player.activity.value?.reel?.();
  const pace = own?.pace ?? film;
  // In a diagram nothing moves while the route is walked.
  const whole = diagram ? film.answerStep : pace.length;
  const end = !own && player.answerGuard.isWithheld.value ? player.time.value.position : whole;
  const searchAt: Reel["at"] = (position, isRushing) => {
    const frame = answerGuard.frameOf(film, {
      position,
      closeUp: diagram !== undefined || position === end,
    });
    return { frame, sentence: describe(frame, isRushing) };
  };
  const duration = secondsAt(pace, end);
  const seconds = duration && duration / rateOf(player.clock.speed.value, pace);
  const count = clamp(Math.ceil((1000 * seconds) / FRAME_MS), 2, MOST_FRAMES);
  const isRushing = end > count / 2;
  const momentAt = (index: number): Moment => {
    const position = index < count ? positionAt(pace, (duration * index) / count) : end;
    return (own?.at ?? searchAt)(position, isRushing && index < count);
  };

  const boardWidth = player.sideBySide.isShown.value ? GIF.besideAnother : GIF.width;
  const viewport = { ...viewportFor(film.size, boardWidth), ...(diagram && DIAGRAM) };
  const composer = new Composer(
    player,
    viewport,
    diagram,
    range(0, count + 1).map(momentAt),
    extras,
  );
  const { width, height } = composer.context.canvas;
  const aim = (frame: Frame) => ({
    camera: framing(film.size, viewport, () => view.focus(frame, isRushing)),
    inSight: () => view.focus(frame, isRushing).area,
  });
  const pixelsAt = (index: number) => {
    composer.draw(momentAt(index), aim, isRushing && index < count);
    return composer.context.getImageData(0, 0, width, height).data;
  };

  // All frames share one palette, so that colours do not flicker and unchanged pixels need not be
  // stored.
  const samples = [0.07, 0.31, 0.53, 0.79, 1].map((share) => pixelsAt(Math.round(share * count)));
  const colours = quantize(new Uint8Array(await new Blob(samples).arrayBuffer()), TRANSPARENT);
  const table = [...colours, ...Array(256 - colours.length).fill([0, 0, 0])];
  const repeat = extras.loops ? REPEAT.forEver : REPEAT.never;
  const gif = GIFEncoder();
  let before: Uint8Array | undefined;
  for (let index = 0; index <= count; index++) {
    const now = applyPalette(pixelsAt(index), colours);
    const changes = now.slice();
    for (let at = 0; before && at < now.length; at++)
      if (now[at] === before[at]) changes[at] = TRANSPARENT;
    const delay = index < count ? FRAME_MS : LAST_FRAME_MS;
    const keepsTheRest = { transparent: true, transparentIndex: TRANSPARENT, dispose: 1 };
    const colourTable = before ? undefined : table;
    gif.writeFrame(changes, width, height, {
      palette: colourTable,
      delay,
      repeat,
      ...keepsTheRest,
    });
    before = now;
    onProgress(index / count);
    await new Promise((resolve) => setTimeout(resolve));
    signal.throwIfAborted();
  }
  gif.finish();
  return new Blob([gif.bytes()], { type: "image/gif" });
}
