//! One folder a puzzle.

pub(crate) mod doors;
mod reading;
pub(crate) mod treasure;

pub(crate) use reading::{Reading, find_maps, read_map};

use crate::budget::Budget;
use crate::verdict::{CheckError, Verdict};

/// A maze of any puzzle.
pub(crate) enum Maze {
    Doors(doors::Maze),
    Treasure(treasure::Maze),
}

impl Maze {
    pub fn judge(&self, answer: &str, budget: &Budget) -> Result<Verdict, CheckError> {
        let answer = answer.trim_start_matches('\u{feff}');
        match self {
            Self::Doors(maze) => doors::check::judge(maze, answer, budget),
            Self::Treasure(maze) => Ok(treasure::check::judge(maze, answer)),
        }
    }
}
