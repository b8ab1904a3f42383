// Checks an answer or a report, and plays what is found on the stage.

import { batch, computed, effect, signal, untracked } from "@preact/signals";
import { type Checked, isReport, type Language, type MistakeId } from "#core";
import { isModest } from "../../../base/grid.ts";
import type { Source } from "../../../core/jobs.ts";
import { forOnlyMap, rulesOf } from "../../../core/settings.ts";
import { PUZZLE_MODES } from "../../../puzzles/modes.ts";
import { lastAnswer, lastSample, noteAnswer, noteSample } from "../../library/local-storage.ts";
import type { Workspace } from "../../workspace/workspace.ts";
import type { ReplayPosition } from "../common/mode.ts";
import type { Checker, CheckResult } from "./checker.ts";
import { type Finding, findingAfterGivingUp, findingOf } from "./finding.ts";
import { type ReplayReel, reelOf } from "./replay.ts";

const FAILING_MAP = "A map that your program fails on";

/** What the user asks of Check. */
interface Question {
  answer: string;
  /** The cause whose mistake is to be played. */
  watched?: string;
  /** A mistake that a link has brought, without the answer that it was found in. */
  linkedMistake?: MistakeId;
}

/** What Check is doing. While it awaits a result or restores, the state says what to do with that result. */
type State =
  /** Only the film is on the stage. A change of the map is checked without moving anything else. */
  | { name: "resting" }
  /** The user has given an answer. If it is a report, its failing map will replace this text, and no later one. */
  | { name: "awaiting-verdict"; text: string }
  /** The user has chosen a mistake, which will play from its start. The list of causes stays visible. */
  | { name: "awaiting-mistake" }
  /** A link or another mode has left off at these positions, and the stage will return to them. */
  | { name: "restoring"; filmPosition: number; replayPosition?: number }
  /** Two searches have the clock, and the film is parked. */
  | { name: "replaying"; reel: ReplayReel; resumeFilm(): void };

export class Checking {
  readonly #question = signal<Question>({ answer: lastAnswer() });
  readonly #state = signal<State>({ name: "resting" });
  readonly answer = computed(() => this.#question.value.answer);
  readonly watched = computed(() => this.#question.value.watched);
  readonly linkedMistake = computed(() => this.#question.value.linkedMistake);
  readonly finding = signal<Finding>("");
  /** The two searches that are on the stage. */
  readonly reel = computed(() =>
    this.#state.value.name === "replaying" ? this.#state.value.reel : undefined,
  );
  /** The number of the visit that is on the stage, if two searches are. */
  readonly visit = computed(
    () => this.reel.value && Math.ceil(this.#player.clock.time.value.position),
  );
  /** The language that the user has chosen for the line to add and for the self-test. */
  readonly language = signal<Language | undefined>(undefined);
  readonly isReport = computed(() => isReport(this.answer.value));
  /** True if the board shows the map that the finding is about. */
  readonly isOnBoard = computed(() => {
    const { failure } = typeof this.finding.value === "string" ? {} : this.finding.value;
    return !this.isReport.value || failure?.map === this.#player.recorder.source.value.text;
  });
  /** True if two searches can be shown on that map. */
  readonly canPlay = computed(() => {
    const { film, answerGuard } = this.#player;
    return (
      this.isOnBoard.value &&
      !answerGuard.isHidden.value &&
      film.value !== undefined &&
      isModest(film.value.size)
    );
  });
  readonly #leaving = new AbortController();
  /** It is aborted when the user leaves the mode. */
  readonly left = this.#leaving.signal;
  readonly #player;
  readonly #stop;
  /** A report is judged once, whichever map is on the board. */
  #judgedReport: (Question & { result: CheckResult }) | undefined;

  constructor(
    private readonly workspace: Workspace,
    readonly checker: Checker,
  ) {
    this.#player = workspace.player;
    this.#stop = effect(() => this.#follow());
  }

  /** What plays beside the right search, and how far it has come. */
  get replayPosition(): ReplayPosition | undefined {
    const reel = this.reel.peek();
    const { position } = this.#player.clock.time.peek();
    return reel && { mistake: reel.replay.mistake ?? undefined, position };
  }

  get boardText(): string {
    return this.#player.recorder.source.peek().text;
  }

  restore(answer: string, replay?: ReplayPosition) {
    const filmPosition = this.#player.time.peek().position;
    const mistake = replay?.mistake;
    this.#ask(answer ? { answer, watched: mistake?.cause } : { answer, linkedMistake: mistake }, {
      name: "restoring",
      filmPosition,
      replayPosition: replay?.position,
    });
  }

  /** `text` is that of the map which was on the board when the user asked. */
  give(answer: string, text = this.boardText) {
    noteAnswer(answer);
    this.#ask({ answer }, { name: "awaiting-verdict", text });
  }

  watch(cause: string | undefined) {
    this.#ask({ answer: this.answer.peek(), watched: cause }, { name: "awaiting-mistake" });
  }

  showFailingMap() {
    const finding = this.finding.peek();
    if (typeof finding === "string" || !finding.failure || this.isOnBoard.peek()) return;
    const { map, settings } = finding.failure;
    const origin = {
      preview: { name: FAILING_MAP },
      ...(settings && { settings: forOnlyMap(map, settings) }),
    };
    void this.workspace.show(map, origin);
  }

  /** The map that a program is run for. One that it has failed on changes only the rules of that. */
  takeSample(): Source {
    const { current, settings } = this.#player.recorder;
    const own = settings.peek() ?? {};
    const finding = this.finding.peek();
    // A change of its rules makes that map the user's own, and it then has no name.
    const isFailingMap =
      this.workspace.library.preview.peek()?.name === FAILING_MAP ||
      (typeof finding !== "string" && finding.failure?.map === current.text);
    const last = isFailingMap ? lastSample() : undefined;
    const reading = last ? { ...last.settings[0].settings, ...rulesOf(own) } : own;
    const sample = { ...(last ?? current), settings: [{ settings: reading }] };
    noteSample(sample);
    return sample;
  }

  showDifference() {
    const player = this.#player;
    const finding = this.finding.peek();
    const reel = this.reel.peek();
    const film = player.film.peek();
    const puzzle = player.puzzle.peek();
    if (reel) player.clock.seek(reel.differenceAt);
    else if (film && puzzle && typeof finding !== "string" && this.isOnBoard.peek())
      PUZZLE_MODES[puzzle].showDifference(player, film, finding);
  }

  dispose() {
    this.#stop();
    this.checker.close();
    this.#leaving.abort();
  }

  #ask(question: Question, state: State) {
    batch(() => {
      this.#enter(state);
      this.#question.value = question;
    });
  }

  #enter(state: State) {
    const before = this.#state.peek();
    if (before.name === "replaying") before.resumeFilm();
    this.#state.value = state;
  }

