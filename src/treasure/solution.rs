//! What the search found, and the exercise's wording for it.

use std::fmt;

use serde::Serialize;

use super::{Event, Maze, Strategy};
use crate::grid::Position;

/// The result of a treasure map. It displays as the exercise's exact lines.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct TreasureSolution {
    /// Where the search starts.
    pub start: Position,
    /// The treasures within reach, in the order in which they are found.
    pub treasures: Vec<Position>,
}

pub(crate) fn solve(maze: Maze, strategy: Strategy) -> TreasureSolution {
    let shape = maze.tiles.shape();
    let start = shape.position(maze.start);
    let treasures = strategy.search(maze).filter_map(|event| match event {
        Event::Find(square) => Some(shape.position(square)),
        _ => None,
    });
    TreasureSolution { start, treasures: treasures.collect() }
}

impl fmt::Display for TreasureSolution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", OutputLine::Start(self.start))?;
        for &treasure in &self.treasures {
            writeln!(f, "{}", OutputLine::Treasure(treasure))?;
        }
        write!(f, "{}", OutputLine::Total(self.treasures.len()))
    }
}

/// One line of `output.txt`.
pub(crate) enum OutputLine {
    Start(Position),
    Treasure(Position),
    Total(usize),
}

impl fmt::Display for OutputLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Start(Position { row, column }) => {
                write!(f, "Start at location row: {row}, column: {column}")
            }
            Self::Treasure(Position { row, column }) => {
                write!(f, "Treasure at location row: {row}, column: {column}")
            }
            Self::Total(count) => write!(f, "{count} Treasure(s) found in all."),
        }
    }
}
