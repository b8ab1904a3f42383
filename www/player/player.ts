// Solves and plays one map at a time. It knows a puzzle only through its `PuzzleView`.

import { batch, computed, signal } from "@preact/signals";
import type { Puzzle, Settings, Trace } from "#core";
import type { Sentence } from "../base/words.ts";
import type { Source, Variation } from "../core/jobs.ts";
import { searchOf, withSettings } from "../core/settings.ts";
import type { Solver } from "../core/solver.ts";
import type { Activity } from "./activity.ts";
import { AnswerGuard } from "./answer-guard.ts";
import { Calm } from "./calm.ts";
import { CameraControl } from "./camera.ts";
import { Clock, rateOf } from "./clock.ts";
import { Comparison } from "./comparison.ts";
import { EndMover } from "./end-mover.ts";
import type { Environment } from "./environment.ts";
import { durationOf, type Frame, type Moment, type Time } from "./film.ts";
import { Pointer } from "./pointer.ts";
import type { PuzzleView, Shown } from "./puzzle-view.ts";
import { Recorder, type Result } from "./recorder.ts";
import { SideBySide } from "./side-by-side.ts";

/** Typing and drawing keep the board in place. Anything else brings a new one. */
export type EditCause = "typed" | "drawn" | "replaced";

const TYPING_PAUSE_MS = 900;
const READABLE_STEPS_A_SECOND = 8;
/** For a text of this length, we free the old film before we make the new one. */
const LARGE_TEXT = 2_000_000;

export class Player {
  readonly recorder: Recorder;
  readonly clock: Clock;
  /** The step that the lesson explains. */
  /** The step that the lesson explains. */
  readonly lessonStep: Calm<number>;
  readonly camera: CameraControl;
  readonly pointer: Pointer;
  readonly comparison: Comparison;
  readonly sideBySide: SideBySide;
  readonly ends: EndMover;
  readonly activity = signal<Activity | undefined>(undefined);
  /** How often another map has taken the place of the last. */
  readonly replacements = signal(0);
  readonly isFine = signal(false);
  readonly answerGuard: AnswerGuard = new AnswerGuard(
    () => this.time.value.position >= (this.film.value?.answerStep ?? 0),
  );
  /** True if the stage is to show a puzzle's diagram in place of its board. */
  readonly wantsDiagram = signal(false);
  /** The last map that had a film. While the text has an error, it stays on the board in grey. */
  readonly shown = signal<Shown | undefined>(undefined);
  /** The answer to a click on a square. It replaces the film's frame until the time moves. */
  readonly #overlay = signal<(Moment & { time: Time }) | undefined>(undefined);
  /** Where the film waits while the clock plays something else. */
  readonly #parked = signal<Time | undefined>(undefined);
  #replay: ReturnType<typeof setTimeout> | undefined;
  #question: AbortController | undefined;

