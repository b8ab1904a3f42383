// Small maps that several tests use.

export const A = "#######\n#A...B#\n#######\n";
export const A_SIZE = { rows: 3, columns: 7 };
export const B = "#####\n#A#B#\n#...#\n#####\n";
export const B_SIZE = { rows: 4, columns: 5 };
/** It has no route, until 0 is made the wall. */
export const DIGITS = "101111\n101010\n101011\n111011\n";
/** The end is two moves to the right, and six moves the other way round. */
export const RING = "#####\n#A.B#\n#.#.#\n#...#\n#####\n";
