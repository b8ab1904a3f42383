import type { MazeTrace } from "#core";
import { listed } from "../../../base/words.ts";
import type { Spot, Surface } from "../../../scene/surface.ts";
import {
  colourOf,
  forEachOf,
  hasFlag,
  kindAt,
  type Letter,
  lettersIn,
  lettersToDraw,
  type Memory,
  type RuleView,
  SPRITES_FROM_SCALE,
} from "./rule.ts";

/** The walker shows the last so many of its keys, and a state names so many. */
const MOST_SHOWN = 5;

const isKey = ({ symbol }: { symbol: string }) => symbol !== symbol.toUpperCase();

function keysHeld(trace: MazeTrace, memory: Memory): Letter[] {
  return lettersIn(trace).filter(
    (kind) => isKey(kind) && hasFlag(trace, memory, "locks", kind.letter),
  );
}

function drawKey(surface: Surface, { x, y }: Spot, symbol: string, size: number) {
  const colour = colourOf(surface.palette, symbol);
  const bow = { x: x - 0.32 * size, y };
  surface.line({ x, y }, size, [0, 0, 0.55, 0, 0.55, 0.3, 0.55, 0, 0.88, 0, 0.88, 0.38]);
  surface.stroke(surface.palette.halo, 0.36 * size);
  surface.stroke(colour, 0.2 * size);
  surface.circle(bow, 0.54 * size);
  surface.stroke(surface.palette.halo, 0.16 * size);
  surface.fill(colour);
  surface.label(symbol, { ...bow, y: y - 0.06 * size }, 0.68 * size, surface.palette.onMark);
}

/** An open lock has its shackle swung aside, and is only an outline. */
function drawLock(surface: Surface, { x, y }: Spot, symbol: string, size: number, isOpen: boolean) {
  const { context, palette } = surface;
  const colour = colourOf(palette, symbol);
  const body = { x, y: y + 0.26 * size };
  const middle = x + (isOpen ? 0.5 * size : 0);
  context.beginPath();
  context.arc(middle, y - 0.42 * size, 0.38 * size, Math.PI, 0);
  context.lineTo(middle + 0.38 * size, y - (isOpen ? 0.38 : 0.2) * size);
  context.moveTo(middle - 0.38 * size, y - 0.42 * size);
  context.lineTo(middle - 0.38 * size, y - 0.2 * size);
  surface.stroke(colour, (isOpen ? 0.1 : 0.18) * size);
  surface.box(body, 0.2 * size, 0.72 * size, 0.56 * size);
  surface.fill(isOpen ? palette.halo : colour);
  if (isOpen) surface.stroke(colour, 0.08 * size);
  surface.label(symbol, body, 0.68 * size, isOpen ? colour : palette.onMark);
}

export const locks: RuleView = {
  controls: [
    {
      label: "Keys and locks",
      hint: "A lower-case letter is a key, and its capital is a lock.",
      whenAdded: { locks: true },
      takesLetters: true,
      fields: [],
    },
  ],
  isOn: ({ rules }) => rules.locks === true,
  question: () => "keys open their locks",
  state(trace, memory) {
    const held = keysHeld(trace, memory).map(({ symbol }) => symbol);
    if (held.length === 0) return "holding no key";
    return `holding ${held.length > MOST_SHOWN ? held.join("") : listed(held)}`;
  },
  square(trace, square) {
    const kind = kindAt(trace, square);
    return kind && kind.letter !== null
      ? `${isKey(kind) ? "Key" : "Lock"} ${kind.symbol}`
      : undefined;
  },
  drawThings(surface, { trace, memory }) {
    const size = surface.length(0.46);
    forEachOf(surface, trace, lettersIn(trace), (kind, spot) => {
      const isHeld = memory !== undefined && hasFlag(trace, memory, "locks", kind.letter);
      surface.context.globalAlpha =
        isHeld && (isKey(kind) || surface.scale < SPRITES_FROM_SCALE) ? 0.28 : 1;
      if (surface.scale < SPRITES_FROM_SCALE) {
        surface.box(spot, isKey(kind) ? size : 0, size);
        surface.fill(colourOf(surface.palette, kind.symbol));
      } else if (isKey(kind)) drawKey(surface, spot, kind.symbol, size);
      else drawLock(surface, spot, kind.symbol, size, isHeld);
    });
    surface.context.globalAlpha = 1;
  },
  drawOnWalker(surface, { trace, memory }, { x, y }) {
    if (!memory || surface.scale < SPRITES_FROM_SCALE) return;
    const held = keysHeld(trace, memory).slice(-MOST_SHOWN);
    const size = surface.length(0.2);
    for (const [index, { symbol }] of held.entries()) {
      const across = 1.9 * (index - (held.length - 1) / 2);
      drawKey(surface, { x: x + across * size, y: y - 2.3 * size }, symbol, size);
    }
  },
  brushes: (trace) =>
    lettersToDraw(trace).flatMap((key) => {
      const lock = key.toUpperCase();
      return [
        { symbol: key, label: `Key ${key}`, advice: `It opens lock ${lock}.`, isClick: true },
        { symbol: lock, label: `Lock ${lock}`, advice: `Key ${key} opens it.`, isClick: true },
      ];
    }),
};
