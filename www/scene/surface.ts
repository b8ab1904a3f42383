import type { Size } from "../base/grid.ts";
import { type Point, pointOf } from "../base/grid.ts";
import { clamp } from "../base/maths.ts";
import { type Camera, roomOf, type Viewport } from "./framing.ts";
import { DISTANT_BELOW, fromAfar, type Palette } from "./palette.ts";

export type Context = CanvasRenderingContext2D | OffscreenCanvasRenderingContext2D;

export interface Spot {
  x: number;
  y: number;
}

export interface Raster {
  width: number;
  height: number;
  /** The square that each sample shows, in reading order. */
  squares: Int32Array;
  pixels: Int32Array<ArrayBuffer>;
  /** How many samples stand for one square's width: 1 or less. */
  density: number;
}

/** Where the squares are painted first. It is kept from frame to frame. */
export interface Scratch {
  context: OffscreenCanvasRenderingContext2D;
  sampled?: { key: string; raster: Raster };
}

export function offscreen(width: number, height: number): OffscreenCanvasRenderingContext2D {
  const context = new OffscreenCanvas(width, height).getContext("2d", { willReadFrequently: true });
  if (!context) throw new Error("This browser cannot draw off screen.");
  return context;
}

export const FONT = "'Inter Variable', system-ui, sans-serif";
/** In CSS pixels. */
const SMALLEST_TEXT = 6;

/** A canvas, with where the board lies on it. All its measures are device pixels. */
export class Surface {
  /** The palette, as it suits this zoom. */
  readonly palette: Palette;
  readonly rows: number;
  readonly columns: number;
  readonly ratio: number;
  /** True if this is a thumbnail, in which nothing needs to be read. */
  readonly isThumbnail: boolean;
  /** How wide a square looks, in CSS pixels. Detail follows this. */
  readonly scale: number;
  /** How wide a square is. */
  readonly unit: number;
  readonly left: number;
  readonly top: number;
  /** The rectangle that the board may show in. */
  readonly window: { left: number; top: number; right: number; bottom: number };
  /** The squares that show: from the first row and column up to the end ones. */
  readonly seen: { firstRow: number; endRow: number; firstColumn: number; endColumn: number };

  constructor(
    readonly context: Context,
    readonly scratch: Scratch,
    palette: Palette,
    size: Size,
    camera: Camera,
    viewport: Viewport,
  ) {
    const { ratio } = viewport;
    const area = roomOf(viewport, size);
    const pixels = (length: number) => Math.round(length * ratio);
    this.palette =
      camera.scale < DISTANT_BELOW && viewport.isLabelled ? fromAfar(palette) : palette;
    this.rows = size.rows;
    this.columns = size.columns;
    this.ratio = ratio;
    this.isThumbnail = !viewport.isLabelled;
    this.scale = camera.scale;
    this.unit = camera.scale * ratio;
    this.left = pixels(camera.x);
    this.top = pixels(camera.y);
    const right = pixels(viewport.width);
    const bottom = pixels(viewport.height);
    this.window = { left: pixels(area.left), top: pixels(area.top), right, bottom };
    this.seen = {
      firstRow: clamp(Math.floor((this.window.top - this.top) / this.unit), 0, size.rows),
      endRow: clamp(Math.ceil((this.window.bottom - this.top) / this.unit), 0, size.rows),
      firstColumn: clamp(Math.floor((this.window.left - this.left) / this.unit), 0, size.columns),
      endColumn: clamp(Math.ceil((this.window.right - this.left) / this.unit), 0, size.columns),
    };
  }

  /** A column's left edge. */
  x(column: number): number {
    return Math.round(this.left + column * this.unit);
  }

  /** A row's top edge. */
  y(row: number): number {
    return Math.round(this.top + row * this.unit);
  }

  spotAt({ row, column }: Point): Spot {
    return { x: this.left + (column + 0.5) * this.unit, y: this.top + (row + 0.5) * this.unit };
  }

  spotOf(square: number): Spot {
    return this.spotAt(pointOf(square, this.columns));
  }

  /** True if anything within `reach` squares of a spot shows. */
  shows({ x, y }: Spot, reach = 1): boolean {
    const { left, top, right, bottom } = this.window;
    const margin = reach * this.unit + 8;
    return x > left - margin && x < right + margin && y > top - margin && y < bottom + margin;
  }

  /** A length in device pixels: this share of a square, but at least `least` CSS pixels. */
  length(share: number, least = 0): number {
    return Math.max(share * this.unit, least * this.ratio);
  }

  forEachSeen(visit: (square: number, row: number, column: number) => void) {
    const { firstRow, endRow, firstColumn, endColumn } = this.seen;
    for (let row = firstRow; row < endRow; row++) {
      for (let column = firstColumn; column < endColumn; column++) {
        visit(row * this.columns + column, row, column);
      }
    }
  }

  fill(colour: string) {
    this.context.fillStyle = colour;
    this.context.fill();
  }

  stroke(colour: string, width: number, dashes: number[] = []) {
    this.context.strokeStyle = colour;
    this.context.lineWidth = width;
    this.context.setLineDash(dashes);
    this.context.stroke();
  }

  /** Strokes a line that runs over visited squares, whose colours may be as bright as its own. */
  strokeWithRim(colour: string, width: number, dashes: number[] = []) {
    if (this.rim > 0) this.stroke(this.palette.halo, width + 2 * this.rim, dashes);
    this.stroke(colour, width, dashes);
  }

  /** How wide the dark rim of such a line is. */
  get rim(): number {
    return this.palette.isDark && !this.isThumbnail
      ? Math.round(this.ratio * clamp(this.scale / 30, 1, 4))
      : 0;
  }

  /** Begins a path that is one circle. */
  circle({ x, y }: Spot, radius: number) {
    this.context.beginPath();
    this.context.arc(x, y, radius, 0, 2 * Math.PI);
  }

  /** Begins a path that is a rounded rectangle, which reaches this far from its centre. */
  box({ x, y }: Spot, radius: number, across: number, down = across) {
    this.context.beginPath();
    this.context.roundRect(x - across, y - down, 2 * across, 2 * down, radius);
  }

  /** Begins a closed path through corners, given in radii: right, down, right, down and so on. */
  polygon(spot: Spot, radius: number, corners: number[]) {
    this.line(spot, radius, corners);
    this.context.closePath();
  }

  /** Does the same, and leaves the path open. */
  line({ x, y }: Spot, radius: number, corners: number[]) {
    this.context.beginPath();
    for (let at = 0; at < corners.length; at += 2)
      this.context.lineTo(x + corners[at] * radius, y + corners[at + 1] * radius);
  }

  /** Writes inside a mark, if that is large enough to be read. */
  label(text: string | number, spot: Spot, radius: number, colour: string) {
    const size = radius * Math.min(1.15, 2.3 / `${text}`.length);
    if (size >= SMALLEST_TEXT * this.ratio) this.font(size, 700, colour)(text, spot);
  }

  /** Sets the font. `write` centres its capitals and digits on a spot. */
  font(size: number, weight: number, colour: string, align: CanvasTextAlign = "center") {
    this.context.font = `${weight} ${Math.round(size)}px ${FONT}`;
    this.context.fillStyle = colour;
    this.context.textAlign = align;
    return (text: string | number, { x, y }: Spot) =>
      this.context.fillText(`${text}`, x, Math.round(y + 0.36 * size));
  }
}
