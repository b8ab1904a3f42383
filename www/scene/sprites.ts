// The things that stand on squares. Each keeps a least size, and gains detail as it grows.

import type { Spot, Surface } from "./surface.ts";

/** The least radius, in CSS pixels, that holds a letter or a number. */
const LEGIBLE = 6;

export function label(
  surface: Surface,
  text: string | number,
  spot: Spot,
  radius: number,
  colour: string,
) {
  const size = radius * Math.min(1.15, 2.3 / `${text}`.length);
  if (size >= LEGIBLE * surface.ratio) surface.font(size, 700, colour)(text, spot);
}

export function polygon(surface: Surface, { x, y }: Spot, radius: number, corners: number[][]) {
  surface.context.beginPath();
  for (const [right, down] of corners)
    surface.context.lineTo(x + right * radius, y + down * radius);
  surface.context.closePath();
}

export function drawStart(surface: Surface, spot: Spot, letter: string) {
  const radius = surface.length(0.3, surface.isSketch ? 2 : 6.5);
  surface.circle(spot, radius);
  surface.fill(surface.palette.halo);
  surface.stroke(surface.palette.walker, 0.2 * radius);
  label(
    surface,
    letter,
    letter === "s" ? { ...spot, y: spot.y - 0.11 * radius } : spot,
    radius,
    surface.palette.walker,
  );
}

export function drawEnd(surface: Surface, spot: Spot) {
  const half = surface.length(0.3, surface.isSketch ? 2 : 6.5);
  surface.context.beginPath();
  surface.context.roundRect(spot.x - half, spot.y - half, 2 * half, 2 * half, 0.35 * half);
  surface.fill(surface.palette.end);
  label(surface, "E", spot, half, surface.palette.onMark);
}

export function drawWalker(surface: Surface, spot: Spot) {
  const radius = surface.length(0.26, surface.isSketch ? 3 : 5);
  surface.circle(spot, radius);
  surface.fill(surface.palette.walker);
  surface.stroke(surface.palette.halo, 0.26 * radius);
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
