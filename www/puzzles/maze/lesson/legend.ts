import type { Strategy } from "#core";
import { entry, type LegendEntry } from "../../../player/notes.ts";
import type { Palette } from "../../../scene/palette.ts";
import { NUMBERS_FROM_SCALE } from "../draw/numbers.ts";
import type { MazeFrame } from "../film/film.ts";
import { rulesOn } from "../rules/index.ts";

const NUMBERS: Partial<Record<Strategy, string>> = {
  "a-star": "A* shows f = g + h",
  "jump-point": "Jump-point shows f",
  greedy: "Greedy shows h, its estimate",
};

export function legend(frame: MazeFrame, palette: Palette, scale: number): LegendEntry[] {
  const { trace, showsOrder, hidesWaiting } = frame;
  const frames = frame.other ? [frame, frame.other.frame as MazeFrame] : [frame];
  const strategies = frames.map((each) => each.trace.strategy);
  const searching = frames.filter(({ verdict, walk }) => verdict === 0 && !walk);
  const hasRoute = frames.some(({ verdict, trace }) => verdict > 0 && trace.route.length > 0);
  const hasQueue = frames.some(({ film }) => film.hasQueue) && !hidesWaiting;
  const hasStack = searching.some(({ film }) => !film.hasQueue) && !hidesWaiting;
  const hasWay =
    searching.some(({ film, trace }) => film.hasQueue && trace.layered) && !hidesWaiting;
  const origin = strategies.includes("bidirectional") ? "start or the end" : "start";
  const grounds = rulesOn(trace).flatMap((rule) => rule.legend?.(trace, palette) ?? []);
  const numbered = scale >= NUMBERS_FROM_SCALE && !showsOrder ? new Set(strategies) : [];
  return [
    searching.length > 0 && entry("current square", "square", palette.current),
    (hasRoute || frame.walk) && entry("the route", "line", palette.route),
    hasWay && entry("the way here", "line", palette.route),
    hasStack && entry("call stack", "line", palette.stack),
    hasQueue && entry("in the queue", "dashes", palette.ink),
    showsOrder && { text: "numbers: order of visit" },
    frame.wrongPick !== undefined && entry("your pick", "cross", palette.wrong),
    // Where there is too little room, the last entries are left out.
    ...grounds.map(([colour, text]) => entry(text, "square", colour)),
    entry(
      `${trace.measure === "cost" ? "cost" : "moves"} from the ${origin}`,
      "ramp",
      ...palette.ramp,
    ),
    ...[...numbered].map((strategy) => NUMBERS[strategy] && { text: NUMBERS[strategy] }),
  ].flatMap((each) => each || []);
}
