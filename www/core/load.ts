import { initSync } from "#core";
import moduleUrl from "../../pkg/core_bg.wasm?url";
import type { CoreSolver } from "./jobs.ts";
import { loadSolver } from "./solver.ts";
import CoreWorker from "./worker.ts?worker&inline";

export const loadCore = (): Promise<CoreSolver> => loadSolver(moduleUrl, initSync, CoreWorker);
