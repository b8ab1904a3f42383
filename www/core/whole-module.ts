// The page starts with a cut copy of the module. Programs and pictures need the whole one.

import wholeModuleUrl from "../../pkg/core.lzma?url";
import { fetchModule } from "./load.ts";
import type { Solver } from "./solver.ts";

/** It gives nothing if the fetch fails. */
export function withWholeModule(plain: Solver): Promise<Solver | undefined> {
  return fetchModule(wholeModuleUrl).then(
    (module) => plain.fork(module),
    () => undefined,
  );
}
