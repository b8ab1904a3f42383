//! The two puzzles, by name.

use serde::Serialize;

/// Which puzzle a map is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Puzzle {
    /// Revolving doors: the fewest door turns from `S` to `E`.
    Doors,
    /// Treasure: a depth-first search from `s`.
    Treasure,
}

#[cfg(feature = "wasm")]
impl Puzzle {
    pub(crate) fn named(name: &str) -> Option<Self> {
        [("doors", Self::Doors), ("treasure", Self::Treasure)]
            .into_iter()
            .find_map(|(own, puzzle)| (own == name).then_some(puzzle))
    }
}
