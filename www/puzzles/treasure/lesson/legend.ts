import { entry, type LegendEntry } from "../../../player/notes.ts";
import type { Palette } from "../../../scene/palette.ts";
import type { VisitFrame } from "../../../visits/film.ts";

export function legend(frame: VisitFrame, palette: Palette): LegendEntry[] {
  const hasQueue = (frame.other?.frame as VisitFrame | undefined)?.film.hasQueue;
  const lines = [
    entry(hasQueue ? "call stack or queue" : "call stack", "line", palette.stack),
    entry("finished", "thin-line", palette.finished),
  ];
  return [
    entry("current square", "square", palette.current),
    ...(frame.hidesWaiting ? [] : lines),
    ...(frame.wrongPick === undefined ? [] : [entry("your pick", "cross", palette.wrong)]),
    entry("order of visit", "ramp", ...palette.ramp),
  ];
}
