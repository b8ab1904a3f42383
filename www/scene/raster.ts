// Paints the squares as an image of at most one sample a pixel, so that the cost follows the
// screen and not the map.

import type { Surface } from "./surface.ts";

const MOST_SAMPLES = 700_000;

export interface Raster {
  pixels: Int32Array;
  width: number;
  height: number;
  /** For each row of samples, the first square of its row. */
  rowStarts: Int32Array;
  /** For each column of samples, its column. */
  columns: Int32Array;
  /** How many samples stand for one square's width: 1 or less. */
  density: number;
}

export function paintSquares(surface: Surface, paint: (raster: Raster) => void) {
  const { firstRow, endRow, firstColumn, endColumn } = surface.seen;
  const [rows, columns] = [endRow - firstRow, endColumn - firstColumn];
  if (rows <= 0 || columns <= 0) return;
  const density = Math.min(1, surface.unit, Math.sqrt(MOST_SAMPLES / (rows * columns)));
  const [height, width] = [Math.ceil(rows * density), Math.ceil(columns * density)];
  const samples = (count: number, span: number, first: number, stride: number) =>
    new Int32Array(count).map(
      (_, at) => (first + Math.floor(((at + 0.5) * span) / count)) * stride,
    );

  const { scratch } = surface;
  if (scratch.pixels.length < width * height) scratch.pixels = new Int32Array(width * height);
  paint({
    pixels: scratch.pixels,
    width,
    height,
    rowStarts: samples(height, rows, firstRow, surface.columns),
    columns: samples(width, columns, firstColumn, 1),
    density,
  });

  const { canvas } = scratch.context;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const bytes = new Uint8ClampedArray(scratch.pixels.buffer, 0, 4 * width * height);
  scratch.context.putImageData(new ImageData(bytes, width, height), 0, 0);
  const [x, y] = [surface.x(firstColumn), surface.y(firstRow)];
  // Unsmoothed, squares of one and of two pixels would beat against each other.
  surface.context.imageSmoothingEnabled = surface.unit > 1 && surface.unit < 4;
  const size = [surface.x(endColumn) - x || 1, surface.y(endRow) - y || 1] as const;
  surface.context.drawImage(canvas, x, y, ...size);
}
