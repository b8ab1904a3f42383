import { batch, computed, signal } from "@preact/signals";
import type { Game as Rules } from "#full";
import { counted, type Sentence } from "../../../base/words.ts";
import type { FullSolver } from "../../../core/full/jobs.ts";
import type { Reel } from "../../../player/film.ts";
import type { Player } from "../../../player/player.ts";
import type { Game } from "../../../player/puzzle-modes.ts";
import type { DoorFilm } from "../film.ts";
import { doorsInReach } from "../focus.ts";
import { pushesWithin } from "../motion.ts";
import { describeHint, hintAfter } from "./hint.ts";
import { paceOf, WalkAnimation } from "./walk-animation.ts";

const HOW_TO = "Use the arrow keys, tap a square, or swipe. Step onto a wing to push it.";
const NO_WAY = "The walker cannot get there without a push. Go beside a wing, then step onto it.";

/** The user's moves in a door maze. The core judges each. */
export class DoorGame implements Game {
  readonly #walked;
  readonly #animation;
  /** The moves of a best route from where a hint was asked for. Null if there is none. */
  readonly #advice = signal<string | null | undefined>(undefined);
  readonly #hint = computed(() => {
    const advice = this.#advice.value;
    return advice ? hintAfter(this.moves, advice, this.rules) : undefined;
  });
  readonly picture = computed(() => {
    const { route, position } = this.#animation;
    const hinted = position <= this.moves.length ? this.#hint.value?.next : undefined;
    const frame = this.film.walkFrame(hinted ?? route.value, position);
    const pushed = hinted?.pushes.door[hinted.pushMoves.indexOf(hinted.letters.length)];
    const named = this.#walked.value.blocked
      ? doorsInReach(frame)
      : pushed === undefined
        ? []
        : [pushed];
    return { ...frame, hidesAhead: !hinted, namedDoors: named };
  });

  constructor(
    private readonly player: Player,
    private readonly film: DoorFilm,
    private readonly rules: Rules,
    private readonly solver: FullSolver,
  ) {
    this.#walked = signal(rules.walk(""));
    this.#animation = new WalkAnimation(player, this.#walked.value.route);
  }

  get moves() {
    return this.#walked.value.route.letters;
  }

  get status() {
    const { route, isWon, blocked } = this.#walked.value;
    const bestMoves = this.film.trace.route?.letters;
    return { score: route.pushMoves.length, isWon, isBlocked: blocked !== null, bestMoves };
  }

  describe(fewest: number | undefined): Sentence {
    const [{ score, isWon }, { blocked }] = [this.status, this.#walked.value];
    if (isWon) {
      const verdict = fewest === score ? "No route takes fewer." : `It can be done in ${fewest}.`;
      return [`Solved in ${counted(score, "turn")}.`, fewest === undefined ? "" : verdict];
    }
    if (blocked) return ["Blocked.", blocked];
    const why = this.film.trace.obstacles
      ? "No route reaches E on this map."
      : "The search for one gave up.";
    if (this.#advice.value === null) return ["No hint.", why];
    if (!this.#hint.value) return ["Walk to E.", HOW_TO];
    const turns = this.player.hidesAnswer.value ? undefined : score;
    return describeHint(this.#hint.value, this.film.size.columns, turns);
  }

  go(letters: string) {
    if (!this.#walked.value.isWon) this.#walk(this.moves + letters);
  }

  goTo(square: number) {
    const letters = this.rules.movesTo(this.moves, square);
    if (letters !== undefined) this.go(letters);
    else this.#walked.value = { ...this.#walked.value, blocked: NO_WAY };
  }

  undo() {
    this.#walk(this.moves.slice(0, -1));
  }

  resume(letters: string) {
    this.#advice.value = undefined;
    this.#walk(letters);
    this.#animation.jumpTo(this.#walked.value.route, this.moves.length);
  }

  async askForHint() {
    const { moves } = this;
    const result = await this.solver.run("bestRest", { ...this.player.recorder.current, moves });
    if (result.kind !== "done" || this.moves !== moves) return;
    this.#walked.value = { ...this.#walked.value, blocked: null };
    this.player.clock.cue();
    this.#advice.value = result.value === undefined ? null : moves + result.value;
  }

  replay(letters: string) {
    this.#animation.jumpTo(this.rules.walk(letters).route, 0);
    this.player.clock.glideTo(letters.length);
  }

  reel(last: Sentence): Reel {
    const { route } = this.#walked.value;
    const all = route.letters.length;
    const at = (position: number) => {
      const move = Math.ceil(position);
      const turns = `${counted(pushesWithin(route, move), "turn")} so far.`;
      const sentence: Sentence = move < all ? [`Move ${move} of ${all}.`, turns] : last;
      return { frame: { ...this.film.walkFrame(route, position), hidesAhead: true }, sentence };
    };
    return { pace: paceOf(route), at };
  }

  dispose() {
    this.solver.cancel();
    this.rules.free();
  }

  #walk(letters: string) {
    batch(() => {
      this.#walked.value = this.rules.walk(letters);
      if (this.#advice.value === null) this.#advice.value = undefined;
      this.#animation.catchUpWith(this.#walked.value.route);
    });
  }
}
