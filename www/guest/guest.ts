// Runs Python where it can do no harm. The frame's sandbox keeps a program from the saved maps, its
// policy keeps it from the network, and the worker keeps it from freezing the page.

import type { PyodideFiles, Questions } from "./protocol.ts";

/** A question takes a second or two. A loop within Python's own C code never ends by itself. */
const PATIENCE_MS = 20_000;
const PATIENCE_AT_THE_START_MS = 120_000;
const FILES = ["frame.txt", "worker.js", "pyodide.asm.wasm", "python_stdlib.zip"];
/** About how many bytes they have together. A host that compresses them does not say. */
const BYTES = 13_400_000;

/** The guest has ended without a reply. */
export class NoReply extends Error {
  constructor(readonly why: "unfetched" | "unstarted" | "broken" | "stopped") {
    super(why);
  }
}

export class Guest {
  #files: Blob[] | undefined;
  #frame: HTMLIFrameElement | undefined;
  #port: MessagePort | undefined;
  #fail: ((error: NoReply) => void) | undefined;
  #fetching = new AbortController();

  /** Fetches and starts Python, unless it is running. It reports the share that has come. */
  async start(onProgress: (share: number) => void) {
    if (this.#port) return;
    const fetching = new AbortController();
    this.#fetching = fetching;
    this.#files ??= await this.#fetch(onProgress);
    const [page, worker, module, library] = this.#files;
    const files: PyodideFiles = {
      module: await module.arrayBuffer(),
      library: await library.arrayBuffer(),
    };
    const srcdoc = await page.text();
    const script = await worker.text();
    if (fetching.signal.aborted) throw new NoReply("stopped");
    onProgress(1);
    const { port1, port2 } = new MessageChannel();
    const frame = Object.assign(document.createElement("iframe"), { hidden: true, srcdoc });
    frame.sandbox.add("allow-scripts");
    frame.onload = () => frame.contentWindow?.postMessage({ script, files }, "*", [port2]);
    this.#frame = frame;
    this.#port = port1;
    document.body.append(frame);
    await this.#reply(port1, PATIENCE_AT_THE_START_MS, "unstarted");
  }

  async ask<Name extends keyof Questions>(name: Name, asked: Parameters<Questions[Name]>[0]) {
    if (!this.#port) throw new NoReply("stopped");
    this.#port.postMessage(JSON.stringify([name, asked]));
    const reply = await this.#reply(this.#port, PATIENCE_MS, "broken");
    return JSON.parse(reply) as ReturnType<Questions[Name]>;
  }

  /** Ends Python at once, whatever it is doing. */
  close(why: NoReply["why"] = "stopped") {
    this.#fetching.abort();
    this.#port?.close();
    this.#frame?.remove();
    this.#port = undefined;
    this.#fail?.(new NoReply(why));
  }

  #reply(port: MessagePort, patience: number, why: NoReply["why"]): Promise<string> {
    const timer = setTimeout(() => this.close(why), patience);
    return new Promise<string>((resolve, reject) => {
      this.#fail = reject;
      port.onmessage = ({ data }) => {
        // A guest that speaks unasked is ended, so that it cannot flood the page.
        port.onmessage = () => this.close("broken");
        if (typeof data === "string") resolve(data);
        else this.close(why);
      };
    }).finally(() => clearTimeout(timer));
  }

  async #fetch(onProgress: (share: number) => void): Promise<Blob[]> {
    const { signal } = this.#fetching;
    let bytes = 0;
    const fetchOne = async (name: string) => {
      const { ok, body } = await fetch(`python/${name}`, { signal });
      if (!ok || !body) throw new NoReply("unfetched");
      const counter = new TransformStream<Uint8Array, Uint8Array>({
        transform(chunk, onward) {
          bytes += chunk.length;
          if (!signal.aborted) onProgress(Math.min(0.99, bytes / BYTES));
          onward.enqueue(chunk);
        },
      });
      return new Response(body.pipeThrough(counter)).blob();
    };
    onProgress(0);
    return Promise.all(FILES.map(fetchOne)).catch(() => {
      const error = new NoReply(signal.aborted ? "stopped" : "unfetched");
      this.#fetching.abort();
      throw error;
    });
  }
}
