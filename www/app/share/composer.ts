// Puts on one canvas what the stage shows: the boards or the diagram, the sentence, and if they are
// wanted the legend and the lesson.

import type { Sentence } from "../../base/words.ts";
import type { Frame, Moment } from "../../player/film.ts";
import { Painter } from "../../player/painter.ts";
import type { Player } from "../../player/player.ts";
import type { Diagram } from "../../player/puzzle-view.ts";
import { type Area, type Camera, fitted, type Viewport } from "../../scene/framing.ts";
import { type Context, FONT, offscreen } from "../../scene/surface.ts";
import { drawLesson, LESSON_WIDTH, LegendLayout, leastHeightOf } from "./draw-notes.ts";
import type { Extras } from "./extras.ts";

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
  /** Where the legend goes, and what it holds at a frame. */
  readonly #legend: { top: number; at(frame: Frame): LegendLayout };
  /** Where the lesson goes, if there is one. */
  readonly #lesson: { left: number; height: number } | undefined;

  /** `viewport` is one board's. There is room for the words of each of the `moments`. */
  constructor(
    { shown, comparison, sideBySide, environment, activity }: Player,
    private readonly viewport: Viewport,
    diagram: Diagram | undefined,
    moments: Moment[],
    { hasLesson, hasLegend }: Extras,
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
    this.#diagram = diagram?.painter(this.context, viewport, this.#palette);

    // A walk and a check have no lesson, and a walk shows nothing that a legend would explain.
    const isOfTheSearch = !activity.value?.reel?.();
    const { scale } = fitted(film.size, viewport);
    const entriesAt = (frame: Frame) =>
      this.#diagram?.legend(frame) ?? this.#view.legend(addOther(frame), this.#palette, scale);
    const isLegendWanted = hasLegend && !activity.value?.hidesLegend;
    const legendAt = (frame: Frame) =>
      new LegendLayout(this.context, isLegendWanted ? entriesAt(frame) : [], width);
    this.#legend = { top: rows * down + MARGIN / 2, at: legendAt };
    const legendHeight = Math.max(...moments.map(({ frame }) => legendAt(frame).height));
    this.#caption = { top: MARGIN + rows * down + legendHeight, width };
    const captions = moments.map(({ sentence }) => wrapped(this.context, sentence, width));
    const stageHeight = this.#caption.top + heightOf(captions) - MARGIN;
    const lessonHeight = Math.max(stageHeight, leastHeightOf(this.#view.notes(last, false)));
    this.#lesson =
      hasLesson && isOfTheSearch ? { left: width + 2 * MARGIN, height: lessonHeight } : undefined;
    const right = this.#lesson ? this.#lesson.left + LESSON_WIDTH : MARGIN + width;
    this.context.canvas.width = (right + MARGIN) * viewport.ratio;
    this.context.canvas.height =
      ((this.#lesson?.height ?? stageHeight) + 2 * MARGIN) * viewport.ratio;
    this.#painter = new Painter(this.context);
  }

  draw({ frame, sentence }: Moment, aim: Aim, isRushing: boolean) {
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
    this.#at(MARGIN, this.#legend.top, () => this.#legend.at(frame).draw(palette));
    const lesson = this.#lesson;
    if (lesson)
      this.#at(lesson.left, MARGIN, () =>
        drawLesson(context, palette, view.notes(frame, isRushing), lesson.height),
      );
  }

  /** Calls `draw` with the origin at a place, and with CSS pixels as the unit. */
  #at(left: number, top: number, draw: () => void) {
    const { context, viewport } = this;
    context.save();
    context.scale(viewport.ratio, viewport.ratio);
    context.translate(left, top);
    draw();
    context.restore();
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