  /** The film of the text as it stands. */
  readonly film = computed(() => {
    const { trace, awaited } = this.recorder.recording.value ?? {};
    return trace && !awaited ? this.shown.value?.film : undefined;
  });
  readonly puzzle = computed(() => this.recorder.recording.value?.summary.puzzle);
  readonly pace = computed(() => this.activity.value?.pace?.value ?? this.film.value);
  readonly time = computed(() => this.#parked.value ?? this.clock.time.value);
  readonly frame = computed(() => {
    // A diagram points at one step, wherever the timeline was let go.
    const isPointedAt = this.diagram.value && !this.clock.isPlaying.value;
    const time = this.time.value;
    const film = this.shown.value?.film;
    const moment = isPointedAt && !time.closeUp ? { ...time, closeUp: true } : time;
    return film && this.answerGuard.frameOf(film, moment);
  });
  readonly overlay = computed(() =>
    this.#overlay.value?.time === this.time.value ? this.#overlay.value : undefined,
  );
  /** What the board shows. */
  readonly picture = computed((): Frame | undefined => {
    const own = this.activity.value?.picture?.value;
    // An activity's picture may still be of the last map. One with two searches has its own traces.
    if (own && (own.other || own.film.trace === this.shown.value?.film.trace)) return own;
    const frame = this.overlay.value?.frame ?? this.frame.value;
    const awaited = this.ends.awaited.value;
    if (frame && awaited) return { ...frame, awaited };
    return frame && this.comparison.addOther.value(frame);
  });
  readonly sentence = computed((): Sentence => {
    const own = this.activity.value?.sentence?.value;
    if (own) return own;
    const frame = this.frame.value;
    const awaited = this.recorder.recording.value?.awaited;
    if (awaited) return [`Where is the ${awaited}?`, "Click a square to put it there."];
    if (!this.film.value || !frame) return ["", "Nothing to play."];
    return (
      this.overlay.value?.sentence ?? this.comparison.describe.value(frame, this.isRushing.value)
    );
  });
  readonly diagram = computed(() => {
    const isShown = this.wantsDiagram.value && this.film.value && !this.activity.value;
    return isShown ? this.shown.value?.view.diagram : undefined;
  });
  /** True if steps are going by too fast to read about each. */
  readonly isRushing = computed(() => {
    const pace = this.pace.value;
    const { speed, isPlaying, isScrubbing } = this.clock;
    if (!pace || !(isPlaying.value || isScrubbing.value)) return false;
    const rate = isScrubbing.value ? 1 : rateOf(speed.value, pace);
    return (pace.length * rate) / durationOf(pace) > READABLE_STEPS_A_SECOND;
  });

  constructor(
    solver: Solver,
    readonly environment: Environment,
    readonly puzzles: Record<Puzzle, PuzzleView>,
  ) {
    this.recorder = new Recorder(solver, this.answerGuard);
    this.clock = new Clock(environment);
    this.lessonStep = new Calm(
      this.film,
      computed(() => Math.ceil(this.time.value.position)),
    );
    const { recorder, shown, film, picture, activity, isRushing } = this;
    const { palette } = environment;
    const { cues } = this.clock;
    this.camera = new CameraControl({ shown, picture, activity, isRushing, palette, cues });
    this.pointer = new Pointer(shown, this.camera);
    this.comparison = new Comparison({ shown, film, activity });
    this.sideBySide = new SideBySide(picture);
    this.ends = new EndMover({
      shown,
      activity,
      recorder,
      camera: this.camera,
      change: (settings) => this.change(settings),
    });
  }

  /**
   * Solves and shows a map: the one at `line`, if that is given. What `changes` leaves out stays as
   * it was. The result is false if a later load has overtaken this one.
   */
  async load(changes: Partial<Source>, cause: EditCause = "replaced", line?: number) {
    const before = this.recorder.source.peek();
    const source = { ...before, seconds: undefined, ...changes };
    this.#stop();
    if (cause === "replaced") this.replacements.value++;
    if (Math.max(source.text.length, before.text.length) > LARGE_TEXT) {
      this.recorder.settle(undefined);
      this.shown.value = undefined;
      this.seek(0);
    }
    const result = await this.recorder.record(source, this.comparison.variation.peek(), line);
    const isAnother = result.kind === "done" && result.value.index !== source.index;
    if (result.kind !== "cancelled") this.conclude(result, isAnother ? "replaced" : cause);
    return result.kind !== "cancelled";
  }

  /** Gives a map other settings: the one that is showing, unless another is named. */
  change(settings: Settings, map = this.recorder.mapPlace) {
    const before = this.recorder.source.peek().settings;
    const after = map ? withSettings(before, map, settings) : [{ settings }];
    // With other symbols, more of the text may be mazes, so this one is found again by its line.
    return this.load({ settings: after }, "drawn", map?.place.line);
  }

  /** Cancels the search. After "Search longer", the earlier result for the map stays. */
  cancel() {
    const { source, result } = this.recorder;
    if (source.peek().seconds && result.peek()) this.recorder.abandon();
    else this.conclude({ kind: "cancelled" });
  }

  /** Ends any search, and shows a result. */
  conclude(result: Result | undefined, cause: EditCause = "replaced") {
    const { trace, other, summary } = result?.kind === "done" ? result.value : {};
    const isBeingMended = !trace && cause === "typed" && this.recorder.source.peek().text.trim();
    batch(() => {
      this.recorder.settle(result);
      if (isBeingMended) return;
      const view = summary && this.puzzles[summary.puzzle];
      this.shown.value = view && trace ? this.#filmed(view, trace, other) : undefined;
      this.seek(this.answerGuard.isHidden.peek() ? 0 : Infinity);
      this.pointer.keepOnBoard();
      if (cause !== "replaced") return;
      this.camera.release();
      this.autoplay();
    });
    if (trace && cause === "typed") {
      const time = this.time.peek();
      this.#replay = setTimeout(
        () => this.time.peek() === time && this.autoplay(),
        TYPING_PAUSE_MS,
      );
    }
  }

