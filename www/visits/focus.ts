import { pointOf } from "../base/grid.ts";
import { areaAround, type Focus, wholeOf } from "../scene/framing.ts";
import type { VisitFrame } from "./film.ts";

/**
 * The focus is the square that a step leaves and the one that it comes to. A summary of the search
 * has no focus.
 */
export function focus(
  { trace, film, step, look, before, after, walker }: VisitFrame,
  isRushing: boolean,
  isOver = step === trace.steps.length,
): Focus {
  const squares = look || film.hasQueue ? [after] : [before, after];
  const area = areaAround(squares.map(({ square }) => pointOf(square, trace.columns)));
  const isSummary = isRushing || step === 0 || isOver;
  return { area, context: isSummary ? wholeOf(trace) : areaAround([walker]) };
}
