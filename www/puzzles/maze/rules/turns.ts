import { DIRECTIONS } from "#codes";
import { ease, within } from "../../../base/maths.ts";
import { capitalised, numeral } from "../../../base/words.ts";
import { type RuleView, wordOf } from "./rule.ts";

export const turns: RuleView = {
  controls: [
    {
      label: "Cost of a turn",
      hint: "Turning left or right costs this much. Turning round costs twice as much.",
      whenAdded: { turnCost: 5 },
      fields: [
        { setting: "turnCost", label: "costs" },
        {
          setting: "facing",
          label: "facing",
          choices: [
            ["", "Any way"],
            ...DIRECTIONS.map(({ letter, name }): [string, string] => [letter, capitalised(name)]),
          ],
        },
      ],
    },
  ],
  isOn: ({ rules }) => Boolean(rules.turnCost),
  question({ rules }) {
    const first = DIRECTIONS.find(({ letter }) => letter === rules.facing);
    return `a turn costs ${numeral(rules.turnCost ?? 0)}${first ? `, facing ${first.name} at first` : ""}`;
  },
  // The word is a direction's code plus 1, or 0 before the first move.
  state: (trace, memory) =>
    `facing ${DIRECTIONS[wordOf(trace, memory, "turns") - 1]?.name ?? "any way"}`,
  drawOnWalker(surface, { trace, memory, next }, spot) {
    const before = memory && DIRECTIONS[wordOf(trace, memory, "turns") - 1];
    const after = (next && DIRECTIONS[wordOf(trace, next.memory, "turns") - 1]) ?? before;
    if (!after) return;
    const from = Math.atan2((before ?? after).down, (before ?? after).right);
    const turn = Math.atan2(after.down, after.right) - from;
    const shortest = Math.atan2(Math.sin(turn), Math.cos(turn));
    const { context } = surface;
    context.save();
    context.translate(spot.x, spot.y);
    context.rotate(from + shortest * ease(within(next?.share ?? 0, 0, 0.5)));
    surface.polygon({ x: 0, y: 0 }, surface.length(0.5, 9), [1.08, 0, 0.62, 0.36, 0.62, -0.36]);
    surface.stroke(surface.palette.halo, surface.length(0.06, 1));
    surface.fill(surface.palette.ink);
    context.restore();
  },
};
