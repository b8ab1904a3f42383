// The steps of a door film: each state of the search, then the verdict, then each move of the route.

import type { DoorTrace, Route } from "#core";
import type { Size } from "../../../base/grid.ts";
import { countWhile, ease, mix, within } from "../../../base/maths.ts";
import type { Chapter, Film, Frame, Time } from "../../../player/film.ts";
import { pushesWithin } from "../../../walks/route.ts";
import { type DoorWalk, type Swing, swingShare, walkAlong } from "./motion.ts";
import { anglesIn, blockingDoorsOf, firstStateAt, pushInto, regionOf } from "./states.ts";
import { type Wave, wavesOf } from "./waves.ts";

const SECONDS = {
  wave: 0.8,
  /** A wave that opens ten times as many squares takes this much longer. */
  tenfoldGround: 0.4,
  briefWave: 0.6,
  quietWave: 0.4,
  /** This is the time for a whole series of waves that reach nothing new. */
  quietRun: 1.2,
  verdict: 0.7,
  search: 8,
  move: 0.2,
  allMoves: 16,
  push: 0.7,
  quickestPush: 0.3,
  allPushes: 20,
};

const START = { position: 0, closeUp: false };

type DoorMoment =
  | { kind: "start" }
  | { kind: "wave"; wave: Wave; tried: number }
  | { kind: "state"; state: number }
  | { kind: "verdict" }
  | { kind: "move"; move: number };

export interface DoorFrame extends Frame {
  film: DoorFilm;
  time: Time;
  trace: DoorTrace;
  moment: DoorMoment;
  angles: Float32Array;
  swings: Swing[];
  /** The states before `settled` have flooded. Those up to `end` have come `share` of their way. */
  flood: { settled: number; end: number; share: number };
  /** Tells which nodes are outlined. */
  outline?: (node: number) => boolean;
  crossedDoors?: number[];
  /** The few doors that rule out every route. They are outlined, and the others fade. */
  blockingDoors?: number[];
  /** The doors that the sentence names, if the moment does not say which. */
  namedDoors?: number[];
  /** Where a door stood before the push that is being looked at. */
  ghost?: { door: number; angle: number };
  walk?: DoorWalk;
}

export class DoorFilm implements Film {
  readonly size: Size;
  readonly start: number;
  readonly waves: Wave[];
  /** The step that ends the search. */
  readonly answerStep: number;
  readonly length: number;
  readonly chapters: Chapter[];
  readonly markCount: number;
  readonly #waveEnds: number[];
  readonly #moveSeconds: number;
  readonly #pushSeconds: number;

