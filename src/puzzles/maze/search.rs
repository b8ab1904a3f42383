//! Runs the search that is chosen for a maze.

use super::Maze;
use crate::diagnostic::{Diagnostic, Place};
use crate::puzzles::squares::SquareProblem;
use crate::search::{Search, SearchChoice, Strategy};

pub(crate) const USUAL_STRATEGY: Strategy = Strategy::BreadthFirst;

pub(crate) fn strategy_of(choice: SearchChoice) -> Strategy {
    choice.strategy.unwrap_or(USUAL_STRATEGY)
}

/// Searches to the end.
pub(crate) fn search(maze: &Maze, choice: SearchChoice) -> Search<SquareProblem> {
    let mut search = maze.problem().search(strategy_of(choice), choice.order);
    search.finish(|_| {});
    search
}

/// A notice for a search whose route may not be the shortest.
pub(crate) fn caveat(choice: SearchChoice) -> Option<Diagnostic> {
    let strategy = choice.strategy.filter(|strategy| !strategy.finds_a_shortest_route())?;
    let message = format!("A {strategy} search may not find a shortest route.");
    let notice = Diagnostic::notice("not-the-shortest", Place::START, message);
    Some(notice.help("Breadth-first search and A* always do."))
}
