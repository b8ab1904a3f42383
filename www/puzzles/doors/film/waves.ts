// Most states reach nothing new, and played one by one they would strobe. So the search plays as
// waves: all the states with one number of turns at once.

import type { DoorTrace } from "#core";
import { anglesIn, pushInto } from "./states.ts";

export interface Wave {
  turns: number;
  /** Its states are those from `first` up to `end`. */
  first: number;
  end: number;
  /** The states among them that reach new squares. */
  openers: number[];
  newSquares: number;
  /** The doors' angles as the wave begins, just before its pushes, and after them. */
  before: Float32Array;
  ready: Float32Array;
  after: Float32Array;
}

export function wavesOf(trace: DoorTrace): Wave[] {
  const { newSquares, tried } = trace.states;
  const turns = trace.states.turns.subarray(0, tried);
  const waves: Wave[] = [];
  let before: Float32Array = new Float32Array(trace.maze.pivots.length);
  for (let first = 0, end = 0; first < turns.length; first = end) {
    const openers = [];
    for (; turns[end] === turns[first]; end++) if (newSquares[end] > 0) openers.push(end);
    const { ready, after } = poses(trace, openers, before);
    const opened = openers.reduce((sum, state) => sum + newSquares[state], 0);
    const states = { turns: turns[first], first, end, openers, newSquares: opened };
    waves.push({ ...states, before, ready, after });
    before = after;
  }
  return waves;
}

/**
 * One picture has to stand for all the layouts of a wave. A door that matters to one of the openers
 * stands as that state needs it. The other doors stay as they are.
 */
function poses(trace: DoorTrace, openers: number[], before: Float32Array) {
  const pushed = openers.filter((state) => state > 0);
  if (pushed.length === 0) return { ready: before, after: before };
  const ready = before.slice();
  const standAs = (door: number, angle: number) => {
    ready[door] = before[door] + ((angle - before[door]) % 2);
  };
  const layouts = pushed.map((state) => anglesIn(trace, trace.states.parent[state]));
  for (let door = 0; door < ready.length; door++) {
    if (layouts.every((angles) => (angles[door] - before[door]) % 2 !== 0)) {
      standAs(door, layouts[0][door]);
    }
  }
  const spins = new Float32Array(ready.length);
  pushed.forEach((state, index) => {
    const { door, spin } = pushInto(trace, state);
    if (spins[door] !== 0) return;
    standAs(door, layouts[index][door]);
    spins[door] = spin;
  });
  return { ready, after: ready.map((angle, door) => angle + spins[door]) };
}
