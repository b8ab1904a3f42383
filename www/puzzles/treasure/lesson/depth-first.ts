import { range } from "../../../base/maths.ts";
import { spelledOut } from "../../../base/words.ts";
import type { VisitFrame } from "../../../visits/film.ts";
import { tileAt } from "../../../visits/nodes.ts";
import { kindOf, lookAt } from "../../../visits/steps.ts";

export function depthFirstCode(order: string) {
  return {
    call: "dfs(square):",
    report: "  if it is a treasure: report it",
    mark: "  mark it",
    loop: `  for ${spelledOut(order)}:`,
    inside: "    if that one is inside the map",
    open: "    and is no wall and unmarked:",
    descend: "      dfs(that one)",
    back: "  return",
  };
}

type Line = keyof ReturnType<typeof depthFirstCode>;

const TESTS: Record<string, Line[]> = {
  outside: ["loop", "inside"],
  wall: ["loop", "inside", "open"],
  seen: ["loop", "inside", "open"],
  open: ["loop", "inside", "open", "descend"],
};

/**
 * The lines of pseudo-code that a step runs. The last is the one to look at. In a fine film, each
 * test of a neighbour has a step of its own.
 */
export function depthFirstLines(
  { trace, step, look, before, after }: VisitFrame,
  isFine: boolean,
): Line[] {
  if (look) return TESTS[look.sight];
  if (step === 0) return ["call"];
  const looks = isFine ? [] : range(before.looks, after.looks);
  const tests = looks.flatMap((index) => TESTS[lookAt(trace, index).sight]);
  switch (kindOf(trace, step)) {
    case "enter":
      return [
        ...tests,
        "call",
        ...(tileAt(trace, after.square) === "goal" ? [] : ["mark" as const]),
      ];
    case "find":
      return ["mark", "report"];
    case "back":
      // If no neighbour was left to test, the line to look at is the end of the loop.
      return before.looks < after.looks ? [...tests, "back"] : ["back", "loop"];
  }
}
