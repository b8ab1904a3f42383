import { mix, within } from "../base/maths.ts";
import type { VisitFilm, VisitFrame } from "./film.ts";
import { stepsFor } from "./steps.ts";

/**
 * Another search of the same map at the moment of a frame. Both visit the same squares, so they are
 * kept at the same number of visits.
 */
export function sameMoment(frame: VisitFrame, other: VisitFilm): VisitFrame {
  const position = frame.step - 1 + frame.share;
  const visits = (frame.share < 1 ? frame.before : frame.after).visits;
  const from = stepsFor(frame.trace, visits);
  const to = stepsFor(frame.trace, visits + 1);
  const otherFrom = stepsFor(other.trace, visits);
  const otherTo = stepsFor(other.trace, visits + 1);
  const share = to > from ? within(position, from, to) : 1;
  return other.frameAt({ position: mix(otherFrom, otherTo, share), closeUp: false });
}
