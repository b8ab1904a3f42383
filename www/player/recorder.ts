import { batch, computed, signal } from "@preact/signals";
import type { Diagnostic, Progress } from "#core";
import type { CoreSolver, Recorded, Source } from "../core/jobs.ts";
import type { JobResult } from "../core/protocol.ts";

export type Result =
  | JobResult<Recorded>
  /** A file, a paste or a link that never got as far as the solver. */
  | { kind: "turnedAway"; name: string; reason: string };

/** From a map's text to its result. */
export class Recorder {
  readonly source = signal<Source>({ text: "", puzzle: undefined, index: 0 });
  readonly result = signal<Result | undefined>(undefined);
  readonly isSolving = signal(false);
  readonly progress = signal<Progress | undefined>(undefined);
  readonly recording = computed(() =>
    this.result.value?.kind === "done" ? this.result.value.value : undefined,
  );
  /** The errors and notices that have a place in the text. */
  readonly diagnostics = computed((): Diagnostic[] => {
    if (this.result.value?.kind === "refused") return this.result.value.diagnostics;
    const { summary, notices = [] } = this.recording.value ?? {};
    return summary && "errors" in summary.answer ? [...summary.answer.errors, ...notices] : notices;
  });
  #settled = this.source.peek();

  constructor(private readonly solver: CoreSolver) {}

  /** The map that is showing. The source may be a newer text, or ask for a map past the last. */
  get current(): Source {
    return { ...this.#settled, index: this.recording.peek()?.index ?? 0 };
  }

  record(source: Source): Promise<Result> {
    batch(() => {
      this.source.value = source;
      this.isSolving.value = true;
      this.progress.value = undefined;
    });
    return this.solver.run("record", source, (news) => {
      this.progress.value = news;
    });
  }

  dispose() {
    this.solver.close();
  }

  settle(result: Result | undefined) {
    this.solver.cancel();
    this.#settled = this.source.peek();
    this.result.value = result;
    this.isSolving.value = false;
    this.progress.value = undefined;
  }
}
