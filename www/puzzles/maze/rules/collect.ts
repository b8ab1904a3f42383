import { counted, numeral } from "../../../base/words.ts";
import { MOST_DISTANT_GOALS } from "../../../visits/draw-floor.ts";
import { hasFlag, type RuleView } from "./rule.ts";

/** A state names the ends that it has visited, up to this many. */
const MOST_NAMED = 6;

export const collect: RuleView = {
  controls: [
    {
      label: "Visit every end",
      hint: "The route has to visit all of them, in any order.",
      whenAdded: { collect: true },
      fields: [],
    },
  ],
  endAdvice: "Click to add an end.",
  isOn: ({ rules, goals }) => rules.collect === true && goals.length > 0,
  state(trace, memory) {
    const { length } = trace.goals;
    const visited = [...trace.goals.keys()].filter((end) => hasFlag(trace, memory, "collect", end));
    if (visited.length === 0) return "no end visited";
    if (visited.length > MOST_NAMED)
      return `${numeral(visited.length)} of ${counted(length, "end")} visited`;
    return `after end${visited.length > 1 ? "s" : ""} ${visited.map((end) => end + 1).join(", ")}`;
  },
  // Each end gets its number, and is only an outline once it has been visited.
  drawThings(surface, { trace, memory }) {
    const { palette } = surface;
    const half = surface.length(0.3, surface.isThumbnail ? 2 : 6.5);
    for (const [end, square] of trace.goals.subarray(0, MOST_DISTANT_GOALS).entries()) {
      const spot = surface.spotOf(square);
      surface.box(spot, 0.35 * half, half);
      if (memory && hasFlag(trace, memory, "collect", end)) {
        surface.fill(palette.floor);
        surface.stroke(palette.end, 0.14 * half);
        surface.label(end + 1, spot, half, palette.end);
      } else {
        surface.fill(palette.end);
        surface.label(end + 1, spot, half, palette.onMark);
      }
    }
  },
};
