//! What the search found, and the exercise's wording for it.

use std::fmt;

use serde::Serialize;

use super::{Maze, strategy_of};
use crate::grid::Position;
use crate::search::{Event, SearchChoice};

/// The result of a treasure map. It displays as the exercise's exact lines.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct TreasureSolution {
    /// Where the search starts.
    pub start: Position,
    /// The treasures within reach, in the order in which they are found.
    pub treasures: Vec<Position>,
}

pub(crate) fn solve(maze: &Maze, choice: SearchChoice) -> TreasureSolution {
    let shape = maze.tiles.shape();
    let mut treasures = Vec::new();
    maze.problem().search(strategy_of(choice), choice.order).finish(|event| {
        if let Event::Find(square) = event {
            treasures.push(shape.position(square));
        }
    });
    TreasureSolution { start: shape.position(maze.start), treasures }
}

impl fmt::Display for TreasureSolution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        writeln!(f, "{}", OutputLine::Start(self.start))?;
        for &treasure in &self.treasures {
            OutputLine::Treasure(treasure).fmt(f)?;
            f.write_str("\n")?;
        }
        write!(f, "{}", OutputLine::Total(self.treasures.len()))
    }
}

/// One line of `output.txt`.
pub enum OutputLine {
    /// The first line.
    Start(Position),
    /// One for each treasure.
    Treasure(Position),
    /// The last line.
    Total(usize),
}

impl fmt::Display for OutputLine {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        let (what, Position { row, column }) = match *self {
            Self::Start(at) => ("Start at location row: ", at),
            Self::Treasure(at) => ("Treasure at location row: ", at),
            Self::Total(count) => return write!(f, "{count} Treasure(s) found in all."),
        };
        // With millions of lines, `write!` would take longer than the search.
        let mut rows = itoa::Buffer::new();
        let mut columns = itoa::Buffer::new();
        [what, rows.format(row), ", column: ", columns.format(column)]
            .into_iter()
            .try_for_each(|part| f.write_str(part))
    }
}