  constructor(readonly trace: DoorTrace) {
    const moves = trace.route ? trace.route.squares.length - 1 : 0;
    this.size = trace.maze;
    this.start = trace.maze.start;
    this.waves = wavesOf(trace);
    this.answerStep = trace.states.tried + 1;
    this.length = this.answerStep + moves;
    this.markCount = trace.route?.pushMoves.length ?? 0;
    this.chapters = [{ name: "Search", end: this.answerStep }];
    if (trace.route) this.chapters.push({ name: "Route", end: this.length });
    this.#waveEnds = endsOf(this.waves);
    this.#moveSeconds = Math.min(SECONDS.move, SECONDS.allMoves / moves);
    this.#pushSeconds = Math.max(
      SECONDS.quickestPush,
      Math.min(SECONDS.push, SECONDS.allPushes / this.markCount),
    );
  }

  positionOf(step: number): number {
    return step;
  }

  stepReaching(square: number): number {
    return firstStateAt(this.trace, square) + 1;
  }

  markAt(index: number): number {
    return this.answerStep + (this.trace.route?.pushMoves[index] ?? 0);
  }

  endOf(step: number): number {
    if (step < this.answerStep) {
      const { turns, first, end } = this.#waveOf(step);
      return mix(this.#waveEnds[turns - 1] ?? 0, this.#waveEnds[turns], within(step, first, end));
    }
    const moves = step - this.answerStep;
    const pushes = this.trace.route ? pushesWithin(this.trace.route, moves) : 0;
    const searchEnd = this.#waveEnds[this.waves.length - 1] + SECONDS.verdict;
    return searchEnd + (moves - pushes) * this.#moveSeconds + pushes * this.#pushSeconds;
  }

  closeUpSeconds(step: number): number {
    const isWalking =
      step > this.answerStep && !this.trace.route?.pushMoves.includes(step - this.answerStep);
    return isWalking ? 0.14 : 0.55;
  }

  frameAt(time: Time): DoorFrame {
    const { position, closeUp } = time;
    const { trace, answerStep: verdict } = this;
    const step = Math.ceil(position);
    const share = position - (step - 1);
    const frame = { film: this, trace, time, step, swings: [] as Swing[] };
    if (step === 0) {
      const flood = { settled: 0, end: 0, share: 0 };
      return { ...frame, moment: { kind: "start" }, angles: this.waves[0].before, flood };
    }
    if (step < verdict) {
      return { ...frame, ...(closeUp ? this.#state(step - 1, share) : this.#wave(position)) };
    }
    const flood = { settled: verdict - 1, end: verdict - 1, share: 0 };
    const walk = trace.route && walkAlong(trace.maze, trace.route, Math.max(0, position - verdict));
    if (walk && step > verdict) {
      const { angles, swings } = walk;
      const moment = { kind: "move", move: step - verdict } as const;
      return { ...frame, moment, angles, swings, flood, walk };
    }
    // The doors swing back, the short way, to how the map has them.
    const last = closeUp ? anglesIn(trace, verdict - 2) : this.waves[this.waves.length - 1].after;
    const angles = last.map((angle) => (angle % 2) * (1 - ease(share)) + 0);
    const shownWalk = walk && share > 0.5 ? walk : undefined;
    return {
      ...frame,
      moment: { kind: "verdict" },
      angles,
      flood,
      walk: shownWalk,
      blockingDoors: blockingDoorsOf(trace),
    };
  }

  /** One state at rest. It may be one that was never tried. */
  stateFrame(state: number): DoorFrame {
    return { ...this.frameAt(START), ...this.#state(state, 1) };
  }

  /** Some moves of any route, on a floor that no search has coloured. */
  walkFrame(route: Route, moves: number): DoorFrame {
    const walk = walkAlong(this.trace.maze, route, moves);
    return { ...this.frameAt(START), angles: walk.angles, swings: walk.swings, walk };
  }

  #waveOf(position: number): Wave {
    return this.waves[countWhile(this.waves.length, (index) => this.waves[index].end < position)];
  }

  /** One state on its own: its parent's layout, then the one push. */
  #state(state: number, share: number) {
    const moment = { kind: "state", state } as const;
    const parent = this.trace.states.parent[state];
    if (parent < 0) {
      const flood = { settled: 0, end: 1, share };
      return {
        moment,
        angles: this.waves[0].before,
        flood,
        outline: share > 0.9 ? regionOf(this.trace, 0) : undefined,
      };
    }
    const { door, spin } = pushInto(this.trace, state);
    const angles = anglesIn(this.trace, parent);
    const swing = { door, from: angles[door], spin, share: swingShare(share) };
    angles[door] += spin * swing.share;
    return {
      moment,
      angles,
      swings: share < 1 ? [swing] : [],
      flood: { settled: state, end: state + 1, share: within(share, 0.5, 1) },
      outline: regionOf(this.trace, share < 0.5 ? parent : state),
      ghost: { door, angle: swing.from },
    };
  }

  #wave(position: number) {
    const wave = this.#waveOf(position);
    const { first, end, before, ready, after } = wave;
    const share = within(position, first, end);
    // A short wave has no time for its separate phases, so its doors make a single movement.
    const isBrief = this.endOf(end) - this.endOf(first) < SECONDS.briefWave;
    const pushStart = !isBrief && ready.some((angle, door) => angle !== before[door]) ? 0.25 : 0;
    const pushed = ease(isBrief ? share : within(share, pushStart, pushStart + 0.4));
    const readied = pushStart > 0 ? ease(within(share, 0, pushStart)) : pushed;
    const swings: Swing[] = [];
    const angles = before.map((angle, door) => {
      const spin = after[door] - ready[door];
      if (spin !== 0 && pushed < 1 && !isBrief)
        swings.push({ door, from: ready[door], spin, share: pushed });
      return mix(angle, ready[door], readied) + spin * pushed;
    });
    const flood = { settled: first, end, share: within(share, first > 0 ? pushStart + 0.2 : 0, 1) };
    const moment = { kind: "wave", wave, tried: Math.ceil(position) - first } as const;
    return { moment, angles, swings, flood };
  }
}

/** When each wave ends. */
function endsOf(waves: Wave[]): number[] {
  const seconds = waves.map((wave) =>
    wave.openers.length > 0
      ? SECONDS.wave + SECONDS.tenfoldGround * Math.log10(wave.newSquares)
      : 0,
  );
  for (let start = seconds.indexOf(0); start >= 0; start = seconds.indexOf(0, start)) {
    let end = start;
    while (seconds[end] === 0) end++;
    seconds.fill(Math.min(SECONDS.quietWave, SECONDS.quietRun / (end - start)), start, end);
  }
  const total = seconds.reduce((sum, each) => sum + each);
  const squeeze = Math.min(1, (SECONDS.search - SECONDS.verdict) / total);
  let elapsed = 0;
  return seconds.map((each) => {
    elapsed += each * squeeze;
    return elapsed;
  });
}
