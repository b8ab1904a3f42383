// An answer or a report, what is found in it, and what the stage then shows.

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { GaveUp } from "#core";
import { type Checked, isReport, type Language, type Mistake, type Verdict } from "#core";
import { isModest } from "../../../base/grid.ts";
import { counted, inWords } from "../../../base/words.ts";
import type { JobResult } from "../../../core/protocol.ts";
import type { Solver } from "../../../core/solver.ts";
import { Duel } from "../../../player/duel.ts";
import { PUZZLE_MODES } from "../../../puzzles/modes.ts";
import { lastAnswer, noteAnswer } from "../../library/local-storage.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import type { Moment } from "../mode.ts";

/** A verdict, or a word on why there is none. */
export type Finding = (Checked & { verdict: Verdict }) | string;

const GAVE_UP = "Our own search gave up, so there is no exact answer to compare with.";

export class Checking {
  readonly answer = signal(lastAnswer());
  /** The mistake that a link has brought without the answer that it was found in. */
  readonly linkedMistake = signal<Mistake | undefined>(undefined);
  readonly finding = signal<Finding>("");
  /** The cause whose mistake is played. */
  readonly watched = signal<string | undefined>(undefined);
  readonly duel = signal<Duel | undefined>(undefined);
  /** The one that the user has chosen for the line to add and for the self-test. */
  readonly language = signal<Language | undefined>(undefined);
  readonly isReport = computed(() => isReport(this.answer.value));
  /** Whether the board shows the map that the finding is about. */
  readonly isOnBoard = computed(() => {
    const { failure } = typeof this.finding.value === "string" ? {} : this.finding.value;
    return !this.isReport.value || failure?.map === this.#player.recorder.source.value.text;
  });
  /** Whether two searches can be shown on it. */
  readonly canPlay = computed(() => {
    const { film, secret } = this.#player;
    return (
      this.isOnBoard.value &&
      !secret.isHidden.value &&
      film.value !== undefined &&
      isModest(film.value.size)
    );
  });
  readonly #player;
  readonly #stop;
  /** Where the film, and the two searches if they showed, stood when an answer was restored. */
  #restoredAt: { film: number; duel?: number } | undefined;
  /** What the user has just done. A new report brings its map, and a chosen mistake plays. */
  #lastAction: "answer" | "mistake" | undefined;
  #resumeFilm: (() => void) | undefined;
  /** A report is judged once, whichever map is on the board. */
  #judged: { answer: string; watched?: string; result: JobResult<Checked> } | undefined;

  constructor(
    private readonly workspace: Workspace,
    private readonly solver: Solver,
  ) {
    this.#player = workspace.player;
    this.#stop = effect(() => this.#follow());
  }

