import type { Diagnostic, Progress } from "#full";
import type { Jobs } from "./jobs.ts";

export interface Request {
  module: WebAssembly.Module;
  job: keyof Jobs;
  input: unknown;
}

export type JobResult<T> =
  | { kind: "done"; value: T }
  | { kind: "refused"; diagnostics: Diagnostic[] }
  | { kind: "crashed"; reason: string }
  | { kind: "cancelled" };

export type Reply =
  | { progress: Progress }
  | {
      outcome: JobResult<unknown>;
      /** How large the module's memory has grown. It never shrinks. */
      bytes: number;
    };
