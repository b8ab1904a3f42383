import type { RuleView } from "./rule.ts";

export const border: RuleView = {
  controls: [
    {
      label: "Any way out",
      hint: "Every floor square on the edge is an end.",
      whenAdded: { end: "border" },
      fields: [],
    },
  ],
  endAdvice: "Click to place an end. The edge then no longer counts as one.",
  isOn: ({ goal }) => goal === "border",
};