  /** Moves the film to a position, even while it is parked. */
  seek(wanted: number) {
    const film = this.recorder.recording.peek()?.awaited ? undefined : this.shown.peek()?.film;
    const position = Math.min(wanted, film?.length ?? 0);
    if (this.#parked.peek()) this.#parked.value = { position, closeUp: true };
    else this.clock.load(film, position);
  }

  /** Frees the clock for something else, until the result is called. */
  parkFilm(): () => void {
    this.#parked.value = this.time.peek();
    return () => {
      const { position } = this.time.peek();
      batch(() => {
        this.#parked.value = undefined;
        this.seek(position);
      });
    };
  }

  show(overlay: Moment | undefined) {
    if (overlay) {
      this.clock.pause();
      this.clock.cue();
    }
    const { hidesAhead, isWithheld } = this.frame.peek() ?? {};
    const frame = overlay && { ...overlay.frame, hidesAhead, isWithheld };
    this.#overlay.value = overlay && frame && { ...overlay, frame, time: this.time.peek() };
  }

  /** Goes to the step that first reaches a square, and shows the way there. */
  async askAbout(square: number) {
    const film = this.film.peek();
    const position = film?.positionOf(film.stepReaching(square));
    if (!film || !position || this.#parked.peek()) return;
    if (this.answerGuard.isWithheld.peek() && position > this.time.peek().position) return;
    this.#stop();
    this.seek(position);
    const time = this.time.peek();
    const question = new AbortController();
    this.#question = question;
    const findRoute = () => this.recorder.routeTo(square, question.signal);
    const way = await this.shown.peek()?.view.wayTo?.(film.frameAt(time), square, findRoute);
    if (way && this.time.peek() === time) this.show(way);
  }

  /**
   * Switches between steps of whole visits and steps of single tests, and stays at the same moment.
   */
  setFine(isFine: boolean) {
    const shown = this.shown.peek();
    const step = this.frame.peek()?.step ?? 0;
    batch(() => {
      this.isFine.value = isFine;
      if (!shown) return;
      this.shown.value = this.#filmed(shown.view, shown.film.trace, shown.other?.trace);
      this.seek(this.shown.value.film.positionOf(step));
    });
  }

  /** Plays another search of the same map. If that was the other board's, the two change places. */
  async search(variation: Variation) {
    await this.recorder.untilSolved();
    const { view, film } = this.shown.peek() ?? {};
    const before = film && view?.searches?.of(film);
    if (before) this.comparison.makeWayFor(variation.search, before);
    const { settings } = this.recorder.recording.peek() ?? {};
    // The usual search is not written down, so that it follows the map's rules when those change.
    const isUsual = film && variation.search === view?.searches?.usual(film);
    const search = searchOf({ ...variation, search: isUsual ? undefined : variation.search });
    if (await this.change({ ...settings, ...search })) this.autoplay();
  }

  /** Starts or stops comparing with another search, and stays at the same moment. */
  async compareWith(variation: Variation | undefined) {
    const { position } = this.time.peek();
    const wasPlaying = this.clock.isPlaying.peek();
    const isOver = position === this.film.peek()?.length;
    this.comparison.choose(variation);
    if (!(await this.load({}, "drawn"))) return;
    this.seek(isOver ? Infinity : position);
    if (wasPlaying) this.clock.play();
  }

  /** Plays from the start, unless that would disturb the user or give a hidden answer away. */
  autoplay() {
    if (!this.activity.peek() && !this.answerGuard.isHidden.peek()) this.clock.autoplay();
  }

  toggleAnswer() {
    this.answerGuard.isHidden.value = !this.answerGuard.isHidden.peek();
    if (this.answerGuard.isHidden.peek()) this.seek(0);
  }

  dispose() {
    this.#stop();
    this.lessonStep.dispose();
    this.recorder.dispose();
  }

  #filmed(view: PuzzleView, trace: Trace, other: Trace | undefined): Shown {
    const film = view.film(trace, this.isFine.peek(), other);
    return { view, film, other: other && view.film(other, false, trace) };
  }

  #stop() {
    clearTimeout(this.#replay);
    this.#question?.abort();
    this.clock.pause();
  }
}
