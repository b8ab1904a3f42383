// An answer or a report, what is found in it, and what the stage then shows.

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import type { GaveUp } from "#core";
import { type Checked, isReport, type Language, type Verdict } from "#core";
import { isModest } from "../../../base/grid.ts";
import { counted, inWords } from "../../../base/words.ts";
import type { JobResult } from "../../../core/protocol.ts";
import type { Solver } from "../../../core/solver.ts";
import { Duel } from "../../../player/duel.ts";
import { PUZZLE_MODES } from "../../../puzzles/modes.ts";
import type { Workspace } from "../../workspace/workspace.ts";

/** A verdict, or a word on why there is none. */
export type Finding = (Checked & { verdict: Verdict }) | string;

const GAVE_UP = "Our own search gave up, so there is no exact answer to compare with.";

export class Checking {
  readonly answer = signal("");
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
    const { film, hidesAnswer } = this.#player;
    return (
      this.isOnBoard.value &&
      !hidesAnswer.value &&
      film.value !== undefined &&
      isModest(film.value.size)
    );
  });
  /** What the answer is an answer to. */
  puzzle;
  readonly #player;
  readonly #stop;
  /** Where the film stood when an answer was restored. It stays there. */
  #restoredAt: number | undefined;
  /** What the user has just done. A new report brings its map, and a chosen mistake plays. */
  #lastAction: "answer" | "mistake" | undefined;
  #resumeFilm: (() => void) | undefined;
  /** A report is judged once, whichever map is on the board. */
  #judged: { answer: string; watched?: string; result: JobResult<Checked> } | undefined;

  constructor(
    private readonly workspace: Workspace,
    readonly solver: Solver,
  ) {
    this.#player = workspace.player;
    this.puzzle = this.#player.puzzle.peek();
    this.#stop = effect(() => this.#follow());
  }

  give(answer: string, restoredAt?: number) {
    this.#restoredAt = restoredAt;
    this.#lastAction = restoredAt === undefined ? "answer" : undefined;
    // An answer that comes with a map belongs to that map.
    if (this.#player.recorder.isSolving.peek()) this.puzzle = undefined;
    const isAgain = answer === this.answer.peek();
    batch(() => {
      this.answer.value = answer;
      this.watched.value = undefined;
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
    const [player, finding, duel] = [this.#player, this.finding.peek(), this.duel.peek()];
    const [film, puzzle] = [player.film.peek(), player.puzzle.peek()];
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
    // An answer to one puzzle is none to another.
    const isForAnother = this.puzzle && this.puzzle !== (player.puzzle.value ?? this.puzzle);
    if (isForAnother && !this.isReport.peek()) untracked(() => this.give(""));
    this.puzzle = player.puzzle.value ?? this.puzzle;
    const [answer, watched] = [this.answer.value, this.watched.value];
    const isHidden = player.hidesAnswer.value;
    const gaveUp = player.recorder.gaveUp.value;
    // Another search would only keep the user waiting for the same end.
    if (gaveUp && answer.trim() && !this.isReport.peek()) {
      this.finding.value = isHidden ? GAVE_UP : `${GAVE_UP} ${knownOf(gaveUp)}`;
      return undefined;
    }
    const canCheck = (player.film.value || this.isReport.peek()) && answer.trim();
    // The causes stay where they are while one of them is fetched to be watched.
    const stays = this.isReport.peek()
      ? this.#judged?.answer === answer
      : this.#lastAction === "mistake";
    if (!canCheck || !stays) this.finding.value = canCheck ? "Checking…" : "";
    if (canCheck) untracked(() => void this.#check(answer, watched, isHidden));
    return () => {
      this.solver.cancel();
      this.#setDuel(undefined);
      player.show(undefined);
    };
  }

  async #check(answer: string, watched: string | undefined, isHidden: boolean) {
    const [player, last] = [this.#player, this.#judged];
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
    const [finding, action] = [
      findingOf(result, isHidden && !this.isReport.peek()),
      this.#lastAction,
    ];
    [this.#judged, this.#lastAction] = [{ answer, watched, result }, undefined];
    batch(() => {
      this.finding.value = finding;
      if (action) this.showFailingMap();
      // The mistake plays once its map is on the board.
      const isMapAwaited = player.recorder.isSolving.peek();
      if (isMapAwaited) this.#lastAction = action;
      if (isMapAwaited || isHidden || typeof finding === "string") return;
      this.#setDuel(this.canPlay.peek() ? this.#duelOf(finding, watched) : undefined);
      this.showDifference();
    });
    if (action === "mistake" && watched) this.#playUpToTheMoment();
    if (this.#restoredAt !== undefined && this.#restoredAt !== player.time.peek().position)
      player.seek(this.#restoredAt);
    this.#restoredAt = undefined;
  }

  #duelOf({ replay, verdict }: Exclude<Finding, string>, watched: string | undefined) {
    const [film, puzzle] = [this.#player.film.peek(), this.#player.puzzle.peek()];
    const rivals = replay && film && puzzle && PUZZLE_MODES[puzzle].rivals(film, replay.played);
    const mistake = verdict.explanations.find(({ cause }) => cause === watched)?.mistake;
    return rivals ? new Duel(rivals, replay.parting, mistake) : undefined;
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
    const [{ clock, environment }, duel] = [this.#player, this.duel.peek()];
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
