// The map at hand: from its text to its result, its film and the clock that plays it.

import { batch, computed, signal } from "@preact/signals";
import type { Diagnostic, Progress, Puzzle } from "#full";
import type { Jobs, Source } from "../core/jobs.ts";
import { loadCore } from "../core/load.ts";
import type { JobResult } from "../core/protocol.ts";
import { Clock } from "../player/clock.ts";
import { prefersStillness } from "../player/environment.ts";
import { durationOf } from "../player/film.ts";
import { type Film, filmOf, treasureFilmOf } from "../puzzles/index.ts";

export type Result =
  | JobResult<ReturnType<Jobs["record"]>>
  /** A file or a paste that never reached the editor. */
  | { kind: "turnedAway"; name: string; reason: string };

/** Typing and drawing keep the board in place. Anything else brings a new one. */
export type Cause = "typed" | "drawn" | "replaced";

const TYPING_PAUSE_MS = 900;
const READABLE_STEPS_A_SECOND = 8;
/** The old film of a text this long is let go before the new one is made. */
const LARGE_TEXT = 2_000_000;

export const solver = await loadCore();
let replay: ReturnType<typeof setTimeout> | undefined;

export const clock = new Clock(() => prefersStillness.peek());
/** Whether a new film starts without being asked. */
export const playsByItself = signal(true);
export const source = signal<Source>({ text: "", puzzle: undefined, index: 0 });
export const result = signal<Result | undefined>(undefined);
export const isSolving = signal(false);
export const progress = signal<Progress | undefined>(undefined);
/** The last film that there was. While the text is being mended, it stays on the board, greyed. */
export const film = signal<Film | undefined>(undefined);
/** Counts the maps that have replaced each other. */
export const arrivals = signal(0);

export const isFine = signal(false);
export const hidesAnswer = signal(false);

export const recording = computed(() =>
  result.value?.kind === "done" ? result.value.value : undefined,
);
export const liveFilm = computed(() => (recording.value?.trace ? film.value : undefined));
export const frame = computed(() => film.value?.frameAt(clock.time.value));

/** Whether steps are going by too fast to read about each. */
export const isRushing = computed(() => {
  const [shown, speed] = [film.value, clock.speed.value];
  if (!shown || !clock.isPlaying.value || speed === "step") return false;
  return (
    shown.length * (speed === "whole" ? 1 : speed / durationOf(shown)) > READABLE_STEPS_A_SECOND
  );
});

/** The errors and notices that have a place in the editor's text. */
export const diagnostics = computed((): Diagnostic[] => {
  if (result.value?.kind === "refused") return result.value.diagnostics;
  const { summary, notices = [] } = recording.value ?? {};
  return summary && "errors" in summary.answer ? [...summary.answer.errors, ...notices] : notices;
});

export function currentSource(): Source {
  return { ...source.peek(), index: recording.peek()?.index ?? 0 };
}

/** Changes what a step is, and stays at the same moment. */
export function setFine(wanted: boolean) {
  const now = frame.peek();
  batch(() => {
    isFine.value = wanted;
    if (now?.puzzle !== "treasure") return;
    const changed = treasureFilmOf(now.trace, wanted);
    film.value = changed;
    clock.load(changed);
    clock.seek(changed.positionOf(now.step));
  });
}

export function solveText(text: string, cause: Cause) {
  void solve(
    cause === "replaced" ? { text, puzzle: undefined, index: 0 } : { ...source.peek(), text },
    cause,
  );
}

export function chooseMap(index: number) {
  void solve({ ...source.peek(), index }, "replaced");
}

export function choosePuzzle(puzzle: Puzzle | undefined) {
  void solve({ ...source.peek(), puzzle }, "replaced");
}

export function solveAgain() {
  void solve(source.peek(), "replaced");
}

export function cancel() {
  solver.cancel();
  conclude({ kind: "cancelled" }, "replaced");
}

export function turnAway(name: string, reason: string) {
  solver.cancel();
  conclude({ kind: "turnedAway", name, reason }, "replaced");
}

export async function solve(wanted: Source, cause: Cause) {
  clearTimeout(replay);
  if (Math.max(wanted.text.length, source.peek().text.length) > LARGE_TEXT) {
    conclude(undefined, cause);
    film.value = undefined;
  }
  batch(() => {
    clock.pause();
    source.value = wanted;
    isSolving.value = true;
    progress.value = undefined;
  });
  const outcome = await solver.run("record", wanted, (news) => {
    progress.value = news;
  });
  if (outcome.kind !== "cancelled") conclude(outcome, cause);
}

function conclude(outcome: Result | undefined, cause: Cause) {
  const trace = outcome?.kind === "done" ? outcome.value.trace : null;
  batch(() => {
    result.value = outcome;
    isSolving.value = false;
    progress.value = undefined;
    if (cause === "replaced") arrivals.value++;
    if (!trace && cause === "typed" && source.peek().text.trim()) return;
    film.value = trace ? filmOf(trace, isFine.peek()) : undefined;
    clock.load(film.value);
    if (hidesAnswer.peek()) clock.seek(0);
    if (cause === "replaced") autoplay();
  });
  if (trace && cause === "typed") {
    const shown = clock.time.peek();
    replay = setTimeout(() => clock.time.peek() === shown && autoplay(), TYPING_PAUSE_MS);
  }
}

function autoplay() {
  if (playsByItself.peek()) clock.autoplay();
}
