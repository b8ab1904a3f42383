import { batch, computed, effect, signal } from "@preact/signals";
import type { Diagnostic, Progress } from "#core";
import type { Recorded, Source, Variation } from "../core/jobs.ts";
import type { JobResult } from "../core/protocol.ts";
import type { MapPlace } from "../core/settings.ts";
import type { Solver } from "../core/solver.ts";

export type Result =
  | JobResult<Recorded>
  /** A file, a paste or a link that never got as far as the solver. */
  | { kind: "turnedAway"; name: string; reason: string };

export const KEY_NOTICE = "maze-key";
/** The key and the line above the answer say these. */
const HAVE_OWN_PLACES = [KEY_NOTICE, "not-the-shortest"];

/** From a map's text to its result. */
export class Recorder {
  readonly source = signal<Source>({ text: "", settings: [], index: 0 });
  readonly result = signal<Result | undefined>(undefined);
  /** Also while the first text is awaited. */
  readonly isSolving = signal(true);
  readonly progress = signal<Progress | undefined>(undefined);
  /** Whether a search has gone on for so long that the last result should no longer show. */
  readonly isSlow = computed(() => this.progress.value !== undefined);
  readonly recording = computed(() =>
    this.result.value?.kind === "done" ? this.result.value.value : undefined,
  );
  /** What is known of a map on which the search gave up. */
  readonly gaveUp = computed(() => {
    const answer = this.recording.value?.summary.answer;
    return answer && "gaveUp" in answer ? answer.gaveUp : undefined;
  });
  /** The errors and notices that have a place in the text. */
  readonly diagnostics = computed((): Diagnostic[] => {
    if (this.isSlow.value) return [];
    if (this.result.value?.kind === "refused") return this.result.value.diagnostics;
    const { summary, notices: all = [] } = this.recording.value ?? {};
    const notices = all.filter(({ code }) => !HAVE_OWN_PLACES.includes(code));
    return summary && "errors" in summary.answer ? [...summary.answer.errors, ...notices] : notices;
  });
  #settled = this.source.peek();

  constructor(readonly solver: Solver) {}

  /** The map that is showing. The source may be a newer text. */
  get current(): Source {
    return this.#settled;
  }

  /** Where that map stands in its text. */
  get mapPlace(): MapPlace | undefined {
    const recording = this.recording.peek();
    return recording && { place: recording.summary.place, count: recording.count };
  }

  /** Settles as soon as no search is under way. */
  untilSolved(): Promise<void> {
    const { isSolving } = this;
    return new Promise((resolve) => {
      effect(function () {
        if (isSolving.value) return;
        this.dispose();
        resolve();
      });
    });
  }

  record(source: Source, compared?: Variation, line?: number): Promise<Result> {
    batch(() => {
      this.source.value = source;
      this.isSolving.value = true;
      this.progress.value = undefined;
    });
    return this.solver.run("record", { ...source, compared, line }, (news) => {
      this.progress.value = news;
    });
  }

  dispose() {
    this.solver.close();
  }

  settle(result: Result | undefined) {
    this.solver.cancel();
    if (result?.kind === "done")
      this.source.value = { ...this.source.peek(), index: result.value.index };
    this.#settled = this.source.peek();
    this.result.value = result;
    this.isSolving.value = false;
    this.progress.value = undefined;
  }
}
