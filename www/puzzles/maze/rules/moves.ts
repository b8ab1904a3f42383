import type { Moves } from "#core";
import type { RuleView } from "./rule.ts";

const WORDS: Record<Moves, string> = {
  four: "four moves",
  eight: "eight moves",
  octile: "diagonals cost √2",
  slide: "sliding",
};

export const moves: RuleView = {
  controls: [
    {
      label: "Moves",
      hint: "Eight adds diagonal moves. Octile does too, and each costs √2. A slide goes on until it is blocked.",
      fields: [
        {
          setting: "moves",
          label: "Moves",
          choices: [
            ["four", "Four"],
            ["eight", "Eight"],
            ["octile", "Octile"],
            ["slide", "Slide"],
          ],
        },
      ],
    },
  ],
  isOn: ({ codes }) => codes !== null,
  question: ({ rules }) => WORDS[rules.moves ?? "four"],
};
