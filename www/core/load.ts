// The main thread's own instance of the module, for what is bounded and needed at once.

import { initSync } from "#full";
import moduleUrl from "../../pkg/full_bg.wasm?url";

let compiled: Promise<WebAssembly.Module> | undefined;

/** Compiles the module once. Workers are handed the result. */
export function loadCore(): Promise<WebAssembly.Module> {
  compiled ??= (async () => {
    const response = await fetch(moduleUrl);
    if (!response.ok) throw new Error(`The solver could not be loaded (${response.status}).`);
    const module = await WebAssembly.compile(await response.arrayBuffer());
    initSync({ module });
    return module;
  })();
  return compiled;
}
