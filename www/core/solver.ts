import type { Progress } from "#full";
import type { Jobs } from "./jobs.ts";
import { loadCore } from "./load.ts";
import type { JobResult, Reply, Request } from "./protocol.ts";
import SolverWorker from "./worker.ts?worker";

/** A worker that has grown past this is replaced, which is the only way to get memory back. */
const ROOMY_BYTES = 48 << 20;

/** Runs one job at a time in a worker. A new job cancels the one before. */
export class Solver {
  #worker: Worker | undefined;
  #settle: ((outcome: JobResult<unknown>) => void) | undefined;

  async run<Job extends keyof Jobs>(
    job: Job,
    input: Parameters<Jobs[Job]>[0],
    onProgress?: (progress: Progress) => void,
  ): Promise<JobResult<ReturnType<Jobs[Job]>>> {
    const module = await loadCore();
    this.cancel();
    this.#worker ??= new SolverWorker();
    this.#worker.onmessage = ({ data }: MessageEvent<Reply>) => {
      if ("progress" in data) onProgress?.(data.progress);
      else this.#finish(data.outcome, data.outcome.kind !== "crashed" && data.bytes < ROOMY_BYTES);
    };
    this.#worker.onerror = ({ message }) =>
      this.#finish({ kind: "crashed", reason: message ?? "The worker did not start." }, false);
    this.#worker.postMessage({ module, job, input } satisfies Request);
    const outcome = await new Promise<JobResult<unknown>>((settle) => {
      this.#settle = settle;
    });
    return outcome as JobResult<ReturnType<Jobs[Job]>>;
  }

  cancel() {
    if (this.#settle) this.close();
  }

  close() {
    this.#finish({ kind: "cancelled" }, false);
  }

  #finish(outcome: JobResult<unknown>, keepsWorker: boolean) {
    if (!keepsWorker) {
      this.#worker?.terminate();
      this.#worker = undefined;
    }
    this.#settle?.(outcome);
    this.#settle = undefined;
  }
}

/** Runs a job in a worker of its own, which then ends. */
export async function runOnce<Job extends keyof Jobs>(
  job: Job,
  input: Parameters<Jobs[Job]>[0],
  signal?: AbortSignal,
) {
  const solver = new Solver();
  signal?.addEventListener("abort", () => solver.close());
  const outcome = await solver.run(job, input);
  solver.close();
  return outcome;
}
