// One sentence for two searches that play side by side.

import { counted, numeral, type Sentence } from "../../../base/words.ts";
import { outOf } from "../../../player/film.ts";
import { nameOf } from "../../../visits/film.ts";
import { kindOf } from "../../../visits/steps.ts";
import type { MazeFrame } from "./film.ts";
import { amountOf, nounOf, routeCost, stateName } from "./words.ts";

const nameIn = ({ trace }: MazeFrame) => nameOf(trace.strategy);

export function describeBoth(one: MazeFrame, other: MazeFrame, isRushing: boolean): Sentence {
  const frames = [one, other];
  const last = one.film.answerStep - 1;
  if (one.time.position > last) return [whoVisitedFewer(frames), whoseRouteIsBetter(frames)];
  const step = Math.ceil(one.time.position);
  const doings = frames.map((frame) => `${nameIn(frame)} ${doingOf(frame, isRushing)}.`);
  return [`Step ${outOf(one, step, last)}.`, doings.join(" ")];
}

function doingOf({ trace, film, step, after, verdict }: MazeFrame, isRushing: boolean): string {
  const visited = counted(after.visits, nounOf(trace));
  if (verdict > 0) return `is done, after ${visited}`;
  if (isRushing) return `has visited ${visited}`;
  const verb = kindOf(trace, step) === "back" ? "goes back to" : "takes";
  return `${verb} ${stateName(film, after.state)}`;
}

function whoVisitedFewer(frames: MazeFrame[]): string {
  const nouns = `${nounOf(frames[0].trace)}s`;
  const isCut = ({ trace }: MazeFrame) => Boolean(trace.layered?.isCut);
  if (frames.every(isCut)) return `Both visited too many ${nouns} to record them all.`;
  const [fewer, more] = frames.toSorted(
    (one, other) =>
      Number(isCut(one)) - Number(isCut(other)) || one.after.visits - other.after.visits,
  );
  const few = numeral(fewer.after.visits);
  const many = `${isCut(more) ? "over " : ""}${numeral(more.after.visits)}`;
  if (few === many) return `Both visited ${counted(fewer.after.visits, nounOf(fewer.trace))}.`;
  return `${nameIn(fewer)} visited fewer ${nouns}: ${few} against ${many}.`;
}

function whoseRouteIsBetter(frames: MazeFrame[]): string {
  const stopped = frames.filter(({ trace }) => trace.layered?.hasGivenUp);
  if (stopped.length > 0) return `${stopped.length > 1 ? "Both" : nameIn(stopped[0])} gave up.`;
  if (frames[0].trace.route.length === 0) return "Both found that there is no route.";
  const [better, worse] = frames.toSorted(
    (one, other) => routeCost(one.trace) - routeCost(other.trace),
  );
  const { measure } = better.trace;
  const [least, most] = [better, worse].map(({ trace }) => numeral(routeCost(trace)));
  const amount = amountOf(routeCost(better.trace), measure);
  const isByCost = measure === "cost";
  if (least === most) return `Their routes are equally ${isByCost ? "cheap" : "short"}: ${amount}.`;
  return `${nameIn(better)} found the ${isByCost ? "cheaper" : "shorter"} route: ${amount} against ${most}.`;
}
