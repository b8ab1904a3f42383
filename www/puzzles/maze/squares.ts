// What a search knows of a square after some steps.

import type { MazeTrace } from "#core";
import { parentOf } from "../../visits/steps.ts";

export function isVisited({ entered }: MazeTrace, square: number, steps: number): boolean {
  return entered[square] > 0 && entered[square] <= steps;
}

export function isWaiting(trace: MazeTrace, square: number, steps: number): boolean {
  const { reached, strategy } = trace;
  const hasJoined = reached[square] > 0 && reached[square] <= steps;
  return hasJoined && strategy !== "depth-first" && !isVisited(trace, square, steps);
}

/** Whether A* has yet to find the shorter way that the trace keeps for a square. */
const awaitsShorterWay = (trace: MazeTrace, square: number, steps: number) =>
  !isVisited(trace, parentOf(trace, square), steps);

/** The length of the way that is known. The estimate lets a first way be two moves too long. */
export function movesTo(trace: MazeTrace, square: number, steps: number): number {
  return trace.moves[square] + (awaitsShorterWay(trace, square, steps) ? 2 : 0);
}

/** The step in which a waiting square took its place in the queue. */
export function joinedAt(trace: MazeTrace, square: number, steps: number): number {
  const isFirstWay = awaitsShorterWay(trace, square, steps);
  return isFirstWay ? trace.reached[square] : trace.entered[parentOf(trace, square)];
}

/** The number that the search goes by. */
export function rankOf(trace: MazeTrace, square: number, steps: number): number {
  const estimate = trace.estimates?.[square] ?? 0;
  return trace.strategy === "greedy" ? estimate : movesTo(trace, square, steps) + estimate;
}

/** The squares from the start to one that has been visited. */
export function wayTo(trace: MazeTrace, square: number): Uint32Array {
  const way = new Uint32Array(trace.moves[square] + 1);
  for (let at = square, move = way.length - 1; move >= 0; at = parentOf(trace, at))
    way[move--] = at;
  return way;
}
