/** What `<maze-trace>` reads, and Share writes: the options of a link. */
export const ATTRIBUTES = [
  "autoplay",
  "loop",
  "hide-answer",
  "fine",
  "diagram",
  "breadth-first",
  "order",
  "speed",
  "position",
  "puzzle",
  "index",
  "search",
  "compare",
  "wall",
  "start",
  "end",
] as const;

export type Attribute = (typeof ATTRIBUTES)[number];
