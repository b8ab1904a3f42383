//! What a program is asked to do: a puzzle, and for a maze the symbols and the rules.

use std::fmt::Write as _;

use crate::alternative::Flag;
use crate::diagnostic::Error;
use crate::puzzle::Puzzle;
use crate::puzzles::{self, FoundMaps, Maze, read_strictly};
use crate::search::SearchChoice;
use crate::settings::{Options, Settings};

/// What a program is asked to do on each map.
#[derive(Clone)]
pub struct Task {
    pub(crate) puzzle: Puzzle,
    /// How each maze is read. They leave nothing to guess.
    pub(crate) settings: Settings,
}

impl From<Puzzle> for Task {
    fn from(puzzle: Puzzle) -> Self {
        Self { puzzle, settings: Settings { puzzle: Some(puzzle), ..Settings::default() } }
    }
}

impl Task {
    pub(crate) fn read(&self, map: &str) -> Result<Maze, Error> {
        if self.puzzle != Puzzle::Maze {
            return read_strictly(map, Some(self.puzzle));
        }
        FoundMaps::new(map.into(), &self.settings, false)?.read(0, &self.settings).maze
    }

    /// What a right program gives for one of the maps.
    pub fn right_answer(&self, map: &str) -> String {
        let options = Options::default();
        let budget = options.budget();
        let solved = match self.read(map) {
            Ok(Maze::Doors(maze)) => puzzles::doors::solve(&maze, &budget).map(|it| it.to_string()),
            Ok(Maze::Treasure(maze)) => {
                Ok(puzzles::treasure::solve(&maze, SearchChoice::default()).to_string())
            }
            Ok(Maze::Ordinary(maze)) => {
                puzzles::maze::solve(&maze, SearchChoice::default(), &budget)
                    .map(|it| it.to_string())
            }
            Err(_) => Ok(String::new()),
        };
        solved.unwrap_or_else(|gave_up| gave_up.to_string())
    }

    /// The command's arguments with which `solve` reads a maze as the program has to.
    pub fn flags(&self) -> Vec<String> {
        let flags = self.settings.reading_flags().into_iter().filter(|(name, _)| *name != "puzzle");
        let words = |(name, value): Flag| [format!("--{name}"), value];
        flags.flat_map(words).filter(|word| !word.is_empty()).collect()
    }

    /// The lines by which a report names this task.
    pub(crate) fn in_a_report(&self) -> String {
        let mut lines = String::new();
        for (name, value) in self.settings.reading_flags() {
            _ = match name {
                "puzzle" => writeln!(lines, "puzzle {value}"),
                _ => writeln!(lines, "setting {name} \"{value}\""),
            };
        }
        lines
    }
}
