//! The mistakes that a search for treasure and a search of a maze may both make.

use super::Cause;
use crate::grid::{Direction, Sides};

pub(super) const BOUNDS: Cause = Cause {
    name: "bounds",
    mistake: "Its bounds are wrong.",
    remedy: "A row runs from 1 to the number of rows, both included, and a column to the number of columns.",
};

pub(super) const READS_OUTSIDE: Cause = Cause {
    name: "reads-outside",
    mistake: "It reads the map outside its bounds.",
    remedy: "Test all four bounds first, joined by && or and. Only then look at the map.",
};

pub(super) const MISSING_DIRECTION: Cause = Cause {
    name: "missing-direction",
    mistake: "It tries only three directions.",
    remedy: "Try all four: down, right, up, left.",
};

pub(super) const NEVER_MARKS: Cause = Cause {
    name: "never-marks",
    mistake: "It never marks a square, so it goes back and forth without end.",
    remedy: "Mark each square that you enter, and enter no square that has a mark.",
};

pub(super) const STOPS_AT_BLOCKED: Cause = Cause {
    name: "stops-at-blocked",
    mistake: "It leaves the loop at the first neighbour that is blocked.",
    remedy: "Go on to the next neighbour: use continue, and not break or return.",
};

pub(super) const BORDERS: [(Direction, &str); 4] = [
    (Direction::Up, "the first row"),
    (Direction::Down, "the last row"),
    (Direction::Left, "the first column"),
    (Direction::Right, "the last column"),
];

pub(super) fn borders(sides: Sides) -> String {
    let names = BORDERS.iter().filter(|(side, _)| sides.has(*side)).map(|&(_, name)| name);
    names.collect::<Vec<_>>().join(" or ")
}
