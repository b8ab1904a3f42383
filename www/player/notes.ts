// What explains a frame, as data. The page, the element and the exported pictures each draw it.

/** A search's code, and what waits in its queue or on its stack. */
export interface Notes {
  /** The lines by their names, in order. */
  code: Record<string, string>;
  /** The name of the line that the frame's sentence is about. */
  line: string;
  waiting: WaitingList;
}

export interface WaitingList {
  title: string;
  /** As in "3 waiting". */
  size: string;
  /** What the columns mean. */
  terms?: string;
  columns: string[];
  /** The index of the column that decides the order. */
  key?: number;
  isStack?: boolean;
  /** True if the first row is the square that the search is on. */
  beginsWithCurrent?: boolean;
  /** True if each row has a remark on a second line. */
  hasRemarks?: boolean;
  count: number;
  row(index: number): { cells: string[]; remark?: string; square?: number };
  /** The first row that has a square, or -1. */
  indexOf?(square: number): number;
}

export interface LegendEntry {
  text: string;
  /** How its sample is drawn. Without one, it is only words. */
  look?: "square" | "ramp" | "line" | "thin-line" | "dashes" | "frame" | "dot" | "cross";
  /** Only a ramp has several. */
  colours?: string[];
}

export function entry(text: string, look: LegendEntry["look"], ...colours: string[]): LegendEntry {
  return { text, look, colours };
}
