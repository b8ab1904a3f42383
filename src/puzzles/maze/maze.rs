//! An ordinary maze that is known to be valid.

use crate::grid::{Grid, Shape, Sides, Square, Tile};
use crate::puzzles::squares::{Floor, SquareProblem};

/// The symbols that a maze was written with. A maze need not have one for each thing.
#[derive(Clone, Copy, Debug)]
pub(crate) struct WrittenWith {
    pub wall: Option<char>,
    pub floor: Option<char>,
    /// The symbols of the start and the end. They are kept even if a position overrides them.
    pub marks: [Option<char>; 2],
}

#[derive(Clone, Debug)]
pub(crate) struct Maze {
    /// Each end is a goal, and there is at least one.
    pub tiles: Grid<Tile>,
    pub start: Square,
    /// Only a drawing has walls between its squares. Each wall is noted on both of the squares
    /// beside it.
    pub thin_walls: Option<Grid<Sides>>,
    pub symbols: WrittenWith,
}

impl Maze {
    pub fn shape(&self) -> Shape {
        self.tiles.shape()
    }

    pub fn is_end(&self, square: Square) -> bool {
        self.tiles[square] == Tile::Goal
    }

    pub fn floor(&self) -> Floor {
        Floor::new(&self.tiles, self.thin_walls.as_ref())
    }

    pub fn problem(&self) -> SquareProblem {
        SquareProblem::to_the_nearest_goal(self.floor(), self.start)
    }
}
