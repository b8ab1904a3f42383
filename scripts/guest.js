// Builds the files with which the page runs Python. It fetches them at the first Run.

import { readFileSync } from "node:fs";
import { build } from "vite";
import { hash } from "./policy.js";

export const PYODIDE = "node_modules/pyodide";

/** The frame only starts the worker. That is a classic one, since a module would fail there. */
export const FRAME_SCRIPT = `onmessage = ({ data: { script, files }, ports }) => {
  onmessage = null;
  new Worker(URL.createObjectURL(new Blob([script]))).postMessage(files, [...ports]);
};`;

async function frame() {
  const policy = `default-src 'none'; script-src ${hash(FRAME_SCRIPT)} 'wasm-unsafe-eval'; worker-src blob:`;
  return `<meta http-equiv="Content-Security-Policy" content="${policy}"><script>${FRAME_SCRIPT}</script>`;
}

async function worker() {
  const { output } = await build({
    configFile: false,
    logLevel: "error",
    build: {
      write: false,
      modulePreload: false,
      rolldownOptions: {
        input: "www/guest/worker.ts",
        transform: { define: { "import.meta.url": '"https://guest.invalid/"' } },
        output: { format: "iife", codeSplitting: false },
      },
    },
  });
  // Pyodide refuses to start in a worker that has this function.
  return `self.importScripts = undefined;\n${output[0].code}`;
}

const copy = (name) => async () => readFileSync(`${PYODIDE}/${name}`);

/** What makes each, by its path. */
export const GUEST_FILES = {
  "python/frame.txt": frame,
  "python/worker.js": worker,
  "python/pyodide.asm.wasm": copy("pyodide.asm.wasm"),
  "python/python_stdlib.zip": copy("python_stdlib.zip"),
};
