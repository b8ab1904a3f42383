// Paints the squares as an image of at most one sample a pixel, so that the cost follows the
// screen and not the map.

import { clamp } from "../base/maths.ts";
import { cssOf, type Pixel, pixelOf } from "./palette.ts";
import type { Raster, Surface } from "./surface.ts";

const MOST_SAMPLES = 700_000;
/** Up to this many squares, filling each is quicker than enlarging an image. */
const MOST_RECTANGLES = 400;
const TILES_FROM_SCALE = 14;

export function paintSquares(surface: Surface, paint: (raster: Raster) => void) {
  const { seen, unit, scratch } = surface;
  const rows = seen.endRow - seen.firstRow;
  const columns = seen.endColumn - seen.firstColumn;
  if (rows <= 0 || columns <= 0) return;
  const density = Math.min(1, unit, Math.sqrt(MOST_SAMPLES / (rows * columns)));
  const key = [...Object.values(seen), surface.columns, density].join();
  if (scratch.sampled?.key !== key) scratch.sampled = { key, raster: sample(surface, density) };
  const { raster } = scratch.sampled;
  const { width, height, pixels } = raster;
  paint(raster);
  if (unit >= 4 && pixels.length <= MOST_RECTANGLES) {
    const hasTiles = surface.palette.isDark && surface.scale >= TILES_FROM_SCALE;
    return hasTiles ? fillTiles(surface, raster) : fillSquares(surface, raster);
  }
  // Corridors that are about a pixel wide would make a moiré pattern with the pixels.
  const isUneven = density < 1 || Math.abs(unit - Math.round(unit)) > 1e-6;
  if (isUneven && unit < 2) soften(raster);

  const { canvas } = scratch.context;
  if (canvas.width !== width || canvas.height !== height) Object.assign(canvas, { width, height });
  const bytes = new Uint8ClampedArray(pixels.buffer);
  scratch.context.putImageData(new ImageData(bytes, width, height), 0, 0);
  const x = surface.x(seen.firstColumn);
  const y = surface.y(seen.firstRow);
  surface.context.imageSmoothingEnabled = isUneven && unit < 4;
  const size = [surface.x(seen.endColumn) - x || 1, surface.y(seen.endRow) - y || 1] as const;
  surface.context.drawImage(canvas, x, y, ...size);
}

/** Neighbours in a row that have one colour are filled together. */
function fillSquares(surface: Surface, { pixels, width }: Raster) {
  const { context, seen } = surface;
  let from = 0;
  for (let to = 1; to <= pixels.length; to++) {
    if (to % width > 0 && pixels[to] === pixels[from]) continue;
    const row = seen.firstRow + Math.floor(from / width);
    const column = seen.firstColumn + (from % width);
    const x = surface.x(column);
    const y = surface.y(row);
    if (from === 0 || pixels[from] !== pixels[from - 1]) context.fillStyle = cssOf(pixels[from]);
    context.fillRect(x, y, surface.x(column + to - from) - x, surface.y(row + 1) - y);
    from = to;
  }
}

/** Each square that is neither wall nor bare floor is a rounded tile on the floor. */
function fillTiles(surface: Surface, raster: Raster) {
  const { seen, palette } = surface;
  const floor = pixelOf(palette.floor);
  const wall = pixelOf(palette.wall);
  const bare = raster.pixels.map((pixel) => (pixel === wall ? wall : floor));
  fillSquares(surface, { ...raster, pixels: bare });
  surface.forEachSeen((_, row, column) => {
    const at = (row - seen.firstRow) * raster.width + column - seen.firstColumn;
    if (raster.pixels[at] === bare[at]) return;
    surface.box(surface.spotAt({ row, column }), surface.length(0.11), surface.length(0.44));
    surface.fill(cssOf(raster.pixels[at]));
  });
}

/**
 * Chooses the square that each sample shows. With fewer samples than squares, each is shifted a
 * little at random, to avoid a moiré pattern.
 */
function sample({ seen, columns: stride }: Surface, density: number): Raster {
  const rows = seen.endRow - seen.firstRow;
  const columns = seen.endColumn - seen.firstColumn;
  const height = Math.ceil(rows * density);
  const width = Math.ceil(columns * density);
  // An even spread is as likely to meet either of two alternating rows.
  const spread = density < 1 ? 2 * Math.ceil(0.5 / density) : 0;
  let seed = 1;
  const near = (sample: number, samples: number, squares: number) => {
    seed = (Math.imul(seed, 1664525) + 1013904223) | 0;
    return clamp(
      Math.floor(((sample + 0.5) * squares) / samples + (spread * seed) / 2 ** 32),
      0,
      squares - 1,
    );
  };
  const squares = new Int32Array(width * height);
  for (let y = 0, at = 0; y < height; y++) {
    for (let x = 0; x < width; x++, at++) {
      const row = seen.firstRow + near(y, height, rows);
      squares[at] = row * stride + seen.firstColumn + near(x, width, columns);
    }
  }
  return { width, height, squares, pixels: new Int32Array(squares.length), density };
}

/** The colour halfway between two. It is much faster than `blend`. */
export function mean(one: Pixel, other: Pixel): Pixel {
  return (one & other) + (((one ^ other) & 0xfefefefe) >>> 1);
}

/** Averages each sample with the next, across and then down. */
function soften({ pixels, width }: Raster) {
  for (let start = 0; start < pixels.length; start += width) {
    for (let at = start; at < start + width - 1; at++)
      pixels[at] = mean(pixels[at], pixels[at + 1]);
  }
  for (let at = 0; at < pixels.length - width; at++)
    pixels[at] = mean(pixels[at], pixels[at + width]);
}
