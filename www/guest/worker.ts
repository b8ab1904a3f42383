// The guest's worker, which starts Python and passes the page's questions on to it.

import { loadPyodide } from "pyodide";
import createPyodideModule from "pyodide/pyodide.asm.mjs";
import { info } from "pyodide/pyodide-lock.json";
import type { PyodideFiles } from "./protocol.ts";

const FOLDER = "/home/pyodide";
const SOURCES = import.meta.glob<string>("./runner/*.py", {
  query: "?raw",
  import: "default",
  eager: true,
});

async function startPython({
  module,
  library,
}: PyodideFiles): Promise<(question: string) => string> {
  const headers = { "content-type": "application/wasm" };
  self.fetch = async (url) =>
    new Response(`${url}`.endsWith(".wasm") ? module : library, { headers });
  const python = await loadPyodide({
    // Nothing is fetched from here, but the address has to be absolute.
    indexURL: "https://guest.invalid/",
    createPyodideModule,
    lockFileContents: JSON.stringify({ info, packages: {} }),
    jsglobals: {},
  });
  python.FS.mkdir(`${FOLDER}/runner`);
  for (const [path, text] of Object.entries(SOURCES))
    python.FS.writeFile(`${FOLDER}/${path}`, text);
  return python.runPython("from runner.session import Session\nSession().reply");
}

self.onmessage = async ({ data, ports: [port] }: MessageEvent<PyodideFiles>) => {
  // A reply of `null` says that Python has broken down.
  const reply = await startPython(data).catch(() => undefined);
  port.onmessage = ({ data: question }: MessageEvent<string>) => {
    try {
      port.postMessage(reply?.(question) ?? null);
    } catch {
      port.postMessage(null);
    }
  };
  port.postMessage(reply ? "true" : null);
};
