import { batch, type ReadonlySignal, signal } from "@preact/signals";
import type { Route, Game as Rules } from "#core";
import { capitalised, counted, numeral, type Sentence } from "../base/words.ts";
import type { Solver } from "../core/solver.ts";
import type { Film, Frame, Reel } from "../player/film.ts";
import type { Player } from "../player/player.ts";
import type { Game } from "../player/puzzle-modes.ts";
import { paceOf, WalkAnimation } from "./animation.ts";
import { moveCount, movesIn } from "./route.ts";

const UNNOTICED_MS = 300;

/** The user's moves in a maze. The core judges each, and a puzzle says what they score. */
export abstract class WalkGame<F extends Film> implements Game {
  abstract readonly picture: ReadonlySignal<Frame>;
  abstract readonly best: Game["best"];
  /** What is counted, unless the score is a cost, and why a tap on a square may lead nowhere. */
  protected abstract readonly words: { unit?: string; noWay: string };
  protected readonly walked;
  protected readonly animation;
  /** A best way on from the moves `after` which a hint was asked for. Null if there is none. */
  protected readonly advice = signal<{ moves: string; after: number } | null | undefined>(
    undefined,
  );
  readonly #isLooking = signal(false);

  constructor(
    protected readonly player: Player,
    protected readonly film: F,
    protected readonly rules: Rules,
    private readonly solver: Solver,
  ) {
    this.walked = signal(rules.walk(""));
    this.animation = new WalkAnimation(player, this.walked.value.route);
  }

  protected abstract frameOn(route: Route, moves: number): Frame;
  protected abstract scoreAfter(route: Route, moves: number): number;
  /** What to say while the walker is neither blocked nor at the end. */
  protected abstract advise(): Sentence;

  get moves() {
    return this.walked.value.route.letters;
  }

  /** How many moves have been made. */
  protected get made() {
    return moveCount(this.walked.value.route);
  }

  get status() {
    const { route, isWon, blocked } = this.walked.value;
    return { score: this.scoreAfter(route, this.made), isWon, isBlocked: blocked !== null };
  }

  get bestIs() {
    return this.words.unit ? "fewest" : "cheapest";
  }

  describe(fewest: number | undefined): Sentence {
    const { score, isWon } = this.status;
    const { blocked } = this.walked.value;
    if (!isWon && this.#isLooking.value) return ["Looking for a hint…", ""];
    if (!isWon) return blocked ? ["Blocked.", blocked] : this.advise();
    const [by, less] = this.words.unit ? ["in", "takes fewer"] : ["for", "costs less"];
    const verdict = fewest === score ? `No route ${less}.` : `It can be done ${by} ${fewest}.`;
    return [`Solved ${by} ${this.#inWords(score)}.`, fewest === undefined ? "" : verdict];
  }

  go(letters: string) {
    if (!this.walked.value.isWon) this.#walk(this.moves + letters);
  }

  goTo(square: number) {
    const letters = this.rules.movesTo(this.moves, square);
    if (letters !== undefined) this.go(letters);
    else this.walked.value = { ...this.walked.value, blocked: this.words.noWay };
  }

  undo() {
    this.#walk(movesIn(this.moves).slice(0, -1).join(""));
  }

  resume(letters: string) {
    this.advice.value = undefined;
    this.#walk(letters);
    this.animation.jumpTo(this.walked.value.route, this.made);
  }

  async askForHint() {
    const { moves, made } = this;
    const slow = setTimeout(() => {
      this.#isLooking.value = true;
    }, UNNOTICED_MS);
    const result = await this.solver.run("bestRest", { ...this.player.recorder.current, moves });
    clearTimeout(slow);
    this.#isLooking.value = false;
    if (result.kind !== "done" || this.moves !== moves) return;
    this.walked.value = { ...this.walked.value, blocked: null };
    this.player.clock.cue();
    this.advice.value =
      result.value === undefined ? null : { moves: moves + result.value, after: made };
  }

  replay(letters: string) {
    const { route } = this.rules.walk(letters);
    this.animation.jumpTo(route, 0);
    this.player.clock.glideTo(moveCount(route));
  }

  reel(last: Sentence): Reel {
    const { route } = this.walked.value;
    const all = moveCount(route);
    const at = (position: number) => {
      const move = Math.ceil(position);
      const score = `${capitalised(this.#inWords(this.scoreAfter(route, move)))} so far.`;
      const sentence: Sentence = move < all ? [`Move ${move} of ${all}.`, score] : last;
      return { frame: { ...this.frameOn(route, position), hidesAhead: true }, sentence };
    };
    return { pace: paceOf(route), at };
  }

  dispose() {
    this.solver.cancel();
    this.rules.free();
  }

  #inWords(score: number): string {
    return this.words.unit ? counted(score, this.words.unit) : `a cost of ${numeral(score)}`;
  }

  #walk(letters: string) {
    batch(() => {
      this.walked.value = this.rules.walk(letters);
      // From before the place where it was asked for, a hint is no best way any more.
      const advice = this.advice.value;
      if (!advice || this.made < advice.after) this.advice.value = undefined;
      this.animation.catchUpWith(this.walked.value.route);
    });
  }
}
