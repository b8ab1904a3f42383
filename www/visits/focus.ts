import { pointOf } from "../base/grid.ts";
import { areaAround, type Focus, wholeOf } from "../scene/framing.ts";
import type { VisitFrame } from "./film.ts";

/** The square that a step leaves and the one that it comes to. A summary needs no close look. */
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
