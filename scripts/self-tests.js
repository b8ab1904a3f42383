// The self-tests, with their maps filled in. They lie beside the page, to keep its module small.

import { readFileSync } from "node:fs";
import { initSync, selfTestSource, selfTests } from "#core";

initSync({ module: readFileSync("pkg/core_bg.wasm") });

/** What makes each, by its path. A host might run a `.py` file, and serves a `.txt` file as it is. */
export const SELF_TESTS = Object.fromEntries(
  ["doors", "treasure", "maze"].flatMap((puzzle) =>
    selfTests(puzzle).map(({ language, file }) => {
      const template = () => readFileSync(`src/check/programs/self_test/${file}`, "utf8");
      // The page fills in a maze's self-test itself, from the user's sample.
      const make = async () =>
        puzzle === "maze" ? template() : selfTestSource(puzzle, language, template());
      return [`self-tests/${puzzle}-${file}.txt`, make];
    }),
  ),
);
