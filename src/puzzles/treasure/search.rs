//! Runs the exercise's search, or a variation on it.

use either::Either;

use super::Maze;
use super::breadth_first::BreadthFirst;
use super::depth_first::DepthFirst;
use crate::diagnostic::{Diagnostic, Place};
use crate::grid::Order;
use crate::search::trace::{Event, VisitTrace};
use crate::search::{Search, Strategy};

pub(crate) const USUAL_STRATEGY: Strategy = Strategy::DepthFirst;

/// The other strategies head for an end, and treasure has none. [`caveat`] refuses them.
fn strategy_of(search: Search) -> Strategy {
    search.strategy.filter(|&asked| asked == Strategy::BreadthFirst).unwrap_or(USUAL_STRATEGY)
}

pub(crate) fn events(maze: Maze, search: Search) -> impl Iterator<Item = Event> + Send {
    if strategy_of(search) == Strategy::BreadthFirst {
        Either::Left(BreadthFirst::new(maze, search.order))
    } else {
        Either::Right(DepthFirst::new(maze, search.order))
    }
}

pub(crate) fn record(Maze { tiles, start }: Maze, search: Search) -> VisitTrace {
    VisitTrace::pack(tiles, start, strategy_of(search), |tiles| {
        events(Maze { tiles, start }, search)
    })
}

/// Keeps a variation's result from being handed in as the exercise's, and refuses one that cannot be.
pub(crate) fn caveat(search: Search) -> Option<Diagnostic> {
    let (strategy, order) = (strategy_of(search), search.order);
    if let Some(asked) = search.strategy.filter(|&asked| asked != strategy) {
        let message = format!("The search {asked} heads for an end, and a treasure map has none.");
        let error = Diagnostic::error("search-not-offered", Place::START, message);
        return Some(error.help("Choose depth-first or breadth-first."));
    }
    (strategy != USUAL_STRATEGY || order != Order::default()).then(|| {
        let message =
            format!("This is not the exercise's result. It is {strategy}, in the order {order}.");
        Diagnostic::notice("not-the-exercise", Place::START, message)
            .help("The exercise searches depth-first, in the order DRUL.")
    })
}
