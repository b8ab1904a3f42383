//! A search that goes square by square, as a stream of events. Whoever made the stream, it is
//! packed in one way, and the page plays it with one film.

mod codes;
mod packed;
#[cfg(test)]
mod tests;

use serde::Serialize;

pub(crate) use codes::VisitCodes;
pub(crate) use packed::{Packer, VisitTrace};

use crate::grid::{Direction, Square};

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
