// The things that stand on squares. Each keeps a least size, and gains detail as it grows.

import type { Spot, Surface } from "./surface.ts";

/** The least radius, in CSS pixels, that holds a letter or a number. */
const LEGIBLE = 6;

function label(
  surface: Surface,
  text: string | number,
  spot: Spot,
  radius: number,
  colour: string,
) {
  const size = radius * Math.min(1.15, 2.3 / `${text}`.length);
  if (size >= LEGIBLE * surface.ratio) surface.font(size, 700, colour)(text, spot);
}

function polygon(surface: Surface, { x, y }: Spot, radius: number, corners: number[][]) {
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

/** Marks where the route pushes a door, with the number of that turn. */
export function drawPushMark(surface: Surface, spot: Spot, turn: number) {
  const radius = surface.length(0.26, 3);
  polygon(surface, spot, radius, [
    [0, -1],
    [1, 0],
    [0, 1],
    [-1, 0],
  ]);
  surface.fill(surface.palette.ink);
  surface.stroke(surface.palette.halo, 0.1 * radius);
  label(surface, turn, spot, 0.66 * radius, surface.palette.halo);
}

/** A door's two wings as a path. At no quarter turns they are horizontal. */
export function traceWings(surface: Surface, { x, y }: Spot, quarterTurns: number) {
  const { context } = surface;
  const [reach, half] = [surface.length(1.36), surface.length(0.11, surface.isSketch ? 0.6 : 1)];
  context.save();
  context.translate(x, y);
  // A door looks the same after half a turn, and so must its pixels.
  context.rotate(((((quarterTurns % 2) + 2) % 2) * Math.PI) / 2);
  context.beginPath();
  context.roundRect(-reach, -half, 2 * reach, 2 * half, half);
  context.restore();
}

export function drawDoor(surface: Surface, spot: Spot, quarterTurns: number, number: number) {
  const { palette } = surface;
  traceWings(surface, spot, quarterTurns);
  surface.fill(palette.wing);
  if (surface.scale < 5) return;
  surface.stroke(palette.wingEdge, surface.length(0.028, 0.7));
  const radius = surface.length(surface.scale < 26 ? 0.4 : 0.28);
  surface.circle(spot, radius);
  surface.fill(palette.pivot);
  label(surface, number, spot, radius, palette.onMark);
}

const GEM = [
  [-0.6, -0.75],
  [0.6, -0.75],
  [1, -0.2],
  [0, 0.95],
  [-1, -0.2],
];

/** A treasure: pale until it is found, and then numbered. */
export function drawGem(surface: Surface, spot: Spot, number: number | undefined, swell = 1) {
  const { palette } = surface;
  const radius = swell * surface.length(0.33, surface.isSketch ? 2 : 4.5);
  polygon(surface, spot, radius, GEM);
  surface.fill(number ? palette.wing : palette.hiddenGem);
  surface.stroke(palette.wingEdge, Math.max(0.08 * radius, surface.ratio));
  if (number)
    label(surface, number, { ...spot, y: spot.y - 0.12 * radius }, 0.62 * radius, "#1c2333");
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

export function drawHamster(surface: Surface, spot: Spot) {
  if (surface.isSketch) return drawWalker(surface, spot);
  const radius = surface.length(0.31, 8);
  const blob = (right: number, down: number, width: number, height: number, colour: string) => {
    const [x, y] = [spot.x + right * radius, spot.y + down * radius];
    surface.context.beginPath();
    surface.context.ellipse(x, y, width * radius, height * radius, 0, 0, 2 * Math.PI);
    surface.fill(colour);
  };
  const outline = () => surface.stroke("#7a3a0e", Math.max(0.08 * radius, surface.ratio));
  for (const side of [-1, 1]) {
    blob(0.64 * side, -0.66, 0.34, 0.34, "#e9a765");
    outline();
    blob(0.64 * side, -0.66, 0.17, 0.17, "#f7c9bd");
  }
  blob(0, 0, 1, 0.88, "#e9a765");
  outline();
  blob(0, 0.38, 0.6, 0.42, "#fff6e9");
  for (const side of [-1, 1]) blob(0.37 * side, -0.14, 0.115, 0.13, "#33200f");
  blob(0, 0.2, 0.13, 0.09, "#b4533c");
}
