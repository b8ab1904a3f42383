// The steps of a square-by-square film: enter a square, find a goal, go back.

import type { SearchTrace, Strategy } from "#core";
import { between, type Point, pointOf, type Size } from "../base/grid.ts";
import { countWhile } from "../base/maths.ts";
import { capitalised } from "../base/words.ts";
import type { Chapter, Film, Frame, Time } from "../player/film.ts";
import { Queue } from "./queue.ts";
import { kindOf, type Look, type Tally, tallyAfter } from "./steps.ts";

const SECONDS = { enter: 0.3, find: 0.6, back: 0.14, unwinding: 1.9, whole: 29.9 };

export const nameOf = (strategy: Strategy) => capitalised(strategy).replace("-star", "*");

export interface VisitFrame extends Frame {
  film: VisitFilm;
  trace: SearchTrace;
  /** How much of the step has happened. */
  share: number;
  /** How many steps are over. */
  done: number;
  /** The search before that step, and after it. */
  before: Tally;
  after: Tally;
  walker: Point;
  /** The neighbour that is being tested, after that step. */
  look?: Look;
}

function lastAdvanceOf(trace: SearchTrace): number {
  const total = tallyAfter(trace, trace.steps.length);
  return countWhile(trace.steps.length, (steps) => {
    const { visits, finds } = tallyAfter(trace, steps);
    return visits < total.visits || finds < total.finds;
  });
}

export class VisitFilm implements Film {
  readonly name: string;
  readonly size: Size;
  readonly start: number;
  readonly length: number;
  readonly chapters: Chapter[];
  readonly markCount: number;
  readonly total: Tally;
  /**
   * True if the search takes its squares from a queue, and false if it walks from one to the next.
   */
  readonly hasQueue: boolean;
  /** After this step the search only returns. */
  readonly lastAdvance: number;
  /** The step that has the ramp's last colour. */
  readonly rampLength: number;
  #queue: Queue | undefined;
  readonly #squeeze: number;
  readonly #unwindSeconds: number;

  /** If there is a search `beside` this one, a step has the same colour on both boards. */
  constructor(
    readonly trace: SearchTrace,
    beside?: SearchTrace,
  ) {
    this.name = `${nameOf(trace.strategy).replace("Dijkstra", "Dijkstra’s")} search`;
    this.size = trace;
    this.start = trace.start;
    this.length = trace.steps.length;
    this.total = tallyAfter(trace, this.length);
    this.hasQueue = trace.strategy !== "depth-first";
    this.markCount = this.total.finds;
    this.chapters = [{ name: this.name, end: this.length }];
    this.lastAdvance = lastAdvanceOf(trace);
    this.rampLength = Math.max(this.lastAdvance, beside ? lastAdvanceOf(beside) : 0);
    const advancing = this.#unsqueezed(this.lastAdvance);
    this.#squeeze = Math.min(1, (SECONDS.whole - SECONDS.unwinding) / advancing);
    this.#unwindSeconds = Math.min(
      SECONDS.back * this.#squeeze,
      SECONDS.unwinding / (this.length - this.lastAdvance),
    );
  }

  get queue(): Queue {
    this.#queue ??= new Queue(this.trace);
    return this.#queue;
  }

  get answerStep(): number {
    return this.length;
  }

  /** True if a square may have several states, each of which can be visited. */
  get revisitsSquares(): boolean {
    return false;
  }

  stepReaching(square: number): number {
    const { nodes, steps } = this.trace;
    return nodes.taken[square] <= steps.length ? nodes.taken[square] : 0;
  }

  positionOf(step: number): number {
    return step;
  }

  markAt(index: number): number {
    return this.positionOf(this.trace.nodes.taken[this.trace.goals[index]] + 1);
  }

  endOf(step: number): number {
    const advances = Math.min(step, this.lastAdvance);
    return this.#unsqueezed(advances) * this.#squeeze + (step - advances) * this.#unwindSeconds;
  }

  closeUpSeconds(step: number): number {
    return kindOf(this.trace, step) === "find" ? 0.35 : 0.16;
  }

  frameAt({ position }: Time): VisitFrame {
    const { trace } = this;
    const step = Math.ceil(position);
    const share = position - (step - 1);
    const before = tallyAfter(trace, Math.max(0, step - 1));
    const after = tallyAfter(trace, step);
    const from = pointOf(before.square, trace.columns);
    const to = pointOf(after.square, trace.columns);
    const isWalking =
      !this.hasQueue && (trace.nodes.states !== null || before.jumps === after.jumps);
    const walker = isWalking ? between(from, to, share) : to;
    return { film: this, trace, step, share, done: Math.floor(position), before, after, walker };
  }

  #unsqueezed(steps: number): number {
    const { visits, depth, finds } = tallyAfter(this.trace, steps);
    return visits * SECONDS.enter + finds * SECONDS.find + (visits - depth) * SECONDS.back;
  }
}
