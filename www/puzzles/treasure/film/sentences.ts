// One sentence for each step, and one for each square.

import { range } from "../../../base/maths.ts";
import { capitalised, counted, numeral, placeOf, type Sentence } from "../../../base/words.ts";
import { outOf } from "../../../player/film.ts";
import type { VisitFrame } from "../../../visits/film.ts";
import { tileAt } from "../../../visits/nodes.ts";
import { kindOf, lookAt, tallyAfter } from "../../../visits/steps.ts";

const LIST = new Intl.ListFormat("en-GB");
const SIGHT_WORDS = { outside: "outside", wall: "a wall", seen: "seen", open: "open" };

export function describe(frame: VisitFrame, isRushing: boolean): Sentence {
  const { trace, film, step, before, after, look } = frame;
  const place = (square: number) => placeOf(square, trace.columns);
  const lead = `Square ${outOf(frame, after.visits, film.total.visits)}.`;
  const found = counted(after.finds, "treasure");
  if (isRushing) return [lead, `${found} so far. The call stack is ${numeral(after.depth)} deep.`];
  if (look) {
    const verdict = look.sight === "open" ? "so the search goes there" : "so it is skipped";
    const rest = `From ${place(after.square)} that is ${SIGHT_WORDS[look.sight]}, ${verdict}.`;
    return [`${capitalised(look.direction.name)}?`, rest];
  }
  if (step === 0) return ["Ready.", "The hamster tries down, right, up and left, in that order."];
  if (step === 1) return [lead, `The search starts at ${place(trace.start)}.`];
  if (step === trace.steps.length)
    return [
      "Done.",
      `The search visited all ${counted(after.visits, "square")} that it can reach, and found ${found}.`,
    ];
  const kind = kindOf(trace, step);
  if (kind === "find")
    return [`Treasure ${numeral(after.finds)}!`, `It lies at ${place(after.square)}.`];
  const looks = range(before.looks, after.looks).map((index) => {
    const { direction, sight } = lookAt(trace, index);
    return `${direction.name} is ${SIGHT_WORDS[sight]}`;
  });
  const from = place(before.square);
  const to = place(after.square);
  if (kind === "enter")
    return [lead, `From ${from}, ${LIST.format(looks)}. So the search goes to ${to}.`];
  const why =
    looks.length > 0 ? `From ${from}, ${LIST.format(looks)}` : `Nothing is left to try at ${from}`;
  return ["Back.", `${why}, so the search goes back to ${to}.`];
}

export function describeSquare({ trace, step }: VisitFrame, square: number): string {
  const tile = tileAt(trace, square);
  const entered = trace.nodes.taken[square];
  if (tile === "wall") return "Wall";
  if (entered === 0 || entered > step) {
    const status = step === trace.steps.length ? "out of reach" : "not visited yet";
    return `${tile === "goal" ? "A treasure" : "Floor"}, ${status}`;
  }
  const { visits, depth, finds } = tallyAfter(trace, entered);
  const status =
    trace.nodes.left[square] > step ? `on the call stack, ${numeral(depth)} deep` : "finished";
  return `${tile === "goal" ? `Treasure ${numeral(finds + 1)}, square` : "Square"} ${numeral(visits)}, ${status}`;
}
