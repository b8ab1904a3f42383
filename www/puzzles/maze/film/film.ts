// A maze's film: the steps of its search, and one more for the verdict.

import type { MazeTrace } from "#core";
import { within } from "../../../base/maths.ts";
import type { Time } from "../../../player/film.ts";
import { VisitFilm, type VisitFrame } from "../../../visits/film.ts";
import { pointAfter, type Walk } from "../../../walks/route.ts";

const SECONDS = { step: 0.22, search: 24, verdict: 1.4 };

export interface MazeFrame extends VisitFrame {
  film: MazeFilm;
  trace: MazeTrace;
  time: Time;
  /** How much of the verdict has been shown, from 0 to 1. The route grows back from the end. */
  verdict: number;
  /** A walk that is shown over the search. */
  walk?: Walk;
}

/** Finding the end is the verdict, and no step of the search. */
const searchStepsOf = ({ steps, found }: MazeTrace) => steps.length - found;

export class MazeFilm extends VisitFilm {
  declare readonly trace: MazeTrace;
  readonly searchSteps: number;
  override readonly length: number;
  override readonly markCount = 1;
  /** The most moves that any square is reached in. */
  readonly furthest: number;
  readonly #stepSeconds: number;

  /** If the search `beside` this one is longer, this film waits for it to end. */
  constructor(
    trace: MazeTrace,
    readonly beside?: MazeTrace,
  ) {
    super(trace);
    this.searchSteps = searchStepsOf(trace);
    this.length = 1 + Math.max(this.searchSteps, beside ? searchStepsOf(beside) : 0);
    this.chapters[0] = { name: beside ? "Both searches" : this.name, end: this.length };
    this.furthest = Math.max(1, trace.nodes.mostG, beside?.nodes.mostG ?? 0);
    this.#stepSeconds = Math.min(SECONDS.step, SECONDS.search / this.length);
  }

  override markAt(): number {
    return this.searchSteps;
  }

  override endOf(step: number): number {
    return step * this.#stepSeconds + (step === this.length ? SECONDS.verdict : 0);
  }

  override closeUpSeconds(step: number): number {
    return step === this.searchSteps + 1 ? SECONDS.verdict / 2 : 0.16;
  }

  override frameAt(time: Time): MazeFrame {
    const { searchSteps, trace } = this;
    const frame = super.frameAt({ ...time, position: Math.min(time.position, searchSteps) });
    const steps = time.closeUp ? 1 : SECONDS.verdict / this.#stepSeconds;
    const verdict = within(time.position, searchSteps, Math.min(this.length, searchSteps + steps));
    // Nothing walks in a search with a queue, so the board shows a step as soon as the sentence does.
    const done = this.hasQueue ? frame.step : frame.done;
    return { ...frame, film: this, trace, time, verdict, done };
  }

  /** The unsearched maze, with a walker that has made some moves. */
  walkFrame(route: Walk["route"], moves: number): MazeFrame {
    const walker = pointAfter(route.squares, moves, this.size.columns);
    const frame = this.frameAt({ position: 0, closeUp: true });
    return { ...frame, walker, walk: { route, moves, walker } };
  }
}
