import { counted } from "../../../base/words.ts";
import { forEachOf, type RuleView, SPRITES_FROM_SCALE, wordOf } from "./rule.ts";

/** What is left of a broken wall, one piece in each corner. */
const RUBBLE = [
  [-1, -1, -0.25, -1, -0.55, -0.72, -0.62, -0.48, -1, -0.3],
  [1, -1, 1, -0.2, 0.7, -0.58, 0.48, -0.62, 0.35, -1],
  [1, 1, 0.2, 1, 0.58, 0.68, 0.64, 0.46, 1, 0.38],
  [-1, 1, -1, 0.25, -0.7, 0.56, -0.46, 0.64, -0.36, 1],
];

export const breaking: RuleView = {
  controls: [
    {
      label: "Break walls",
      hint: "The route may go through this many walls.",
      whenAdded: { break: 1 },
      whenRemoved: { break: 0 },
      fields: [{ setting: "break", label: "up to" }],
    },
  ],
  isOn: ({ rules }) => Boolean(rules.break),
  question: ({ rules }) => `${counted(rules.break ?? 0, "wall")} may be broken`,
  state(trace, memory) {
    const broken = wordOf(trace, memory, "break");
    return `${broken === 0 ? "no wall" : counted(broken, "wall")} broken`;
  },
  drawGround(surface, { trace, hasBeenOn }) {
    if (surface.scale < SPRITES_FROM_SCALE / 2) return;
    const walls = trace.kinds.filter(({ isWall }) => isWall);
    forEachOf(surface, trace, walls, (_, spot, square) => {
      for (const piece of hasBeenOn(square) ? RUBBLE : []) {
        surface.polygon(spot, surface.length(0.5), piece);
        surface.fill(surface.palette.wall);
      }
    });
  },
};
