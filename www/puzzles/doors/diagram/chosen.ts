import { pushesWithin } from "../../../walks/route.ts";
import type { DoorFrame } from "../film/film.ts";
import { chainTo } from "../film/states.ts";

/** The state that a frame is about. On the route, it is the one that the pushes so far lead to. */
export function stateOf({ trace, moment, step }: DoorFrame): number {
  const last = trace.states.tried - 1;
  if (moment.kind === "state") return moment.state;
  if (moment.kind !== "move" || !trace.route || trace.ending !== "reached")
    return Math.max(0, Math.min(step - 1, last));
  return chainTo(trace, last)[pushesWithin(trace.route, moment.move)];
}
