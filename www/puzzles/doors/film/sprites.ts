import type { Spot, Surface } from "../../../scene/surface.ts";
import { pushesWithin } from "../../../walks/route.ts";
import type { DoorWalk } from "./motion.ts";

export function drawPushMarks(surface: Surface, { route, moves }: DoorWalk) {
  if (surface.scale < 9) return;
  const latest = new Map<number, number>();
  for (let push = 0; push < pushesWithin(route, moves); push++)
    latest.set(route.pushes.to[push], push);
  for (const [square, push] of latest) {
    const spot = surface.spotOf(square);
    if (surface.shows(spot)) drawPushMark(surface, spot, push + 1);
  }
}

/** Marks where the route pushes a door, with the number of that turn. */
function drawPushMark(surface: Surface, spot: Spot, turn: number) {
  const radius = surface.length(0.26, 3);
  surface.polygon(spot, radius, [0, -1, 1, 0, 0, 1, -1, 0]);
  surface.fill(surface.palette.ink);
  surface.stroke(surface.palette.halo, 0.1 * radius);
  surface.label(turn, spot, 0.66 * radius, surface.palette.halo);
}

/** A door looks the same after half a turn, and so must its pixels. */
export function radiansOf(quarterTurns: number): number {
  return ((((quarterTurns % 2) + 2) % 2) * Math.PI) / 2;
}

/** A door's two wings as a path. At no quarter turns they are horizontal. */
export function traceWings(surface: Surface, { x, y }: Spot, quarterTurns: number) {
  const { context } = surface;
  const reach = surface.length(1.36);
  const half = surface.length(0.11, surface.isThumbnail ? 0.6 : 1);
  context.save();
  context.translate(x, y);
  context.rotate(radiansOf(quarterTurns));
  surface.box({ x: 0, y: 0 }, half, reach, half);
  context.restore();
}

export function drawDoor(surface: Surface, spot: Spot, quarterTurns: number, number: number) {
  const { palette } = surface;
  traceWings(surface, spot, quarterTurns);
  surface.fill(palette.wing);
  if (surface.scale < 5) return;
  surface.stroke(palette.wingEdge, surface.length(0.028, 0.7));
  drawPivot(surface, spot, number);
}

/** `least` is its least radius, in CSS pixels. */
export function drawPivot(surface: Surface, spot: Spot, number: number, least = 0) {
  const radius = surface.length(surface.scale < 26 ? 0.4 : 0.28, least);
  surface.circle(spot, radius);
  if (surface.rim > 0) surface.stroke(surface.palette.halo, 2 * surface.rim);
  surface.fill(surface.palette.pivot);
  surface.label(number, spot, radius, surface.palette.onMark);
}
