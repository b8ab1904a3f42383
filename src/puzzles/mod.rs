//! Each puzzle has a folder. This file and [`read`] pass each job to the right puzzle, so a new
//! puzzle has to be added to their matches.

pub(crate) mod doors;
pub(crate) mod game;
pub(crate) mod maze;
mod read;
pub(crate) mod squares;
pub(crate) mod treasure;

use serde::Serialize;

use game::{Game, Route};
pub(crate) use read::{FoundMaps, Kind, Reading, read_strictly};

use crate::budget::{Budget, GaveUp};
use crate::diagnostic::Diagnostic;
use crate::grid::{Shape, Square};
use crate::puzzle::Puzzle;
use crate::search::trace::SearchTrace;
use crate::search::{SearchChoice, Strategy};
use doors::DoorTrace;
use maze::MazeTrace;

/// A maze of any puzzle.
#[derive(Clone)]
pub(crate) enum Maze {
    Doors(doors::Maze),
    Treasure(treasure::Maze),
    Ordinary(maze::Maze),
}

/// A search of any puzzle, packed for the page.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(untagged)]
pub(crate) enum Trace {
    Doors(Box<DoorTrace>),
    Visits(Box<SearchTrace>),
    Maze(Box<MazeTrace>),
}

impl Puzzle {
    /// The search that is run unless another is chosen, if there is a choice. A maze's rules may change it.
    pub(crate) fn usual_strategy(self) -> Option<Strategy> {
        match self {
            Self::Doors => None,
            Self::Treasure => Some(treasure::USUAL_STRATEGY),
            Self::Maze => Some(Strategy::BreadthFirst),
        }
    }
}

impl Maze {
    pub fn shape(&self) -> Shape {
        match self {
            Self::Doors(maze) => maze.shape(),
            Self::Treasure(maze) => maze.tiles.shape(),
            Self::Ordinary(maze) => maze.shape(),
        }
    }

    /// True if both have the same squares and the same ends, in whatever symbols.
    pub fn is_same_as(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Doors(one), Self::Doors(other)) => one == other,
            (Self::Treasure(one), Self::Treasure(other)) => one == other,
            (Self::Ordinary(one), Self::Ordinary(other)) => one.is_same_as(other),
            _ => false,
        }
    }

    /// A notice about the result of this search, or an error if the search cannot be run on this
    /// maze.
    pub fn caveat(&self, search: SearchChoice) -> Option<Diagnostic> {
        match self {
            Self::Doors(_) => None,
            Self::Treasure(_) => treasure::caveat(search),
            Self::Ordinary(maze) => maze::caveat(maze, search),
        }
    }

    /// The answer as one number, and the search that finds it.
    pub fn record(self, search: SearchChoice, budget: &Budget) -> (Result<f64, GaveUp>, Trace) {
        match self {
            Self::Doors(maze) => {
                let trace = doors::trace::record(maze, budget);
                (
                    trace.route.solution().map(|best| best.turns.into()),
                    Trace::Doors(Box::new(trace.into())),
                )
            }
            Self::Treasure(maze) => {
                let trace = treasure::record(maze, search);
                (Ok(trace.found.into()), Trace::Visits(Box::new(trace)))
            }
            Self::Ordinary(maze) => {
                let (cost, trace) = maze::record(maze, search, budget);
                (cost, Trace::Maze(Box::new(trace)))
            }
        }
    }

    /// The way that the recorded search finds to a square, where its trace does not hold that.
    pub fn way_to(&self, square: Square, budget: &Budget) -> Option<Route> {
        match self {
            Self::Doors(maze) => doors::trace::way_to(maze, square, budget),
            Self::Treasure(_) | Self::Ordinary(_) => None,
        }
    }

    pub fn into_game(self) -> Option<Box<dyn Game>> {
        match self {
            Self::Doors(maze) => Some(Box::new(maze)),
            Self::Treasure(_) => None,
            Self::Ordinary(maze) => Some(Box::new(maze::MazeGame::new(maze))),
        }
    }
}
