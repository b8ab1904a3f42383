import { drawEdge, drawGrid, drawNotes } from "../../scene/board.ts";
import { drawCross, drawStart } from "../../scene/sprites.ts";
import type { Spot, Surface } from "../../scene/surface.ts";
import { LINES_FROM_SCALE, MOST_DISTANT_GEMS, paintFloor } from "./draw-floor.ts";
import { drawLook } from "./draw-look.ts";
import type { TreasureFrame } from "./film.ts";
import { drawGem, drawHamster } from "./sprites.ts";
import { kindOf, parentOf, tallyAfter, tileAt } from "./steps.ts";

export function drawTreasure(surface: Surface, frame: TreasureFrame) {
  const { trace, film, done } = frame;
  paintFloor(surface, frame);
  drawGrid(surface, (square) => tileAt(trace, square) === "wall");
  drawEdge(surface);
  if (surface.scale >= LINES_FROM_SCALE) drawTree(surface, frame);
  drawNotes(surface, film.total.visits, (square) => {
    const entered = trace.entered[square];
    return entered > 0 && entered <= done ? tallyAfter(trace, entered).visits : -1;
  });
  drawStart(surface, surface.spotOf(trace.start), "s");

  const isFinding = frame.step > 0 && kindOf(trace, frame.step) === "find";
  if (surface.scale >= LINES_FROM_SCALE) {
    surface.forEachSeen((square) => gem(surface, frame, square));
  } else if (trace.treasures.length <= MOST_DISTANT_GEMS) {
    for (const square of trace.treasures) gem(surface, frame, square);
  }
  const spot = surface.spotAt(frame.hamster);
  if (done < trace.steps.length) drawHamster(surface, spot);
  if (frame.look) drawLook(surface, frame, frame.look);
  if (isFinding && !surface.isThumbnail) {
    // The hamster holds up what it has found.
    const lift = surface.length(0.52, 13) * Math.min(1, 2.5 * frame.share);
    drawGem(surface, { ...spot, y: spot.y - lift }, frame.after.finds, 0.85);
  }
}

function gem(surface: Surface, frame: TreasureFrame, square: number) {
  const { trace, step } = frame;
  if (tileAt(trace, square) !== "treasure") return;
  const spot = surface.spotOf(square);
  const entered = trace.entered[square];
  if (!surface.shows(spot) || (entered > 0 && step === entered + 1)) return;
  const isFound = entered > 0 && step > entered;
  const number = () => (surface.scale < 20 ? 1 : tallyAfter(trace, entered + 1).finds);
  drawGem(surface, spot, isFound ? number() : undefined);
  if (entered === 0 && frame.done === trace.steps.length && !surface.isThumbnail)
    drawCross(surface, spot, 0.16);
}

/** A line from each visited square to its parent: thick while on the stack, thin when finished. */
function drawTree(surface: Surface, frame: TreasureFrame) {
  const { context, palette, seen, columns, rows } = surface;
  const { trace, step, share, done, before, after } = frame;
  const { hasQueue } = frame.film;
  const kind = share < 1 && !hasQueue ? kindOf(trace, step) : undefined;
  const leaving = kind === "back" ? before.square : -1;
  const links = (isOnStack: boolean, width: number, colour: string) => {
    const edge = (centre: number) => Math.round(centre - width / 2);
    const link = (from: Spot, to: Spot) => {
      const [x, y] = [edge(Math.min(from.x, to.x)), edge(Math.min(from.y, to.y))];
      const [right, bottom] = [edge(Math.max(from.x, to.x)), edge(Math.max(from.y, to.y))];
      context.fillRect(x, y, right - x + width, bottom - y + width);
    };
    context.fillStyle = colour;
    // One square beyond the window, whose link may reach into it.
    for (let row = Math.max(0, seen.firstRow - 1); row < Math.min(rows, seen.endRow + 1); row++) {
      const end = row * columns + Math.min(columns, seen.endColumn + 1);
      for (let square = row * columns + Math.max(0, seen.firstColumn - 1); square < end; square++) {
        const entered = trace.entered[square];
        // A queue is drawn as a stack would be.
        const isQueued =
          hasQueue && entered > done && trace.entered[parentOf(trace, square)] <= done;
        if (entered === 0 || (entered > done && !isQueued)) continue;
        if ((isQueued || (trace.left[square] > done && square !== leaving)) !== isOnStack) continue;
        link(surface.spotOf(parentOf(trace, square)), surface.spotOf(square));
      }
    }
    const isWalking = (kind === "enter" || kind === "back") && before.jumps === after.jumps;
    const anchor = (kind === "back" ? after : before).square;
    if (isOnStack && isWalking) link(surface.spotOf(anchor), surface.spotAt(frame.hamster));
  };
  links(false, Math.round(surface.length(0.035, 1)), palette.finished);
  links(true, Math.round(surface.length(0.11, 3)), palette.walker);
}
