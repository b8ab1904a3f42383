// Puts on one canvas what the stage shows: the boards or the diagram, and the sentence.

import type { Sentence } from "../../base/words.ts";
import type { Frame } from "../../player/film.ts";
import { Painter } from "../../player/painter.ts";
import type { Player } from "../../player/player.ts";
import type { Diagram } from "../../player/puzzle-view.ts";
import type { Area, Camera, Viewport } from "../../scene/framing.ts";
import { FONT, offscreen } from "../../scene/surface.ts";

const [MARGIN, TITLE, LINE, LINES] = [16, 24, 21, 2];
/** A sentence needs this much, however narrow the board. */
const LEAST_WIDTH = 620;

/** It takes what it needs of the player at once, so that the user may go on meanwhile. */
export class Composer {
  readonly context: OffscreenCanvasRenderingContext2D;
  readonly #width: number;
  readonly #height: number;
  readonly #shown;
  readonly #other;
  readonly #titles;
  readonly #palette;
  readonly #painter: Painter;
  readonly #diagram;
  readonly #isWithheld: (frame: Frame) => boolean;

  /** `viewport` is one board's. */
  constructor(
    { shown, comparison, environment, hidesAnswer }: Player,
    private readonly viewport: Viewport,
    diagram: Diagram | undefined,
  ) {
    if (!shown.value) throw new Error("There is no solved map.");
    const isHidden = hidesAnswer.value;
    this.#shown = shown.value;
    this.#other = comparison.frame.value?.film;
    this.#titles = this.#other ? comparison.titles.value : [];
    this.#palette = environment.palette.value;
    this.#isWithheld = (frame) =>
      isHidden && frame.film.positionOf(frame.step) < frame.film.answerStep;
    this.#width = Math.max(LEAST_WIDTH, this.#boardsWidth) + 2 * MARGIN;
    this.#height = this.#top + viewport.height + LINES * LINE + 1.5 * MARGIN;
    this.context = offscreen(this.#width * viewport.ratio, this.#height * viewport.ratio);
    this.#painter = new Painter(this.context);
    this.#diagram = diagram?.painter(this.context, viewport, this.#palette);
  }

  get #boardsWidth(): number {
    return this.#other ? 2 * this.viewport.width + MARGIN : this.viewport.width;
  }

  get #top(): number {
    return MARGIN + (this.#other ? TITLE : 0);
  }

  draw(
    frame: Frame,
    sentence: Sentence,
    aim: (frame: Frame) => { camera: Camera; inSight(): Area | undefined },
  ) {
    const { context, viewport } = this;
    const [{ view }, { ratio }, palette] = [this.#shown, viewport, this.#palette];
    context.fillStyle = palette.background;
    context.fillRect(0, 0, context.canvas.width, context.canvas.height);
    const other = this.#other && view.sameMoment?.(frame, this.#other);
    for (const [index, each] of (other ? [frame, other] : [frame]).entries()) {
      const left =
        Math.round((this.#width - this.#boardsWidth) / 2) + index * (viewport.width + MARGIN);
      if (other)
        this.#write(this.#titles[index], left + viewport.width / 2, MARGIN + 12, viewport.width);
      context.translate(left * ratio, this.#top * ratio);
      if (this.#diagram) this.#diagram.draw(each, this.#isWithheld(each));
      else this.#painter.draw({ view, frame: each, ...aim(each), viewport, palette });
      context.resetTransform();
    }
    this.#write(
      sentence,
      this.#width / 2,
      this.#top + viewport.height + MARGIN + LINE / 2,
      this.#width - 2 * MARGIN,
    );
  }

  /** Centred, and wrapped at a width. */
  #write([lead, rest]: Sentence, middle: number, baseline: number, width: number) {
    const { context } = this;
    const fontOf = (isLead: boolean) => `${isLead ? 700 : 450} 15px ${FONT}`;
    const wordsOf = (text: string, isLead: boolean) =>
      text.split(" ").map((word) => {
        context.font = fontOf(isLead);
        return { word, isLead, width: context.measureText(`${word} `).width };
      });
    const lines = [{ words: [] as ReturnType<typeof wordsOf>, width: 0 }];
    for (const word of [...wordsOf(lead, true), ...wordsOf(rest, false)]) {
      if (lines[lines.length - 1].width + word.width > width) lines.push({ words: [], width: 0 });
      lines[lines.length - 1].words.push(word);
      lines[lines.length - 1].width += word.width;
    }
    context.scale(this.viewport.ratio, this.viewport.ratio);
    Object.assign(context, { fillStyle: this.#palette.ink, textAlign: "left" });
    for (const [index, line] of lines.entries()) {
      let x = middle - line.width / 2;
      for (const { word, isLead, width } of line.words) {
        context.font = fontOf(isLead);
        context.fillText(word, x, baseline + index * LINE);
        x += width;
      }
    }
    context.resetTransform();
  }
}
