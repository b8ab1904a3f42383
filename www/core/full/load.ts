import { initSync } from "#full";
import moduleUrl from "../../../pkg/full_bg.wasm?url";
import { loadSolver } from "../solver.ts";
import type { FullSolver } from "./jobs.ts";
import FullWorker from "./worker.ts?worker&inline";

export const loadFull = (): Promise<FullSolver> => loadSolver(moduleUrl, initSync, FullWorker);
