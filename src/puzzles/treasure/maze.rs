//! A treasure maze that is known to be valid.

use crate::grid::{Grid, Square, Tile};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Maze {
    pub tiles: Grid<Tile>,
    pub start: Square,
}
