//! One folder a puzzle.

pub(crate) mod doors;
mod reading;
pub(crate) mod treasure;

pub(crate) use reading::{Reading, find_maps, read_map};

use crate::budget::Budget;
use crate::puzzle::Puzzle;
use crate::recipe::Generator;
use crate::sketch::{Size, Sketch, SketchRules};
use crate::verdict::{CheckError, Verdict};

/// A maze of any puzzle.
pub(crate) enum Maze {
    Doors(doors::Maze),
    Treasure(treasure::Maze),
}

impl Puzzle {
    pub(crate) fn sketch_rules(self) -> &'static SketchRules {
        match self {
            Self::Doors => &doors::sketch::RULES,
            Self::Treasure => &treasure::sketch::RULES,
        }
    }

    pub(crate) fn generator(self) -> &'static Generator {
        match self {
            Self::Doors => &doors::generate::GENERATOR,
            Self::Treasure => &treasure::generate::GENERATOR,
        }
    }
}

/// A map with nothing on it but its start and any end.
pub fn blank(puzzle: Puzzle, size: Size) -> Sketch {
    Sketch::blank(puzzle.sketch_rules(), size)
}

impl Maze {
    pub fn sketch(&self) -> Sketch {
        match self {
            Self::Doors(maze) => doors::sketch::of(maze),
            Self::Treasure(maze) => treasure::sketch::of(maze),
        }
    }

    pub fn judge(&self, answer: &str, budget: &Budget) -> Result<Verdict, CheckError> {
        let answer = answer.trim_start_matches('\u{feff}');
        match self {
            Self::Doors(maze) => doors::check::judge(maze, answer, budget),
            Self::Treasure(maze) => Ok(treasure::check::judge(maze, answer)),
        }
    }
}
