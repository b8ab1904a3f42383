import { initSync, type Progress } from "#full";
import { diagnosticsOf, jobs } from "./jobs.ts";
import type { JobResult, Reply, Request } from "./protocol.ts";

function reply(message: Reply) {
  postMessage(message, { transfer: buffersIn(message) });
}

function buffersIn(value: unknown): ArrayBuffer[] {
  if (ArrayBuffer.isView(value)) return [value.buffer as ArrayBuffer];
  return value && typeof value === "object" ? Object.values(value).flatMap(buffersIn) : [];
}

function attempt({ job, input }: Request): JobResult<unknown> {
  const run = jobs[job] as (input: unknown, report: (progress: Progress) => void) => unknown;
  try {
    return { kind: "done", value: run(input, (progress) => reply({ progress })) };
  } catch (error) {
    const diagnostics = diagnosticsOf(error);
    return diagnostics ? { kind: "refused", diagnostics } : { kind: "crashed", reason: `${error}` };
  }
}

addEventListener("message", ({ data }: MessageEvent<Request>) => {
  const { memory } = initSync({ module: data.module });
  reply({ outcome: attempt(data), bytes: memory.buffer.byteLength });
});
