//! The Manhattan distance to the nearest end: the moves that it would take if there were no walls.

use super::Maze;
use crate::grid::{Direction, Grid, Shape, Square};

pub(crate) enum Estimate {
    OneEnd(Shape, Square),
    /// A maze may have millions of ends, too many to ask for each square.
    Table(Grid<u16>),
}

impl Estimate {
    pub fn new(maze: &Maze) -> Self {
        let mut ends = maze.ends();
        match (ends.next(), ends.next()) {
            (Some(end), None) => Self::OneEnd(maze.shape(), end),
            _ => Self::Table(distances(maze)),
        }
    }

    #[inline]
    pub fn of(&self, square: Square) -> u32 {
        match self {
            Self::OneEnd(shape, end) => shape.distance(square, *end),
            Self::Table(distances) => distances[square].into(),
        }
    }
}

/// One sweep carries the distances down and right, and one back carries them up and left.
fn distances(maze: &Maze) -> Grid<u16> {
    let shape = maze.shape();
    let mut distances = Grid::filled(shape, u16::MAX);
    maze.ends().for_each(|end| distances[end] = 0);
    let mut take_from = |sides: [Direction; 2], square| {
        for beside in sides.into_iter().filter_map(|side| shape.neighbour(square, side)) {
            distances[square] = distances[square].min(distances[beside].saturating_add(1));
        }
    };
    let squares = (0..shape.area() as u32).map(Square);
    squares.clone().for_each(|square| take_from([Direction::Up, Direction::Left], square));
    squares.rev().for_each(|square| take_from([Direction::Down, Direction::Right], square));
    distances
}
