import type { Heuristic, MazeTrace } from "#core";
import { numeral } from "../../../base/words.ts";

const DISTANCES: Record<Exclude<Heuristic, "zero">, string> = {
  manhattan: "in rows plus columns",
  chebyshev: "in rows or in columns, whichever is more",
  octile: "with diagonals and no walls",
  euclidean: "in a straight line",
};

/** Says how to work out h, so that a student can do it by hand. */
export function estimateInWords({ estimate, goal, goals, rules }: MazeTrace): string {
  const { heuristic, knowsPortals, leastCost, weight } = estimate;
  if (heuristic === "zero") return "h is always 0.";
  const factor = leastCost * (weight ?? 1);
  const target =
    goal === "keys" || rules.collect
      ? "the furthest thing that is still to be collected"
      : goal === "border"
        ? "the nearest way out"
        : `the ${goals.length > 1 ? "nearest " : ""}end`;
  const times = factor === 1 ? "" : `${numeral(factor)} times `;
  const shortCut =
    knowsPortals && rules.portals ? " A way by the portals counts if it is shorter." : "";
  return `h is ${times}the distance to ${target}, ${DISTANCES[heuristic]}.${shortCut}`;
}
