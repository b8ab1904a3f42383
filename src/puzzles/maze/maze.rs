//! An ordinary maze that is known to be valid.

use crate::grid::{Direction, Grid, Shape, Sides, Square, Tile};
use crate::search::trace::Sight;

/// What a maze was written in, as far as it had a symbol for each thing.
#[derive(Clone, Copy, Debug)]
pub(crate) struct Symbols {
    pub wall: Option<char>,
    pub floor: Option<char>,
    /// Of the start and the end, even where a position overrides them.
    pub marks: [Option<char>; 2],
}

#[derive(Clone, Debug)]
pub(crate) struct Maze {
    /// Each end is a goal, and there is at least one.
    pub tiles: Grid<Tile>,
    pub start: Square,
    /// Only a drawing has walls between its squares. Each is on both squares that it parts.
    pub thin_walls: Option<Grid<Sides>>,
    pub symbols: Symbols,
}

impl Maze {
    pub fn shape(&self) -> Shape {
        self.tiles.shape()
    }

    pub fn is_end(&self, square: Square) -> bool {
        self.tiles[square] == Tile::Goal
    }

    pub fn ends(&self) -> impl Iterator<Item = Square> {
        let squares = (0..).map(Square).zip(self.tiles.values());
        squares.filter(|&(_, &tile)| tile == Tile::Goal).map(|(square, _)| square)
    }

    /// Where a move leads, or what is in its way.
    pub fn step(&self, from: Square, direction: Direction) -> Result<Square, Sight> {
        let to = self.shape().neighbour(from, direction).ok_or(Sight::Outside)?;
        if self.is_parted(from, direction) || self.tiles[to] == Tile::Wall {
            Err(Sight::Wall)
        } else {
            Ok(to)
        }
    }

    /// Whether a thin wall stands on this side of a square.
    pub fn is_parted(&self, square: Square, side: Direction) -> bool {
        self.thin_walls.as_ref().is_some_and(|walls| walls[square].has(side))
    }
}
