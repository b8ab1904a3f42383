import type { Spot, Surface } from "../scene/surface.ts";
import type { VisitFrame } from "./film.ts";
import { isVisited, isWaiting, parentOf } from "./nodes.ts";
import { kindOf } from "./steps.ts";

/** A line from each visited square to its parent: thick while on the stack, thin when finished. */
export function drawTree(surface: Surface, frame: VisitFrame) {
  const { context, palette, seen, columns, rows } = surface;
  const { trace, step, share, done, before, after } = frame;
  const { hasQueue } = frame.film;
  const kind = share < 1 && !hasQueue ? kindOf(trace, step) : undefined;
  const leaving = kind === "back" ? before.square : -1;
  const links = (isOnStack: boolean, width: number, colour: string) => {
    const edge = (centre: number) => Math.round(centre - width / 2);
    const link = (from: Spot, to: Spot) => {
      const x = edge(Math.min(from.x, to.x));
      const y = edge(Math.min(from.y, to.y));
      const right = edge(Math.max(from.x, to.x));
      const bottom = edge(Math.max(from.y, to.y));
      context.fillRect(x, y, right - x + width, bottom - y + width);
    };
    context.fillStyle = colour;
    // One square beyond the window, whose link may reach into it.
    for (let row = Math.max(0, seen.firstRow - 1); row < Math.min(rows, seen.endRow + 1); row++) {
      const end = row * columns + Math.min(columns, seen.endColumn + 1);
      for (let square = row * columns + Math.max(0, seen.firstColumn - 1); square < end; square++) {
        // A queue is drawn as a stack would be.
        const isQueued = isWaiting(trace, square, done);
        if (!isQueued && !isVisited(trace, square, done)) continue;
        if ((isQueued || (trace.nodes.left[square] > done && square !== leaving)) !== isOnStack)
          continue;
        link(surface.spotOf(parentOf(trace, square)), surface.spotOf(square));
      }
    }
    const isWalking = (kind === "enter" || kind === "back") && before.jumps === after.jumps;
    const anchor = (kind === "back" ? after : before).square;
    if (isOnStack && isWalking) link(surface.spotOf(anchor), surface.spotAt(frame.walker));
  };
  links(
    false,
    Math.round(Math.min(surface.length(0.035, 1), surface.length(0.02, 2))),
    palette.finished,
  );
  const thick = Math.min(surface.length(0.11, 3), surface.length(0.07, 7));
  if (surface.rim > 0) links(true, Math.round(thick) + 2 * surface.rim, palette.halo);
  links(true, Math.round(thick), palette.stack);
}
