// How doors swing and the walker walks.

import type { DoorMaze, Route } from "#core";
import { ease, within } from "../../../base/maths.ts";
import { pointAfter, pushesWithin, type Walk } from "../../../walks/route.ts";

/** A door under way. Angles are quarter turns, clockwise from how the map has it. */
export interface Swing {
  door: number;
  from: number;
  spin: number;
  /** From 0 to 1, eased. */
  share: number;
}

/**
 * A push runs from 0 to 1. At `CONTACT` the walker touches the wing, and at `REST` the door comes
 * to rest.
 */
const CONTACT = 0.15;
const REST = 0.85;
/** How much of its step the walker has made when it touches the wing. */
const STEP_TO_CONTACT = 0.62;
/** How much of its swing takes the wing out of the walker's way. */
const SWING_TO_CLEAR = 0.3;

export function swingShare(shareOfPush: number): number {
  return ease(within(shareOfPush, CONTACT, REST));
}

export interface DoorWalk extends Walk {
  route: Route;
  angles: Float32Array;
  swings: Swing[];
}

/** The doors and the walker after some moves of a route, the last of which may be under way. */
export function walkAlong(maze: DoorMaze, route: Route, moves: number): DoorWalk {
  const done = Math.floor(moves);
  const pushes = pushesWithin(route, done);
  const angles = new Float32Array(maze.pivots.length);
  for (let push = 0; push < pushes; push++) {
    angles[route.pushes.door[push]] += route.pushes.spin[push];
  }
  const swings: Swing[] = [];
  let stride = moves - done;
  if (stride > 0 && route.pushMoves[pushes] === done + 1) {
    const door = route.pushes.door[pushes];
    const spin = route.pushes.spin[pushes];
    const share = swingShare(stride);
    swings.push({ door, from: angles[door], spin, share });
    angles[door] += spin * share;
    stride =
      STEP_TO_CONTACT * within(stride, 0, CONTACT) +
      (1 - STEP_TO_CONTACT) * within(share, 0, SWING_TO_CLEAR);
  }
  const walker = pointAfter(route.squares, done + stride, maze.columns);
  return { route, moves, walker, angles, swings };
}
