// The worker's end of the protocol.

import { initSync } from "#core";
import { diagnosticsOf, type JobTable, type Reply, type Request } from "./protocol.ts";

function buffersIn(value: unknown): ArrayBuffer[] {
  if (ArrayBuffer.isView(value)) return [value.buffer as ArrayBuffer];
  return value && typeof value === "object" ? Object.values(value).flatMap(buffersIn) : [];
}

function attempt(run: () => unknown) {
  try {
    return { kind: "done", value: run() } as const;
  } catch (error) {
    const diagnostics = diagnosticsOf(error);
    if (diagnostics) return { kind: "refused", diagnostics } as const;
    return { kind: "crashed", reason: `${error}` } as const;
  }
}

export function serve(port: Pick<MessagePort, "onmessage" | "postMessage">, jobs: JobTable) {
  const reply = (message: Reply) => port.postMessage(message, { transfer: buffersIn(message) });
  port.onmessage = ({ data: { module, job, input } }: MessageEvent<Request>) => {
    const { memory } = initSync({ module });
    const result = attempt(() => jobs[job](input as never, (progress) => reply({ progress })));
    reply({ result, bytes: memory.buffer.byteLength });
  };
}
