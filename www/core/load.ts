import { initSync } from "#core";
import moduleUrl from "../../pkg/core_bg.wasm?url";
import { Solver } from "./solver.ts";
import SolverWorker from "./worker.ts?worker&inline";

/** The main thread gets an instance of the module too, for what is bounded and needed at once. */
export async function loadSolver(): Promise<Solver> {
  const response = await fetch(moduleUrl);
  if (!response.ok) throw new Error(`The solver could not be loaded (${response.status}).`);
  const module = await WebAssembly.compile(await response.arrayBuffer());
  initSync({ module });
  return new Solver(module, () => new SolverWorker());
}
