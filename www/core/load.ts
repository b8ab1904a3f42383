import { initSync } from "#full";
import moduleUrl from "../../pkg/full_bg.wasm?url";
import type { Jobs } from "./jobs.ts";
import { Solver } from "./solver.ts";
import CoreWorker from "./worker.ts?worker";

export async function compile(url: string): Promise<WebAssembly.Module> {
  const response = await fetch(url);
  if (!response.ok) throw new Error(`The solver could not be loaded (${response.status}).`);
  return WebAssembly.compile(await response.arrayBuffer());
}

/** The main thread gets an instance too, for what is bounded and needed at once. */
export async function loadCore(): Promise<Solver<Jobs>> {
  const module = await compile(moduleUrl);
  initSync({ module });
  return new Solver(module, () => new CoreWorker());
}
