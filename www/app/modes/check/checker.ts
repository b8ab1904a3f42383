// Runs Check's jobs. They need the whole module, which the page fetches only for them.

import type { Checked } from "#core";
import type { Jobs } from "../../../core/jobs.ts";
import type { JobResult } from "../../../core/protocol.ts";
import type { Solver } from "../../../core/solver.ts";
import { withWholeModule } from "../../../core/whole-module.ts";

export type CheckResult<T = Checked> = JobResult<T> | { kind: "unfetched" };

export class Checker {
  /** It gives nothing if the fetch has failed. */
  #fetching: Promise<Solver | undefined>;
  #solver: Solver | undefined;
  #cancellations = 0;

  constructor(private readonly plain: Solver) {
    this.#fetching = withWholeModule(this.plain);
  }

  /** As with a solver, a new job cancels the one before. */
  async run<Job extends "check" | "watch">(
    job: Job,
    input: Parameters<Jobs[Job]>[0],
  ): Promise<CheckResult> {
    this.cancel();
    const cancellations = this.#cancellations;
    this.#solver = await this.#fetched();
    if (cancellations !== this.#cancellations) return { kind: "cancelled" };
    return this.#solver?.run(job, input) ?? { kind: "unfetched" };
  }

  /** Runs a job that neither cancels another nor is cancelled by one. */
  async runApart<Job extends "exam" | "judgeRuns" | "selfTest">(
    job: Job,
    input: Parameters<Jobs[Job]>[0],
  ): Promise<CheckResult<ReturnType<Jobs[Job]>>> {
    return (await this.#fetched())?.runApart(job, input) ?? { kind: "unfetched" };
  }

  cancel() {
    this.#cancellations++;
    this.#solver?.cancel();
  }

  close() {
    this.cancel();
    this.#solver?.close();
  }

  #fetched(): Promise<Solver | undefined> {
    this.#fetching = this.#fetching.then((solver) => solver ?? withWholeModule(this.plain));
    return this.#fetching;
  }
}
