import { SETTING_NAMES } from "../core/named-settings.ts";

/** What `<maze-trace>` reads, and Share writes: the options of a link. */
export const ATTRIBUTES = [
  "autoplay",
  "loop",
  "hide-answer",
  "lesson",
  "hide-legend",
  "fine",
  "diagram",
  "breadth-first",
  "order",
  "speed",
  "position",
  "index",
  "compare",
  ...SETTING_NAMES,
] as const;

export type Attribute = (typeof ATTRIBUTES)[number];
