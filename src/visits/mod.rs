//! A search that goes square by square, as a stream of events. Whoever made the stream, it is
//! packed in one way, and the page plays it with one film.

mod calls;
mod codes;
mod log;
mod packed;
mod parting;
mod retrace;
#[cfg(test)]
mod tests;

use std::fmt;

use serde::{Deserialize, Serialize};

pub(crate) use codes::VisitCodes;
pub(crate) use log::Log;
pub(crate) use packed::{Packer, VisitTrace};
pub(crate) use parting::{Parting, RightSearch};

use crate::grid::{Direction, Square};
use crate::order::Order;

/// Which square a search visits next. It displays as its name in `--search`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Strategy {
    /// The square that has waited longest. It keeps a queue.
    BreadthFirst,
    /// The square on the shortest route that may yet be, by Manhattan distance. Only for mazes.
    AStar,
    /// The square nearest to an end, by Manhattan distance. Only for mazes.
    Greedy,
    /// The first open neighbour of the newest square that has one. It keeps a call stack.
    DepthFirst,
}

impl Strategy {
    pub(crate) const ALL: [Self; 4] =
        [Self::BreadthFirst, Self::AStar, Self::Greedy, Self::DepthFirst];

    pub(crate) fn finds_a_shortest_route(self) -> bool {
        matches!(self, Self::BreadthFirst | Self::AStar)
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::BreadthFirst => "breadth-first",
            Self::AStar => "a-star",
            Self::Greedy => "greedy",
            Self::DepthFirst => "depth-first",
        })
    }
}

/// Which search to run.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Search {
    /// Each puzzle has its usual one.
    pub strategy: Option<Strategy>,
    pub order: Order,
}

/// What a square holds.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Tile {
    Floor,
    Wall,
    /// Floor with something on it that the search is after.
    Goal,
}

/// What a neighbour turns out to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[serde(rename_all = "lowercase")]
pub(crate) enum Sight {
    Outside,
    Wall,
    Seen,
    Open,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    /// It may be any square of the maze: far away, visited before, or a wall.
    Enter(Square),
    /// Reports the goal on the square that has just been entered.
    Find(Square),
    /// Tests a square's neighbour.
    Look(Square, Direction, Sight),
    /// Is done with a square, and goes back to another.
    Back { from: Square, to: Square },
}

/// Hears of each event.
pub(crate) type Watch<'a> = &'a mut dyn FnMut(Event);
