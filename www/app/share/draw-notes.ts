// Draws a frame's lesson and its legend for an exported picture. All measures are CSS pixels.

import { range } from "../../base/maths.ts";
import type { LegendEntry, Notes } from "../../player/notes.ts";
import type { Palette } from "../../scene/palette.ts";
import { type Context, FONT } from "../../scene/surface.ts";

export const LESSON_WIDTH = 310;
const MONO = 'ui-monospace, "SF Mono", Menlo, Consolas, "DejaVu Sans Mono", monospace';
const LINE = 22;
/** The lesson has room for at least this many rows of its queue or stack. */
const LEAST_ROWS = 6;
const SAMPLE = { width: 13, ramp: 44, line: 20 };
const GAP = 16;

export function leastHeightOf({ code }: Notes): number {
  return LINE * (Object.keys(code).length + 3.5 + LEAST_ROWS);
}

/** Draws from the origin down, and leaves out the rows that do not fit. */
export function drawLesson(
  context: Context,
  palette: Palette,
  { code, line, waiting }: Notes,
  height: number,
) {
  let top = 0;
  const write = (
    text: string,
    x: number,
    font: string,
    colour: string,
    textAlign: CanvasTextAlign = "left",
  ) => {
    Object.assign(context, { font, fillStyle: colour, textAlign, textBaseline: "middle" });
    context.fillText(text, x, top + LINE / 2, LESSON_WIDTH - 8);
  };
  const light = (colour: string) => {
    context.fillStyle = `${colour}2b`;
    context.fillRect(0, top, LESSON_WIDTH, LINE);
    context.fillStyle = colour;
    context.fillRect(0, top, 3, LINE);
  };
  const writeRow = (cells: string[], colour: string) => {
    write(cells[0], 8, `450 13px ${FONT}`, colour);
    for (const at of range(1, cells.length)) {
      const x = LESSON_WIDTH - 6 - 44 * (cells.length - 1 - at);
      write(cells[at], x, `${at === waiting.key ? 700 : 450} 13px ${FONT}`, colour, "right");
    }
    top += LINE;
  };

  write("The algorithm", 8, `700 14px ${FONT}`, palette.ink);
  top += LINE;
  for (const [name, text] of Object.entries(code)) {
    if (name === line) light(palette.current);
    write(text, 8, `${name === line ? 700 : 400} 13px ${MONO}`, palette.ink);
    top += LINE;
  }
  top += LINE / 2;
  write(waiting.title, 8, `700 14px ${FONT}`, palette.ink);
  write(waiting.size, LESSON_WIDTH - 6, `450 13px ${FONT}`, palette.label, "right");
  top += LINE;
  if (waiting.columns.length > 1) writeRow(waiting.columns, palette.label);
  for (const index of range(0, Math.min(waiting.count, Math.floor((height - top) / LINE)))) {
    const { cells, remark } = waiting.row(index);
    if (index === 0 && waiting.beginsWithCurrent)
      light(waiting.isStack ? palette.stack : palette.current);
    writeRow(cells, palette.ink);
    if (remark && top + LINE <= height) writeRow([remark], palette.label);
    if (top + LINE > height) break;
  }
}

interface Placed extends LegendEntry {
  left: number;
}

/** A legend in lines of at most a width. */
export class LegendLayout {
  readonly #lines: { entries: Placed[]; width: number }[] = [];

  constructor(
    private readonly context: Context,
    entries: LegendEntry[],
    private readonly width: number,
  ) {
    context.font = `450 13px ${FONT}`;
    for (const entry of entries) {
      const room = sampleWidthOf(entry) + context.measureText(entry.text).width + GAP;
      if ((this.#lines.at(-1)?.width ?? width) + room > width)
        this.#lines.push({ entries: [], width: 0 });
      const line = this.#lines[this.#lines.length - 1];
      line.entries.push({ ...entry, left: line.width });
      line.width += room;
    }
  }

  get height(): number {
    return LINE * this.#lines.length;
  }

  /** Draws from the origin down. */
  draw(palette: Palette) {
    const { context } = this;
    for (const [index, { entries, width }] of this.#lines.entries()) {
      const y = (index + 0.5) * LINE;
      for (const entry of entries) {
        const x = (this.width - width + GAP) / 2 + entry.left;
        drawSample(context, entry, x, y);
        Object.assign(context, {
          font: `450 13px ${FONT}`,
          fillStyle: palette.label,
          textAlign: "left",
          textBaseline: "middle",
        });
        context.fillText(entry.text, x + sampleWidthOf(entry), y);
      }
    }
  }
}

/** With the space after it. */
function sampleWidthOf({ look }: LegendEntry): number {
  if (!look) return 0;
  return 5 + (look === "ramp" ? SAMPLE.ramp : look.endsWith("line") ? SAMPLE.line : SAMPLE.width);
}

function drawSample(context: Context, entry: LegendEntry, x: number, y: number) {
  const { look, colours = [] } = entry;
  if (!look) return;
  const width = sampleWidthOf(entry) - 5;
  const height = look === "line" ? 4 : look === "thin-line" ? 2 : SAMPLE.width;
  const paint = context.createLinearGradient(x, 0, x + width, 0);
  for (const [index, colour] of colours.entries())
    paint.addColorStop(index / colours.length, colour);
  Object.assign(context, {
    fillStyle: paint,
    strokeStyle: paint,
    lineWidth: look === "dashes" ? 1.3 : 2,
  });
  context.setLineDash(look === "dashes" ? [3, 2] : []);
  context.beginPath();
  if (look === "cross") {
    for (const lean of [-5, 5]) {
      context.moveTo(x + 1, y - lean);
      context.lineTo(x + 11, y + lean);
    }
  } else {
    context.roundRect(x, y - height / 2, width, height, look === "dot" ? height : 3);
  }
  if (["dashes", "frame", "cross"].includes(look)) context.stroke();
  else context.fill();
  context.setLineDash([]);
}