  /** What plays beside the right search, and how far it has come. */
  get moment(): Moment | undefined {
    const duel = this.duel.peek();
    return duel && { mistake: duel.mistake, position: this.#player.clock.time.peek().position };
  }

  restore(answer: string, moment?: Moment) {
    this.#restoredAt = { film: this.#player.time.peek().position, duel: moment?.position };
    this.#lastAction = undefined;
    batch(() => {
      this.answer.value = answer;
      this.watched.value = answer ? moment?.mistake?.cause : undefined;
      this.linkedMistake.value = answer ? undefined : moment?.mistake;
    });
  }

  give(answer: string) {
    this.#restoredAt = undefined;
    this.#lastAction = "answer";
    noteAnswer(answer);
    const isAgain = answer === this.answer.peek();
    batch(() => {
      this.answer.value = answer;
      this.watched.value = undefined;
      this.linkedMistake.value = undefined;
    });
    if (!isAgain || typeof this.finding.peek() === "string") return;
    this.#lastAction = undefined;
    this.showFailingMap();
  }

  watch(cause: string | undefined) {
    this.#lastAction = "mistake";
    this.watched.value = cause;
  }

  showFailingMap() {
    const finding = this.finding.peek();
    if (typeof finding === "string" || !finding.failure || this.isOnBoard.peek()) return;
    const preview = { name: "A map that your program fails on" };
    void this.workspace.show(finding.failure.map, { preview });
  }

  showDifference() {
    const player = this.#player;
    const finding = this.finding.peek();
    const duel = this.duel.peek();
    const film = player.film.peek();
    const puzzle = player.puzzle.peek();
    if (duel) player.clock.seek(duel.moment);
    else if (film && puzzle && typeof finding !== "string" && this.isOnBoard.peek())
      PUZZLE_MODES[puzzle].showDifference(player, film, finding);
  }

  dispose() {
    this.#stop();
    this.solver.close();
  }

  #follow() {
    const player = this.#player;
    if (player.recorder.isSolving.value) return undefined;
    const answer = this.answer.value;
    const watched = this.watched.value;
    const mistake = this.linkedMistake.value;
    const hasAnswer = answer !== "";
    const isHidden = player.secret.isHidden.value;
    // Another search would only keep the user waiting for the same end.
    if (player.recorder.recording.value?.hasGivenUp && hasAnswer && !this.isReport.peek()) {
      const bounds = player.secret.bounds.value;
      this.finding.value = bounds ? `${GAVE_UP} ${knownOf(bounds)}` : GAVE_UP;
      return undefined;
    }
    const canCheck = (player.film.value || this.isReport.peek()) && hasAnswer;
    // The causes stay where they are while one of them is fetched to be watched.
    const stays = this.isReport.peek()
      ? this.#judged?.answer === answer
      : this.#lastAction === "mistake";
    if (!canCheck || !stays) this.finding.value = canCheck ? "Checking…" : "";
    if (canCheck) untracked(() => void this.#check(answer, watched, isHidden));
    else if (mistake && this.canPlay.value) untracked(() => void this.#playLinked(mistake));
    return () => {
      this.solver.cancel();
      this.#setDuel(undefined);
      player.show(undefined);
    };
  }

  async #check(answer: string, watched: string | undefined, isHidden: boolean) {
    const player = this.#player;
    const last = this.#judged;
    const isKnown =
      this.isReport.peek() &&
      last?.answer === answer &&
      last.watched === watched &&
      last.result.kind === "done";
    const result = isKnown
      ? last.result
      : await this.solver.run("check", {
          ...player.recorder.current,
          answer,
          watched,
          isPlayed: this.canPlay.peek(),
        });
    if (result.kind === "cancelled") return;
    const finding = findingOf(result, isHidden && !this.isReport.peek());
    const action = this.#lastAction;
    [this.#judged, this.#lastAction] = [{ answer, watched, result }, undefined];
    batch(() => {
      this.finding.value = finding;
      if (action) this.showFailingMap();
      // The mistake plays once its map is on the board.
      const isMapAwaited = player.recorder.isSolving.peek();
      if (isMapAwaited) this.#lastAction = action;
      if (isMapAwaited || isHidden || typeof finding === "string") return;
      this.#setDuel(this.canPlay.peek() ? this.#duelOf(finding) : undefined);
      this.showDifference();
    });
    if (action === "mistake" && watched) this.#playUpToTheMoment();
    this.#returnToRestored();
  }

  async #playLinked(mistake: Mistake) {
    const result = await this.solver.run("watch", { ...this.#player.recorder.current, mistake });
    if (result.kind !== "done") return;
    this.#setDuel(this.#duelOf(result.value));
    this.#returnToRestored();
  }

  #returnToRestored() {
    const player = this.#player;
    const { film, duel } = this.#restoredAt ?? {};
    this.#restoredAt = undefined;
    if (film !== undefined && film !== player.time.peek().position) player.seek(film);
    if (duel !== undefined && this.duel.peek()) player.clock.seek(duel);
  }

  #duelOf({ replay }: Checked) {
    const film = this.#player.film.peek();
    const puzzle = this.#player.puzzle.peek();
    const rivals = replay && film && puzzle && PUZZLE_MODES[puzzle].rivals(film, replay.played);
    return rivals ? new Duel(rivals, replay) : undefined;
  }

  #setDuel(duel: Duel | undefined) {
    batch(() => {
      this.#resumeFilm?.();
      this.#resumeFilm = duel && this.#player.parkFilm();
      if (duel) this.#player.clock.load(duel.pace, duel.moment);
      this.duel.value = duel;
    });
  }

  #playUpToTheMoment() {
    const { clock, environment } = this.#player;
    const duel = this.duel.peek();
    if (!duel || environment.prefersStillness.peek()) return;
    clock.seek(0);
    clock.glideTo(duel.moment, (left) => Math.max(1, left / 4));
  }
}

function knownOf({ atLeast, atMost }: GaveUp): string {
  const found = atMost === undefined ? "" : `, and one takes ${atMost}`;
  return `No route takes fewer than ${counted(atLeast, "turn")}${found}.`;
}

function findingOf(
  result: Exclude<JobResult<Checked>, { kind: "cancelled" }>,
  isHidden: boolean,
): Finding {
  if (result.kind === "refused") {
    const [{ code, line }] = result.diagnostics;
    return `${code === "damaged-report" ? `Line ${line}: ` : ""}${inWords(result.diagnostics)}`;
  }
  if (result.kind === "crashed")
    return `The check crashed, which is a bug in mazetrace. (${result.reason})`;
  const { verdict } = result.value;
  if (!verdict) return GAVE_UP;
  if (!isHidden) return { ...result.value, verdict };
  return verdict.match ? "Right!" : "Not right. Show the answer to see why.";
}
