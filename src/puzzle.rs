//! The two puzzles, by name.

use serde::{Deserialize, Serialize};

/// Which puzzle a map is.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Puzzle {
    /// Revolving doors: the fewest door turns from `S` to `E`.
    Doors,
    /// Treasure: a depth-first search from `s`.
    Treasure,
}
