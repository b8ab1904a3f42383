//! The puzzles, by name.

use serde::{Deserialize, Serialize};

/// Which puzzle a map is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Puzzle {
    /// Revolving doors: the fewest door turns from `S` to `E`.
    Doors,
    /// Treasure: a depth-first search from `s`.
    Treasure,
    /// An ordinary maze: the fewest moves from the start to an end.
    Maze,
}

impl Puzzle {
    /// In the order in which messages name them.
    pub(crate) const ALL: [Self; 3] = [Self::Doors, Self::Treasure, Self::Maze];
}
