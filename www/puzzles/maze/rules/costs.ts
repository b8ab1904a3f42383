import type { Kind, MazeTrace } from "#core";
import { numeral } from "../../../base/words.ts";
import { costsIn } from "../../../core/costs.ts";
import { drawNotes } from "../../../scene/board.ts";
import { blend, cssOf, type Palette, type Pixel, pixelOf } from "../../../scene/palette.ts";
import type { Spot, Surface } from "../../../scene/surface.ts";
import { forEachOf, kindAt, type RuleView, SPRITES_FROM_SCALE } from "./rule.ts";

/** The symbols that usually mean each of the palette's terrains. */
const USUAL_SYMBOLS = ["~wW", "Mm", 'gGfFtT"', "^rR", ":,"];
/** Where the marks of a pattern lie in a square, in half its widths. They keep clear of its middle. */
const SPECKS = [-0.68, -0.62, 0.1, -0.8, 0.72, -0.5, -0.78, 0.28, 0.66, 0.64, -0.22, 0.78];
const MOST_IN_WORDS = 4;

type Ground = Kind & { cost: number; look: number };

/** The symbols whose cost is not 1, each with one of the palette's terrains. */
function groundsIn({ kinds }: MazeTrace): Ground[] {
  const costly = kinds.filter(({ cost }) => cost !== null && cost !== 1);
  const usual = costly.map(({ symbol }) => USUAL_SYMBOLS.findIndex((all) => all.includes(symbol)));
  const spare = [1, 2, 3, 4, 0].filter((look) => !usual.includes(look));
  return costly.map((kind, index) => ({
    ...kind,
    cost: kind.cost ?? 1,
    look:
      usual[index] < 0 || usual.indexOf(usual[index]) < index ? (spare.shift() ?? 1) : usual[index],
  }));
}

export const hasDigits = ({ rules }: MazeTrace) => rules.costs === "digits";

/** The colour of each symbol's ground, by its code. It is 0 for plain floor. */
export function groundColours(trace: MazeTrace, palette: Palette): Int32Array {
  const colours = new Int32Array(256);
  const digit = (cost: number): Pixel =>
    blend(pixelOf(palette.floor), pixelOf(palette.steep), cost / 9);
  for (const { code, cost, look } of groundsIn(trace))
    colours[code] = hasDigits(trace)
      ? digit(Math.max(0, cost - 1))
      : pixelOf(palette.terrains[look][0]);
  return colours;
}

/** Water has waves, and other ground has specks. */
function drawPattern(surface: Surface, { x, y }: Spot, look: number) {
  const { context } = surface;
  const half = surface.length(0.5);
  context.beginPath();
  for (const down of look === 0 ? [-0.62, 0.62] : []) {
    context.moveTo(x - half, y + down * half);
    for (const [across, bulge] of [
      [-0.5, -0.3],
      [0.5, 0.3],
    ])
      context.quadraticCurveTo(
        x + across * half,
        y + (down + bulge) * half,
        x + (across + 0.5) * half,
        y + down * half,
      );
  }
  for (let at = 0; look > 0 && at < SPECKS.length; at += 2) {
    context.moveTo(x + SPECKS[at] * half, y + SPECKS[at + 1] * half);
    context.lineTo(
      x + SPECKS[at] * half + 0.1,
      y + (SPECKS[at + 1] - (look === 2 ? 0.2 : 0)) * half,
    );
  }
  surface.stroke(surface.palette.terrains[look][1], surface.length(look === 0 ? 0.035 : 0.06, 1));
}

export const costs: RuleView = {
  controls: [
    {
      label: "Costs by symbol",
      hint: "Entering water or mud costs more.",
      whenAdded: { costs: "~=3,M=5" },
      fields: [{ setting: "costs", label: "list", isText: true }],
    },
    {
      label: "Digits are costs",
      hint: "Entering a square costs its digit.",
      whenAdded: { costs: "digits" },
      fields: [],
    },
  ],
  isOn: ({ rules }) => rules.costs !== undefined,
  question(trace) {
    if (hasDigits(trace)) return "a square costs its digit";
    const isOnTheMap = ([symbol]: [string, number]) =>
      trace.kinds.some((kind) => kind.symbol === symbol);
    const all = costsIn(trace.rules.costs).filter(isOnTheMap);
    if (all.length === 0) return "no square has a cost";
    const named = all.map(
      ([symbol, cost]) => `${symbol.trim() || "a space"} costs ${numeral(cost)}`,
    );
    return all.length > MOST_IN_WORDS ? `${all.length} symbols have a cost` : named.join(", ");
  },
  square(trace, square) {
    const cost = kindAt(trace, square)?.cost;
    return typeof cost === "number" ? `Costs ${numeral(cost)}` : undefined;
  },
  drawGround(surface, { trace }) {
    if (surface.scale < SPRITES_FROM_SCALE || surface.isThumbnail) return;
    const grounds = hasDigits(trace) ? [] : groundsIn(trace);
    forEachOf(surface, trace, grounds, ({ look }, spot) => drawPattern(surface, spot, look));
  },
  drawThings(surface, { trace, isVisited }) {
    if (hasDigits(trace) && !surface.isThumbnail)
      drawNotes(surface, 9, (square) => kindAt(trace, square)?.cost ?? -1, isVisited);
  },
  legend(trace, palette) {
    const colours = groundColours(trace, palette);
    if (hasDigits(trace)) return [[palette.steep, "a higher digit"]];
    const shown = groundsIn(trace).slice(0, MOST_IN_WORDS);
    return shown.map(({ code, symbol, cost }) => [
      cssOf(colours[code]),
      `${symbol} costs ${numeral(cost)}`,
    ]);
  },
  brushes: (trace) =>
    costsIn(trace.rules.costs).map(([symbol, cost]) => ({
      symbol,
      label: hasDigits(trace) ? symbol : `${symbol} ${numeral(cost)}`,
      advice: `Drag to paint ground that costs ${numeral(cost)}.`,
    })),
};
