//! The known mistakes of a treasure search, and what to do about each.

use crate::judging::Cause;

pub(super) const ZERO_BASED: Cause = Cause {
    name: "zero-based",
    mistake: "It counts rows and columns from 0.",
    remedy: "Add 1 to both when you print them.",
};

pub(super) const SWAPPED: Cause = Cause {
    name: "swapped",
    mistake: "It exchanges row and column.",
    remedy: "The row is the line, and comes first.",
};

pub(super) const ORDER: Cause = Cause {
    name: "order",
    mistake: "It tries the neighbours in another order.",
    remedy: "Try down, right, up, left.",
};

pub(super) const BREADTH_FIRST: Cause = Cause {
    name: "breadth-first",
    mistake: "It searches breadth-first, with a queue.",
    remedy: "Follow each neighbour to its end before you try the next: recurse.",
};

pub(super) const MARKS_ON_PUSH: Cause = Cause {
    name: "marks-on-push",
    mistake: "It keeps a stack, and marks squares as it pushes them.",
    remedy: "Recurse, or mark a square only when you take it off the stack.",
};

pub(super) const UNREACHABLE: Cause = Cause {
    name: "unreachable",
    mistake: "It reports treasures that are out of reach.",
    remedy: "Report and count a treasure only when the search enters its square.",
};

pub(super) const STOPS_AT_TREASURE: Cause = Cause {
    name: "stops-at-treasure",
    mistake: "It does not search on from a treasure.",
    remedy: "A treasure is floor: report it, mark it, and try its neighbours.",
};

pub(super) const FORGETS_MARKS: Cause = Cause {
    name: "forgets-marks",
    mistake: "It loses its marks on return, so treasures repeat.",
    remedy: "Keep one map for the whole search. In MATLAB, write [map, count] = dfs(map, …).",
};

pub(super) const FORMAT: Cause = Cause {
    name: "format",
    mistake: "The squares are right, and the wording is not.",
    remedy: "Print the exercise's lines letter for letter.",
};
