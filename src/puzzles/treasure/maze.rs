//! A treasure maze that is known to be valid.

use crate::grid::{Grid, Square, Tile};
use crate::puzzles::squares::{Floor, SquareProblem};

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Maze {
    pub tiles: Grid<Tile>,
    pub start: Square,
}

impl Maze {
    pub fn problem(&self) -> SquareProblem {
        SquareProblem::to_every_goal(Floor::new(&self.tiles, None), self.start)
    }
}
