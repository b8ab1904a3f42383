// The things that stand on squares. Each keeps a least size, and gains detail as it grows.

import type { Spot, Stage } from "./stage.ts";

/** The least radius, in CSS pixels, that holds a letter or a number. */
const LEGIBLE = 6;

function label(stage: Stage, text: string | number, spot: Spot, radius: number, colour: string) {
  const size = radius * Math.min(1.15, 2.3 / `${text}`.length);
  if (size >= LEGIBLE * stage.ratio) stage.font(size, 700, colour)(text, spot);
}

function polygon(stage: Stage, { x, y }: Spot, radius: number, corners: number[][]) {
  stage.context.beginPath();
  for (const [right, down] of corners) stage.context.lineTo(x + right * radius, y + down * radius);
  stage.context.closePath();
}

export function drawStart(stage: Stage, spot: Spot, letter: string) {
  const radius = stage.length(0.3, stage.isSketch ? 2 : 6.5);
  stage.circle(spot, radius);
  stage.fill(stage.palette.halo);
  stage.stroke(stage.palette.walker, 0.2 * radius);
  label(
    stage,
    letter,
    letter === "s" ? { ...spot, y: spot.y - 0.11 * radius } : spot,
    radius,
    stage.palette.walker,
  );
}

export function drawEnd(stage: Stage, spot: Spot) {
  const half = stage.length(0.3, stage.isSketch ? 2 : 6.5);
  stage.context.beginPath();
  stage.context.roundRect(spot.x - half, spot.y - half, 2 * half, 2 * half, 0.35 * half);
  stage.fill(stage.palette.end);
  label(stage, "E", spot, half, stage.palette.onMark);
}

export function drawWalker(stage: Stage, spot: Spot) {
  const radius = stage.length(0.26, stage.isSketch ? 3 : 5);
  stage.circle(spot, radius);
  stage.fill(stage.palette.walker);
  stage.stroke(stage.palette.halo, 0.26 * radius);
}

/** Marks where the route pushes a door, with the number of that turn. */
export function drawPushMark(stage: Stage, spot: Spot, turn: number) {
  const radius = stage.length(0.26, 3);
  polygon(stage, spot, radius, [
    [0, -1],
    [1, 0],
    [0, 1],
    [-1, 0],
  ]);
  stage.fill(stage.palette.ink);
  stage.stroke(stage.palette.halo, 0.1 * radius);
  label(stage, turn, spot, 0.66 * radius, stage.palette.halo);
}

/** A door's two wings as a path. At no quarter turns they are horizontal. */
export function traceWings(stage: Stage, { x, y }: Spot, quarterTurns: number) {
  const { context } = stage;
  const [reach, half] = [stage.length(1.36), stage.length(0.11, stage.isSketch ? 0.6 : 1)];
  context.save();
  context.translate(x, y);
  // A door looks the same after half a turn, and so must its pixels.
  context.rotate(((((quarterTurns % 2) + 2) % 2) * Math.PI) / 2);
  context.beginPath();
  context.roundRect(-reach, -half, 2 * reach, 2 * half, half);
  context.restore();
}

export function drawDoor(stage: Stage, spot: Spot, quarterTurns: number, number: number) {
  const { palette } = stage;
  traceWings(stage, spot, quarterTurns);
  stage.fill(palette.wing);
  if (stage.scale < 5) return;
  stage.stroke(palette.wingEdge, stage.length(0.028, 0.7));
  const radius = stage.length(stage.scale < 26 ? 0.4 : 0.28);
  stage.circle(spot, radius);
  stage.fill(palette.pivot);
  label(stage, number, spot, radius, palette.onMark);
}

const GEM = [
  [-0.6, -0.75],
  [0.6, -0.75],
  [1, -0.2],
  [0, 0.95],
  [-1, -0.2],
];

/** A treasure: pale until it is found, and then numbered. */
export function drawGem(stage: Stage, spot: Spot, number: number | undefined, swell = 1) {
  const { palette } = stage;
  const radius = swell * stage.length(0.33, stage.isSketch ? 2 : 4.5);
  polygon(stage, spot, radius, GEM);
  stage.fill(number ? palette.wing : palette.hiddenGem);
  stage.stroke(palette.wingEdge, Math.max(0.08 * radius, stage.ratio));
  if (number)
    label(stage, number, { ...spot, y: spot.y - 0.12 * radius }, 0.62 * radius, "#1c2333");
}

/** Strikes through what is out of reach. */
export function drawCross(stage: Stage, { x, y }: Spot, share = 0.3) {
  const { context } = stage;
  const arm = stage.length(share, 3.5);
  context.beginPath();
  for (const lean of [-arm, arm]) {
    context.moveTo(x - arm, y - lean);
    context.lineTo(x + arm, y + lean);
  }
  stage.stroke(stage.palette.halo, stage.length(0.1, 3));
  stage.stroke(stage.palette.wrong, stage.length(0.055, 1.5));
}

export function drawHamster(stage: Stage, spot: Spot) {
  if (stage.isSketch) return drawWalker(stage, spot);
  const radius = stage.length(0.31, 8);
  const blob = (right: number, down: number, width: number, height: number, colour: string) => {
    const [x, y] = [spot.x + right * radius, spot.y + down * radius];
    stage.context.beginPath();
    stage.context.ellipse(x, y, width * radius, height * radius, 0, 0, 2 * Math.PI);
    stage.fill(colour);
  };
  const outline = () => stage.stroke("#7a3a0e", Math.max(0.08 * radius, stage.ratio));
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
