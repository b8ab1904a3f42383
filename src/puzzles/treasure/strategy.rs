//! Which search to run: the exercise's, or a variation on it.

use either::Either;

use super::breadth_first::BreadthFirst;
use super::depth_first::DepthFirst;
use super::{Event, Maze};
use crate::diagnostic::{Diagnostic, Place};
use crate::order::Order;

/// The default is the exercise's.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct Strategy {
    pub order: Order,
    pub is_breadth_first: bool,
}

impl Strategy {
    pub fn search(self, maze: Maze) -> impl Iterator<Item = Event> + Send {
        if self.is_breadth_first {
            Either::Left(BreadthFirst::new(maze, self.order))
        } else {
            Either::Right(DepthFirst::new(maze, self.order))
        }
    }

    /// Keeps a variation's result from being handed in as the exercise's.
    pub fn notice(self) -> Option<Diagnostic> {
        (self != Self::default()).then(|| {
            let kind = if self.is_breadth_first { "breadth" } else { "depth" };
            let message = format!(
                "This is not the exercise's result. It is {kind}-first, in the order {}.",
                self.order
            );
            Diagnostic::notice("not-the-exercise", Place::START, message)
                .help("The exercise searches depth-first, in the order DRUL.")
        })
    }
}
