import { drawEdge, drawGrid, drawNotes } from "../../../scene/board.ts";
import { drawCross, drawCurrent, drawStart } from "../../../scene/sprites.ts";
import type { Surface } from "../../../scene/surface.ts";
import { LINES_FROM_SCALE, MOST_DISTANT_GOALS, paintFloor } from "../../../visits/draw-floor.ts";
import { drawLook } from "../../../visits/draw-look.ts";
import { drawTree } from "../../../visits/draw-tree.ts";
import type { VisitFrame } from "../../../visits/film.ts";
import { tileAt } from "../../../visits/nodes.ts";
import { kindOf, tallyAfter } from "../../../visits/steps.ts";
import { drawGem, drawHamster } from "./sprites.ts";

export function drawTreasure(surface: Surface, frame: VisitFrame) {
  const { trace, film, done } = frame;
  // A worksheet shows the bare board.
  const showsHamster = done < trace.steps.length && !(frame.showsOrder && frame.step === 0);
  paintFloor(surface, frame);
  drawGrid(surface, (square) => tileAt(trace, square) === "wall");
  drawEdge(surface);
  if (showsHamster) drawCurrent(surface, surface.spotAt(frame.walker));
  if (surface.scale >= LINES_FROM_SCALE && !frame.hidesWaiting) drawTree(surface, frame);
  drawNotes(surface, film.total.visits, (square) => {
    const entered = trace.nodes.taken[square];
    return entered > 0 && entered <= done ? tallyAfter(trace, entered).visits : -1;
  });
  drawStart(surface, surface.spotOf(trace.start), "s");

  const isFinding = frame.step > 0 && kindOf(trace, frame.step) === "find";
  if (surface.scale >= LINES_FROM_SCALE) {
    surface.forEachSeen((square) => gem(surface, frame, square));
  } else if (trace.goals.length <= MOST_DISTANT_GOALS) {
    for (const square of trace.goals) gem(surface, frame, square);
  }
  const spot = surface.spotAt(frame.walker);
  if (showsHamster) drawHamster(surface, spot);
  if (hasJustCome(frame, frame.after.square) && !isFinding) {
    const offset = surface.length(0.27, 6);
    drawGem(surface, { x: spot.x + offset, y: spot.y + offset }, undefined, 0.55);
  }
  if (frame.look) drawLook(surface, frame, frame.look);
  if (isFinding && !surface.isThumbnail) {
    // The hamster holds up what it has found.
    const lift = surface.length(0.52, 13) * Math.min(1, 2.5 * frame.share);
    drawGem(surface, { ...spot, y: spot.y - lift }, frame.after.finds, 0.85);
  }
}

function gem(surface: Surface, frame: VisitFrame, square: number) {
  const { trace, step } = frame;
  if (tileAt(trace, square) !== "goal") return;
  const spot = surface.spotOf(square);
  const entered = trace.nodes.taken[square];
  // A search with a mistake may walk over a treasure without reporting it.
  const isReported = entered > 0 && kindOf(trace, entered + 1) === "find";
  const isHeldUp = isReported && step === entered + 1;
  if (!surface.shows(spot) || isHeldUp || hasJustCome(frame, square)) return;
  const isFound = isReported && step > entered;
  const number = () => (surface.scale < 20 ? 1 : tallyAfter(trace, entered + 1).finds);
  drawGem(surface, spot, isFound ? number() : undefined);
  if (entered === 0 && frame.done === trace.steps.length && !surface.isThumbnail)
    drawCross(surface, spot, 0.16);
}

/** True if the hamster stands on a treasure that it has yet to report, and would hide it. */
function hasJustCome({ trace, done }: VisitFrame, square: number): boolean {
  return done > 0 && done === trace.nodes.taken[square] && tileAt(trace, square) === "goal";
}
