//! Four searches, one a file. They differ in which square they visit next, and each stops at an end.

mod a_star;
mod breadth_first;
mod depth_first;
mod estimate;
mod explorer;
mod greedy;

pub(super) use estimate::Estimate;

use super::Maze;
use crate::diagnostic::{Diagnostic, Place};
use crate::grid::Direction;
use crate::visits::{Event, Search, Strategy};
use explorer::Explorer;

pub(crate) const USUAL_STRATEGY: Strategy = Strategy::BreadthFirst;

pub(crate) struct Searched {
    /// The moves from the start to an end, if there is a way.
    pub route: Option<Vec<Direction>>,
    pub visited: u32,
}

/// Searches, and tells `watch` of each thing that it does.
pub(crate) fn search(maze: &Maze, search: Search, watch: impl FnMut(Event)) -> Searched {
    let mut explorer = Explorer::new(maze, search.order, watch);
    let end = match search.strategy.unwrap_or(USUAL_STRATEGY) {
        Strategy::BreadthFirst => breadth_first::search(&mut explorer),
        Strategy::AStar => a_star::search(&mut explorer, &Estimate::new(maze)),
        Strategy::Greedy => greedy::search(&mut explorer, &Estimate::new(maze)),
        Strategy::DepthFirst => depth_first::search(&mut explorer),
    };
    Searched { route: end.map(|end| explorer.route_to(end)), visited: explorer.visited }
}

/// Keeps a long route from being taken for the shortest.
pub(crate) fn caveat(search: Search) -> Option<Diagnostic> {
    match search.strategy? {
        Strategy::BreadthFirst | Strategy::AStar => None,
        strategy @ (Strategy::Greedy | Strategy::DepthFirst) => {
            let message = format!("A {strategy} search may not find a shortest route.");
            let notice = Diagnostic::notice("not-the-shortest", Place::START, message);
            Some(notice.help("Breadth-first search and A* always do."))
        }
    }
}
