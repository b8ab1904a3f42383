// The messages between a solver and its worker. Workers hold no state between jobs, so we cancel a
// job by terminating its worker.

import type { Diagnostic, Progress } from "#core";

export type OnProgress = (progress: Progress) => void;
export type JobTable = Record<string, (input: never, onProgress: OnProgress) => unknown>;

export interface Request {
  module: WebAssembly.Module;
  job: string;
  input: unknown;
}

export type JobResult<T> =
  | { kind: "done"; value: T }
  | { kind: "refused"; diagnostics: Diagnostic[] }
  | { kind: "crashed"; reason: string }
  | { kind: "cancelled" };

/** `bytes` is how large the module's memory has grown. It never shrinks. */
export type Reply = { progress: Progress } | { result: JobResult<unknown>; bytes: number };

/** The diagnostics that the core throws with. Anything else that is thrown is a bug. */
export function diagnosticsOf(error: unknown): Diagnostic[] | undefined {
  return (error as { diagnostics?: Diagnostic[] } | undefined)?.diagnostics;
}
