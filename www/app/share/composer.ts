// Puts on one canvas what the stage shows: the boards or the diagram, and the sentence.

import type { Sentence } from "../../base/words.ts";
import type { Frame, Moment } from "../../player/film.ts";
import { Painter } from "../../player/painter.ts";
import type { Player } from "../../player/player.ts";
import type { Diagram } from "../../player/puzzle-view.ts";
import type { Area, Camera, Viewport } from "../../scene/framing.ts";
import { type Context, FONT, offscreen } from "../../scene/surface.ts";

const MARGIN = 16;
const LINE = 21;
/** A sentence needs this much, however narrow the board. */
const LEAST_WIDTH = 320;

type Aim = (frame: Frame) => { camera: Camera; inSight(): Area | undefined };

/**
 * Draws the stage for an export. It copies what it needs from the player at once, so the user may
 * go on meanwhile.
 */
export class Composer {
  readonly context: OffscreenCanvasRenderingContext2D;
  readonly #view;
  /** The boards at a frame's moment, each with its title. */
  readonly #boardsAt: (frame: Frame) => [Frame, Line[]][];
  readonly #palette;
  readonly #painter: Painter;
  readonly #diagram;
  /** Where each board goes. */
  readonly #places;
  readonly #caption: { top: number; width: number };

  /** `viewport` is one board's. There is room for the longest of `sentences`. */
  constructor(
    { shown, comparison, sideBySide, environment, activity }: Player,
    private readonly viewport: Viewport,
    diagram: Diagram | undefined,
    sentences: Sentence[],
  ) {
    if (!shown.value) throw new Error("There is no solved map.");
    this.#view = shown.value.view;
    this.#palette = environment.palette.value;
    this.context = offscreen(1, 1);
    const heightOf = (texts: Line[][]) => LINE * Math.max(...texts.map(({ length }) => length));

    const titleOf = ([lead, rest]: Sentence) => [
      ...wrapped(this.context, [lead, ""], viewport.width),
      ...wrapped(this.context, ["", rest], viewport.width),
    ];
    const { film } = shown.value;
    const addOther = comparison.addOther.value;
    this.#boardsAt = (frame) => {
      const { other } = addOther(frame);
      if (!other) return [[frame, []]];
      return [frame, other.frame].map((each, side) => [each, titleOf(other.titles[side])]);
    };
    // The titles are longest at the end.
    const last = film.frameAt({ position: film.length, closeUp: true });
    const own = activity.value?.picture?.value;
    const titles = this.#boardsAt(own?.other ? own : last).map(([, title]) => title);
    const across = viewport.width + MARGIN;
    const down = heightOf(titles) + viewport.height + MARGIN;
    const isStacked = sideBySide.isStacked.value;
    const [columns, rows] = isStacked ? [1, titles.length] : [titles.length, 1];
    const boardsWidth = columns * across - MARGIN;
    const width = Math.max(LEAST_WIDTH, boardsWidth);
    this.#places = titles.map((_, index) => ({
      left: MARGIN + Math.round((width - boardsWidth) / 2) + (isStacked ? 0 : index * across),
      top: MARGIN + heightOf(titles) + (isStacked ? index * down : 0),
    }));
    this.#caption = { top: MARGIN + rows * down, width };
    const captions = sentences.map((sentence) => wrapped(this.context, sentence, width));
    const height = this.#caption.top + heightOf(captions) + MARGIN;
    this.context.canvas.width = (width + 2 * MARGIN) * viewport.ratio;
    this.context.canvas.height = height * viewport.ratio;
    this.#painter = new Painter(this.context);
    this.#diagram = diagram?.painter(this.context, viewport, this.#palette);
  }

  draw({ frame, sentence }: Moment, aim: Aim) {
    const { context, viewport } = this;
    const view = this.#view;
    const palette = this.#palette;
    const { ratio } = viewport;
    context.fillStyle = palette.background;
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    for (const [index, [each, title]] of this.#boardsAt(frame).entries()) {
      const { left, top } = this.#places[index];
      this.#write(title, left + viewport.width / 2, top - title.length * LINE);
      context.translate(left * ratio, top * ratio);
      if (this.#diagram) this.#diagram.draw(each);
      else this.#painter.draw({ view, frame: each, ...aim(each), viewport, palette });
      context.resetTransform();
    }
    const { top, width } = this.#caption;
    this.#write(wrapped(context, sentence, width), MARGIN + width / 2, top);
  }

  #write(lines: Line[], middle: number, top: number) {
    const { context } = this;
    context.save();
    context.scale(this.viewport.ratio, this.viewport.ratio);
    context.fillStyle = this.#palette.ink;
    context.textAlign = "left";
    context.textBaseline = "middle";
    for (const [index, { words, width }] of lines.entries()) {
      for (const { text, font, left } of words) {
        context.font = font;
        context.fillText(text, middle - width / 2 + left, top + (index + 0.5) * LINE);
      }
    }
    context.restore();
  }
}

interface Line {
  words: { text: string; font: string; left: number }[];
  width: number;
}

/** A sentence in lines of at most a width, with its lead in bold. */
function wrapped(context: Context, sentence: Sentence, width: number): Line[] {
  const lines: Line[] = [];
  for (const [index, part] of sentence.entries()) {
    const font = `${index === 0 ? 700 : 450} 15px ${FONT}`;
    context.font = font;
    for (const text of part.split(" ").filter(Boolean)) {
      const room = context.measureText(`${text} `).width;
      if ((lines.at(-1)?.width ?? width) + room > width) lines.push({ words: [], width: 0 });
      const line = lines[lines.length - 1];
      line.words.push({ text, font, left: line.width });
      line.width += room;
    }
  }
  return lines;
}
