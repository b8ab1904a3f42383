// The user's program, and what has become of its last run. It outlasts a change of mode.

import { batch, signal } from "@preact/signals";
import { inWords } from "../../../base/words.ts";
import { Guest, NoReply } from "../../../guest/guest.ts";
import type { Fix, Obstacle } from "../../../guest/protocol.ts";
import type { CheckResult } from "../check/checker.ts";
import type { Checking } from "../check/checking.ts";
import { Examiner, type Judge, Unjudged } from "./examiner.ts";
import { findFix } from "./mender.ts";
import { whyNotFor } from "./other-puzzle.ts";
import { ProgramEditor } from "./program-editor.ts";
import { Programs } from "./programs.ts";

const LONGEST_PROGRAM = 200_000;
const MATLAB = /^\s*(end;?|function .*\)|%.*|fprintf\(.*;)\s*$/m;
const IS_MATLAB = "This looks like MATLAB, which the page cannot run. Use the self-test.";
export const OFFLINE =
  "This offline file cannot run Python. Use the self-test, which needs no page.";

const NO_REPLY: Record<NoReply["why"], string> = {
  unfetched: "Python could not be fetched. Check your connection, or use the self-test.",
  unstarted: "Python did not start in this browser. Use the self-test.",
  broken:
    "Python has stopped responding. That may be a limit of the browser, and not a mistake in your program. Use the self-test.",
  stopped: "Stopped.",
};

export type Progress = { words: string; share?: number };

/** What the last run has shown beside its report. */
interface Result {
  source: string;
  report?: string;
  ways: string[];
  way: string;
  caveat: string | null;
}

export class ProgramRunner {
  readonly programs = new Programs();
  readonly source = signal(this.programs.open.peek()?.source ?? "");
  readonly editor = new ProgramEditor(this.source.peek(), {
    onChange: (source, isAnother) => this.#onChange(source, isAnother),
    onRun: () => void this.run(),
  });
  readonly progress = signal<Progress | undefined>(undefined);
  readonly obstacle = signal<Obstacle | undefined>(undefined);
  readonly result = signal<Result | undefined>(undefined);
  readonly fix = signal<Fix | undefined>(undefined);
  readonly isMending = signal(false);
  #checking: Checking | undefined;
  readonly #guest = new Guest();
  #chosenWay: string | undefined;
  #current = new AbortController();
  /** The guest takes one question at a time, so a run waits for the work before it. */
  #work = Promise.resolve();

  /** From now on, reports go to this visit of the mode. A run ends when the user leaves it. */
  serve(checking: Checking) {
    if (checking !== this.#checking) checking.left.addEventListener("abort", () => this.stop());
    this.#checking = checking;
  }

  run(way = this.#chosenWay) {
    const checking = this.#checking;
    if (!checking || this.progress.peek()) return;
    this.#chosenWay = way;
    this.#current.abort();
    this.#current = new AbortController();
    const { signal } = this.#current;
    batch(() => {
      this.obstacle.value = this.#refusal();
      this.result.value = undefined;
      this.fix.value = undefined;
      this.progress.value = this.obstacle.peek() ? undefined : { words: "Making the maps…" };
    });
    if (this.obstacle.peek()) return this.editor.focus();
    this.#work = this.#work.then(() => this.#examine(checking, signal));
  }

  /** Ends a run. The search for a fix ends too, by itself. */
  stop() {
    this.#current.abort();
    if (this.progress.peek()) this.#guest.close();
  }

  apply(fix: Fix) {
    const way = this.#chosenWay;
    this.editor.replace(fix.source);
    this.run(way);
  }

  #refusal(): Obstacle | undefined {
    const source = this.source.peek();
    if (location.protocol === "file:") return { words: OFFLINE };
    if (!source.trim()) return { words: "Paste your program first." };
    if (source.length <= LONGEST_PROGRAM) return undefined;
    return { words: "This program has more than 200,000 characters. Use the self-test." };
  }

  #onChange(source: string, isAnother: boolean) {
    this.programs.save(source, isAnother);
    if (isAnother) this.#chosenWay = undefined;
    if (!this.progress.peek()) this.#current.abort();
    batch(() => {
      this.source.value = source;
      this.obstacle.value = undefined;
      this.fix.value = undefined;
    });
  }

  async #examine(checking: Checking, signal: AbortSignal) {
    const source = this.source.peek();
    const show = (words: string, share?: number) => {
      signal.throwIfAborted();
      this.progress.value = { words, share };
    };
    const { boardText } = checking;
    let examiner: Examiner | undefined;
    let report: string | undefined;
    try {
      const exam = outcomeOf(await checking.checker.runApart("exam", checking.takeSample()));
      const judge = async (runs: Parameters<Judge>[0]) =>
        outcomeOf(await checking.checker.runApart("judgeRuns", runs));
      examiner = new Examiner(this.#guest, exam, `${source.trimEnd()}\n`, judge);
      signal.throwIfAborted();
      await this.#guest.start((share) => {
        this.progress.value =
          share < 1 ? { words: "Fetching Python…", share } : { words: "Starting Python…" };
      });
      show("Running…", 0);
      const written = await examiner.examine(this.#chosenWay, (share) => show("Running…", share));
      const words = examiner.hasFailedToTheEnd && whyNotFor(exam.puzzle, source);
      if (words) throw new Unjudged({ words });
      report = written;
    } catch (error) {
      const isMatlab = error instanceof Unjudged && !examiner?.ways.length && MATLAB.test(source);
      const obstacle = isMatlab ? { words: IS_MATLAB } : obstacleOf(error);
      this.obstacle.value = signal.aborted ? { words: NO_REPLY.stopped } : obstacle;
    }
    batch(() => {
      const { ways = [], way = 0, exam } = examiner ?? {};
      this.result.value = { source, report, ways, way: ways[way], caveat: exam?.caveat ?? null };
      this.progress.value = undefined;
      // An older verdict must not pass for this run's.
      if (!checking.left.aborted && (report || checking.isReport.peek()))
        checking.give(report ?? "", boardText);
    });
    if (report && examiner?.passes.includes(false)) await this.#mend(examiner, source, signal);
  }

  /** If no fix is found, for whatever reason, nothing is said of it. */
  async #mend(examiner: Examiner, source: string, signal: AbortSignal) {
    this.isMending.value = true;
    const fix = await findFix(examiner, signal).catch(() => undefined);
    batch(() => {
      this.isMending.value = false;
      if (!signal.aborted && source === this.source.peek()) this.fix.value = fix;
    });
  }
}

function outcomeOf<T>(result: CheckResult<T>): T {
  if (result.kind === "done") return result.value;
  if (result.kind === "refused") throw new Unjudged({ words: inWords(result.diagnostics) });
  throw new NoReply(result.kind === "unfetched" ? "unfetched" : "broken");
}

function obstacleOf(error: unknown): Obstacle {
  if (error instanceof Unjudged) return error.obstacle;
  return { words: NO_REPLY[error instanceof NoReply ? error.why : "broken"] };
}
