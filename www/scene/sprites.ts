// The things that stand on squares. Each keeps a least size, and gains detail as it grows.

import type { Spot, Surface } from "./surface.ts";

export function drawStart(surface: Surface, spot: Spot, letter: string) {
  const radius = surface.length(0.3, surface.isThumbnail ? 2 : 6.5);
  surface.circle(spot, radius);
  surface.fill(surface.palette.halo);
  surface.stroke(surface.palette.ink, 0.14 * radius);
  const y = spot.y - (letter === letter.toLowerCase() ? 0.11 * radius : 0);
  surface.label(letter, { ...spot, y }, radius, surface.palette.ink);
}

export function drawEnd(surface: Surface, spot: Spot, letter: string) {
  const half = surface.length(0.3, surface.isThumbnail ? 2 : 6.5);
  surface.box(spot, 0.35 * half, half);
  if (surface.rim > 0) surface.stroke(surface.palette.halo, 2 * surface.rim);
  surface.fill(surface.palette.end);
  surface.label(letter, spot, half, surface.palette.onMark);
}

export function drawWalker(surface: Surface, spot: Spot, size = 1) {
  const radius = size * surface.length(0.26, surface.isThumbnail ? 3 : 5);
  surface.circle(spot, radius);
  surface.fill(surface.palette.current);
  surface.stroke(surface.palette.halo, 0.26 * radius);
}

/** The square that the search is on. It keeps a size that is seen from the back of a hall. */
export function drawCurrent(surface: Surface, spot: Spot) {
  const half = surface.length(0.45, surface.isThumbnail ? 2.5 : 7);
  surface.box(spot, 0.28 * half, half);
  if (half > surface.unit / 2) surface.stroke(surface.palette.halo, 0.5 * half);
  surface.fill(surface.palette.current);
}

/** Strikes through what is out of reach. */
export function drawCross(surface: Surface, { x, y }: Spot, share = 0.3) {
  const { context } = surface;
  const arm = surface.length(share, 3.5);
  context.beginPath();
  for (const lean of [-arm, arm]) {
    context.moveTo(x - arm, y - lean);
    context.lineTo(x + arm, y + lean);
  }
  surface.stroke(surface.palette.halo, surface.length(0.1, 3));
  surface.stroke(surface.palette.wrong, surface.length(0.055, 1.5));
}
