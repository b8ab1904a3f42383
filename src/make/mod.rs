//! Makes maps: by hand on a sketch, or from a seed. Each puzzle has a folder with its own part.

mod corridors;
pub(crate) mod doors;
mod generate;
mod maze;
pub(crate) mod recipe;
pub(crate) mod rng;
pub(crate) mod sketch;
pub(crate) mod treasure;

use crate::puzzle::Puzzle;
use crate::puzzles::Maze;
use recipe::Generator;
use sketch::{Size, Sketch, SketchRules};

impl Puzzle {
    pub(crate) fn sketch_rules(self) -> &'static SketchRules {
        match self {
            Self::Doors => &doors::sketch::RULES,
            Self::Treasure => &treasure::sketch::RULES,
            Self::Maze => &maze::sketch::RULES,
        }
    }

    pub(crate) fn generator(self) -> &'static Generator {
        match self {
            Self::Doors => &doors::generate::GENERATOR,
            Self::Treasure => &treasure::generate::GENERATOR,
            Self::Maze => &maze::generate::GENERATOR,
        }
    }
}

/// A map with nothing on it but its start and any end.
pub fn blank(puzzle: Puzzle, size: Size) -> Sketch {
    Sketch::blank(puzzle.sketch_rules(), size)
}

impl Maze {
    /// It is `None` if this maze cannot be written with one symbol for each square.
    pub fn sketch(&self) -> Option<Sketch> {
        match self {
            Self::Doors(maze) => Some(doors::sketch::of(maze)),
            Self::Treasure(maze) => Some(treasure::sketch::of(maze)),
            Self::Ordinary(maze) => maze::sketch::of(maze),
        }
    }
}
