// The map at hand: from its text to its result, its film and the clock that plays it.

import { batch, computed, signal } from "@preact/signals";
import type { Diagnostic, Progress, Puzzle } from "#core";
import { Clock } from "../playback/clock.ts";
import { type Film, filmOf } from "../playback/index.ts";
import { Solver } from "../solver/client.ts";
import type { Jobs, Source } from "../solver/jobs.ts";
import type { Outcome } from "../solver/protocol.ts";
import { prefersStillness } from "./environment.ts";

export type Result =
  | Outcome<ReturnType<Jobs["record"]>>
  /** A file or a paste that never reached the editor. */
  | { kind: "turnedAway"; name: string; diagnostics: Diagnostic[] };

/** Typing keeps the board in place. Anything else brings a new one. */
export type Cause = "typed" | "replaced";

const TYPING_PAUSE_MS = 900;
/** The old film of a text this long is let go before the new one is made. */
const LARGE_TEXT = 2_000_000;

const solver = new Solver();
let replay: ReturnType<typeof setTimeout> | undefined;

export const clock = new Clock(() => prefersStillness.peek());
export const source = signal<Source>({ text: "", puzzle: undefined, index: 0 });
export const result = signal<Result | undefined>(undefined);
export const isSolving = signal(false);
export const progress = signal<Progress | undefined>(undefined);
/** The last film that there was. While the text is being mended, it stays on the board, greyed. */
export const film = signal<Film | undefined>(undefined);
/** Counts the maps that have replaced each other. */
export const arrivals = signal(0);

export const recording = computed(() =>
  result.value?.kind === "done" ? result.value.value : undefined,
);
export const liveFilm = computed(() => (recording.value?.trace ? film.value : undefined));
export const frame = computed(() => film.value?.frameAt(clock.time.value));

/** The errors and notices that have a place in the editor's text. */
export const diagnostics = computed((): Diagnostic[] => {
  if (result.value?.kind === "refused") return result.value.diagnostics;
  const { summary, notices = [] } = recording.value ?? {};
  return summary && "errors" in summary.answer ? [...summary.answer.errors, ...notices] : notices;
});

export function solveText(text: string, cause: Cause) {
  void solve(
    cause === "typed" ? { ...source.peek(), text } : { text, puzzle: undefined, index: 0 },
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

export function turnAway(name: string, diagnostics: Diagnostic[]) {
  solver.cancel();
  conclude({ kind: "turnedAway", name, diagnostics }, "replaced");
}

async function solve(wanted: Source, cause: Cause) {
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
    film.value = trace ? filmOf(trace) : undefined;
    clock.load(film.value);
    if (cause === "replaced") clock.autoplay();
  });
  if (trace && cause === "typed") {
    const shown = clock.time.peek();
    replay = setTimeout(() => clock.time.peek() === shown && clock.autoplay(), TYPING_PAUSE_MS);
  }
}
