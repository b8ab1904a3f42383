//! A treasure maze that is known to be valid.

use crate::grid::{Grid, Square};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Tile {
    Floor,
    Wall,
    Treasure,
}

#[derive(Clone, Debug)]
pub(crate) struct Maze {
    pub tiles: Grid<Tile>,
    pub start: Square,
}
