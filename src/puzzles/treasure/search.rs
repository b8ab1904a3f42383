//! Runs the exercise's search, or a variation on it.

use either::Either;

use super::Maze;
use super::breadth_first::BreadthFirst;
use super::depth_first::DepthFirst;
use crate::diagnostic::{Diagnostic, Place};
use crate::visits::{Event, Search, Strategy, VisitTrace};

pub(crate) fn events(maze: Maze, search: Search) -> impl Iterator<Item = Event> + Send {
    match search.strategy {
        Strategy::DepthFirst => Either::Left(DepthFirst::new(maze, search.order)),
        Strategy::BreadthFirst => Either::Right(BreadthFirst::new(maze, search.order)),
    }
}

pub(crate) fn record(Maze { tiles, start }: Maze, search: Search) -> VisitTrace {
    VisitTrace::pack(tiles, start, search.strategy, |tiles| events(Maze { tiles, start }, search))
}

/// Keeps a variation's result from being handed in as the exercise's.
pub(crate) fn caveat(search: Search) -> Option<Diagnostic> {
    (search != Search::default()).then(|| {
        let Search { strategy, order } = search;
        let message = format!(
            "This is not the exercise's result. It is {}, in the order {order}.",
            strategy.name()
        );
        Diagnostic::notice("not-the-exercise", Place::START, message)
            .help("The exercise searches depth-first, in the order DRUL.")
    })
}