  /** This runs again whenever the question or the map changes. */
  #follow() {
    const player = this.#player;
    if (player.recorder.isSolving.value) return undefined;
    const question = this.#question.value;
    const { answer, linkedMistake } = question;
    const isHidden = player.answerGuard.isHidden.value;
    const isOfReport = this.isReport.peek();
    // Another search would only keep the user waiting for the same end.
    if (player.recorder.recording.value?.hasGivenUp && answer !== "" && !isOfReport) {
      this.finding.value = findingAfterGivingUp(player.answerGuard.bounds.value);
      return undefined;
    }
    const canCheck = (player.film.value || isOfReport) && answer !== "";
    const keepsFinding = isOfReport
      ? this.#judgedReport?.answer === answer
      : this.#state.peek().name === "awaiting-mistake";
    if (!canCheck || !keepsFinding) this.finding.value = canCheck ? "Checking…" : "";
    if (canCheck) untracked(() => void this.#check(question, isHidden));
    else if (linkedMistake && this.canPlay.value)
      untracked(() => void this.#playLinked(linkedMistake));
    else if (answer === "" && !linkedMistake) untracked(() => this.#enter({ name: "resting" }));
    return () => {
      this.checker.cancel();
      if (this.#state.peek().name === "replaying") this.#enter({ name: "resting" });
      player.show(undefined);
    };
  }

  async #check(question: Question, isHidden: boolean) {
    const known = this.#judgedReport;
    const isKnown = known?.answer === question.answer && known.watched === question.watched;
    const result = isKnown ? known.result : await this.#judge(question);
    if (result.kind === "cancelled") return;
    const isOfReport = this.isReport.peek();
    if (isOfReport && result.kind === "done") this.#judgedReport = { ...question, result };
    const finding = findingOf(result, isHidden && !isOfReport);
    const state = this.#state.peek();
    batch(() => {
      this.finding.value = finding;
      const isAwaited = state.name === "awaiting-verdict" && state.text === this.boardText;
      if (isAwaited || state.name === "awaiting-mistake") this.showFailingMap();
      // We come here again, in the same state, once that map is on the board.
      if (this.#player.recorder.isSolving.peek()) return;
      this.#enter({ name: "resting" });
      if (isHidden || typeof finding === "string") return;
      if (this.canPlay.peek()) this.#startReplay(finding);
      this.showDifference();
    });
    if (state.name === "awaiting-mistake" && question.watched) this.#playUpToTheDifference();
    this.#returnIfRestoring(state);
  }

  #judge({ answer, watched }: Question) {
    const map = this.#player.recorder.current;
    return this.checker.run("check", { ...map, answer, watched, isPlayed: this.canPlay.peek() });
  }

  async #playLinked(mistake: MistakeId) {
    const result = await this.checker.run("watch", { ...this.#player.recorder.current, mistake });
    if (result.kind === "unfetched") this.finding.value = findingOf(result, false);
    if (result.kind !== "done") return;
    const state = this.#state.peek();
    batch(() => {
      this.#enter({ name: "resting" });
      this.#startReplay(result.value);
    });
    this.#returnIfRestoring(state);
  }

  #startReplay({ replay }: Checked) {
    const player = this.#player;
    const film = player.film.peek();
    const puzzle = player.puzzle.peek();
    if (!replay || !film || !puzzle) return;
    const searches = PUZZLE_MODES[puzzle].twoSearches(film, replay.played);
    if (!searches) return;
    const reel = reelOf(searches, replay);
    this.#enter({ name: "replaying", reel, resumeFilm: player.parkFilm() });
    player.clock.load(reel.pace, reel.differenceAt);
  }

  #returnIfRestoring(state: State) {
    if (state.name !== "restoring") return;
    const player = this.#player;
    if (state.filmPosition !== player.time.peek().position) player.seek(state.filmPosition);
    if (state.replayPosition !== undefined && this.reel.peek())
      player.clock.seek(state.replayPosition);
  }

  #playUpToTheDifference() {
    const { clock, environment } = this.#player;
    const reel = this.reel.peek();
    if (!reel || environment.prefersStillness.peek()) return;
    clock.seek(0);
    clock.glideTo(reel.differenceAt, (left) => Math.max(1, left / 4));
  }
}
