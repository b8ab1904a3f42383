import { range } from "../../../base/maths.ts";
import { entry, type LegendEntry } from "../../../player/notes.ts";
import { cssOf, type Palette, turnColour } from "../../../scene/palette.ts";
import { furthestTurns } from "../film/draw.ts";
import type { DoorFrame } from "../film/film.ts";

const MOST_SWATCHES = 8;

export function legend(frame: DoorFrame, palette: Palette): LegendEntry[] {
  const { trace, moment, walk, isWithheld } = frame;
  const most = furthestTurns(frame);
  const swatch = (turns: number) =>
    entry(`${turns}`, "square", cssOf(turnColour(palette, turns, most)));
  const turns =
    isWithheld || most > MOST_SWATCHES
      ? [entry(isWithheld ? "few to many" : `0 to ${most}`, "ramp", ...palette.ramp)]
      : range(0, most + 1).map(swatch);
  return [
    { text: "Turns needed:" },
    ...turns,
    trace.ending === "cutShort" &&
      entry("not searched: the animation ends", "square", palette.floor),
    moment.kind === "state" && entry("this state’s region", "frame", palette.current),
    walk && entry("the route", "line", palette.route),
  ].flatMap((each) => each || []);
}
