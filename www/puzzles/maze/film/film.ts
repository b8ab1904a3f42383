// A maze's film: the steps of its search, and one more for the verdict. Under rules, the walker then
// walks the route.

import type { MazeTrace } from "#core";
import { clamp, within } from "../../../base/maths.ts";
import type { Time } from "../../../player/film.ts";
import { VisitFilm, type VisitFrame } from "../../../visits/film.ts";
import { layerOf } from "../../../visits/nodes.ts";
import { type Walk, walkAlong } from "../../../walks/route.ts";
import { Layers } from "./layers.ts";

const SECONDS = { step: 0.22, search: 24, verdict: 1.4, move: 0.24, slide: 0.6, walk: 14 };
/** When steps are shorter, one layer after another would only flicker, so all show at once. */
const SHORTEST_STEP_WITH_A_LAYER = 0.12;

export interface MazeFrame extends VisitFrame {
  film: MazeFilm;
  trace: MazeTrace;
  time: Time;
  /** How much of the verdict has been shown, from 0 to 1. The route grows back from the end. */
  verdict: number;
  /** A walk that is shown over the search. */
  walk?: Walk;
  /** The layer that shows. Without one, each square shows its first visit in any. */
  layer?: number;
}

/** Finding the end is the verdict, and no step of the search. */
const searchStepsOf = ({ steps, found }: MazeTrace) => steps.length - found;

export class MazeFilm extends VisitFilm {
  declare readonly trace: MazeTrace;
  readonly searchSteps: number;
  override readonly length: number;
  override readonly markCount = 1;
  /** The largest cost of any state. */
  readonly furthest: number;
  readonly layers: Layers;
  readonly #verdictStep: number;
  readonly #stepSeconds: number;
  readonly #moveSeconds: number;

  /** If the search `beside` this one is longer, this film waits for it to end. */
  constructor(
    trace: MazeTrace,
    readonly beside?: MazeTrace,
  ) {
    super(trace);
    this.searchSteps = searchStepsOf(trace);
    this.#verdictStep = 1 + Math.max(this.searchSteps, beside ? searchStepsOf(beside) : 0);
    const moves = trace.codes && !beside ? Math.max(0, trace.route.length - 1) : 0;
    this.length = this.#verdictStep + moves;
    this.chapters[0] = { name: beside ? "Both searches" : this.name, end: this.#verdictStep };
    if (moves > 0) this.chapters.push({ name: "The route", end: this.length });
    this.furthest = Math.max(1, trace.nodes.mostG, beside?.nodes.mostG ?? 0);
    this.layers = new Layers(trace);
    this.#stepSeconds = Math.min(SECONDS.step, SECONDS.search / this.#verdictStep);
    const move = trace.rules.moves === "slide" ? SECONDS.slide : SECONDS.move;
    this.#moveSeconds = Math.min(move, SECONDS.walk / moves);
  }

  override get answerStep(): number {
    return this.#verdictStep;
  }

  override markAt(): number {
    return this.searchSteps;
  }

  override stepReaching(square: number): number {
    return super.stepReaching(this.layers.statesOn(undefined)?.[square] ?? square);
  }

  override get revisitsSquares(): boolean {
    return this.layers.areSeveral;
  }

  override endOf(step: number): number {
    const moves = step - this.#verdictStep;
    if (moves < 0) return step * this.#stepSeconds;
    return this.#verdictStep * this.#stepSeconds + SECONDS.verdict + moves * this.#moveSeconds;
  }

  override closeUpSeconds(step: number): number {
    if (step > this.#verdictStep) return 2 * SECONDS.move;
    return step === this.searchSteps + 1 ? SECONDS.verdict / 2 : 0.16;
  }

  override frameAt(time: Time): MazeFrame {
    const { searchSteps, trace } = this;
    const frame = super.frameAt({ ...time, position: Math.min(time.position, searchSteps) });
    const steps = time.closeUp ? 1 : SECONDS.verdict / this.#stepSeconds;
    const verdictEnd = Math.min(this.#verdictStep, searchSteps + steps);
    const verdict = within(time.position, searchSteps, verdictEnd);
    // Nothing walks in a search with a queue, so the board shows a step as soon as the sentence does.
    const done = this.hasQueue ? frame.step : frame.done;
    const isFollowed = time.closeUp || this.#stepSeconds >= SHORTEST_STEP_WITH_A_LAYER;
    const showsOneLayer = this.layers.areSeveral && verdict === 0 && isFollowed;
    const layer = showsOneLayer ? layerOf(trace, frame.after.state) : undefined;
    const moves = clamp(time.position, 0, this.length) - this.#verdictStep;
    const route = moves > 0 && trace.layered?.walk;
    const walk = route ? walkAlong(route, moves, trace.columns) : undefined;
    const walker = walk?.walker ?? frame.walker;
    return { ...frame, film: this, trace, time, verdict, done, layer, walk, walker };
  }

  /** The unsearched maze, with a walker that has made some moves. */
  walkFrame(route: Walk["route"], moves: number): MazeFrame {
    const walk = walkAlong(route, moves, this.size.columns);
    return { ...this.frameAt({ position: 0, closeUp: true }), walker: walk.walker, walk };
  }
}

/** A function that gives the state that each square shows in a frame. */
export function statesIn({ film, layer }: MazeFrame): (square: number) => number {
  const table = film.layers.statesOn(layer);
  return table ? (square) => table[square] : (square) => square;
}

/** The square that is being visited, if the frame shows one. */
export function currentSquareIn({ trace, step, verdict, walk, layer, after }: MazeFrame) {
  const isInThisLayer = layer === undefined || layer === layerOf(trace, after.state);
  return step > 0 && verdict === 0 && !walk && isInThisLayer ? after.square : undefined;
}
