//! A search that goes square by square, as a stream of events. Whoever made the stream, it is
//! packed in one way, and the page plays it with one film.

mod codes;
mod packed;
#[cfg(test)]
mod tests;

use serde::Serialize;

pub(crate) use codes::VisitCodes;
pub(crate) use packed::VisitTrace;

use crate::grid::{Direction, Square};
use crate::order::Order;

/// Which square a search visits next.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Strategy {
    /// The first open neighbour of the newest square that has one. It keeps a call stack.
    #[default]
    DepthFirst,
    /// The square that has waited longest. It keeps a queue.
    BreadthFirst,
}

impl Strategy {
    /// Every strategy.
    pub const ALL: [Self; 2] = [Self::DepthFirst, Self::BreadthFirst];

    pub(crate) fn name(self) -> &'static str {
        match self {
            Self::DepthFirst => "depth-first",
            Self::BreadthFirst => "breadth-first",
        }
    }
}

/// Which search to run. The default is the treasure exercise's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Search {
    pub strategy: Strategy,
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
