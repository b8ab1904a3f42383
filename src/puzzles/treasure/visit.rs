//! The visit of one square, which is the same in every search.

use super::Maze;
use crate::grid::{Direction, Grid, Square, Tile};
use crate::search::trace::Sight;

/// The line that the visit of a square runs next.
#[derive(Clone, Copy)]
pub(super) enum Line {
    Enter,
    Report,
    /// Tries the direction with this index in the order.
    Try(u8),
}

impl Maze {
    #[inline]
    pub(super) fn look(&self, square: Square, direction: Direction, marked: &Grid<bool>) -> Sight {
        match self.tiles.shape().neighbour(square, direction) {
            None => Sight::Outside,
            Some(neighbour) if self.tiles[neighbour] == Tile::Wall => Sight::Wall,
            Some(neighbour) if marked[neighbour] => Sight::Seen,
            Some(_) => Sight::Open,
        }
    }

    pub(super) fn line_after_entering(&self, square: Square) -> Line {
        if self.tiles[square] == Tile::Goal { Line::Report } else { Line::Try(0) }
    }
}
