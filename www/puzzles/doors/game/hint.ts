import type { Route, Game as Rules } from "#core";
import { counted, directionName, placeOf, type Sentence } from "../../../base/words.ts";

export interface Hint {
  /** A best route that begins with the user's moves. */
  best: Route;
  /** The same, up to its next push or else its end. */
  next: Route;
}

export function hintAfter(moves: string, advice: string, rules: Rules): Hint | undefined {
  if (!advice.startsWith(moves) || advice === moves) return undefined;
  const best = rules.walk(advice).route;
  const last = best.pushMoves.find((move) => move > moves.length);
  return { best, next: rules.walk(advice.slice(0, last)).route };
}

/**
 * Words a hint. `turns` is how many turns the user has made. If it is left out, the hint does not
 * give the answer away.
 */
export function describeHint({ best, next }: Hint, columns: number, turns?: number): Sentence {
  const push = next.pushMoves.indexOf(next.letters.length);
  const from = placeOf(next.squares[next.letters.length - 1], columns);
  const way = `door ${next.pushes.door[push] + 1} ${directionName(next.letters.slice(-1))}`;
  const rest =
    push < 0 ? "Follow the dots to E." : `Follow the dots, and push ${way} from ${from}.`;
  if (turns === undefined) return ["Hint.", rest];
  const all = best.pushMoves.length;
  return [`Hint: ${counted(all - turns, "more turn")}, ${all} in all.`, rest];
}
