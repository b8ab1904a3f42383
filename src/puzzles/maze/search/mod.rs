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
use crate::grid::{Direction, Point, Shape, Square};
use crate::search::trace::Event;
use crate::search::{Search, Strategy};
use explorer::{Explorer, Watcher};

pub(crate) const USUAL_STRATEGY: Strategy = Strategy::BreadthFirst;

pub(crate) struct Searched {
    /// The moves from the start to an end, if there is a way.
    pub route: Option<Vec<Direction>>,
    pub visited: u32,
}

/// Searches, and tells `watch` of each thing that it does.
pub(crate) fn search(maze: &Maze, search: Search, watch: impl FnMut(Event)) -> Searched {
    let mut explorer = Explorer::new(maze, search.order, watch);
    let end = run(&mut explorer, search);
    Searched { route: end.map(|end| explorer.route_to(end)), visited: explorer.visited }
}

/// How many of a search's first visits are these. It stops at the first that differs.
pub(crate) fn visits_in_common(maze: &Maze, search: Search, visits: &[Point]) -> usize {
    let follower = Follower { shape: maze.shape(), visits, in_common: 0, has_parted: false };
    let mut explorer = Explorer::new(maze, search.order, follower);
    run(&mut explorer, search);
    explorer.watch.in_common
}

struct Follower<'a> {
    shape: Shape,
    visits: &'a [Point],
    in_common: usize,
    has_parted: bool,
}

impl Watcher for Follower<'_> {
    fn hear(&mut self, event: Event) {
        if let Event::Enter(square) = event {
            self.has_parted = self.visits.get(self.in_common) != Some(&self.shape.point(square));
            self.in_common += usize::from(!self.has_parted);
        }
    }

    fn has_heard_enough(&self) -> bool {
        self.has_parted
    }
}

/// Gives the square on which the search stops, unless it runs out of squares.
fn run(explorer: &mut Explorer<impl Watcher>, search: Search) -> Option<Square> {
    let maze = explorer.maze;
    match search.strategy.unwrap_or(USUAL_STRATEGY) {
        Strategy::BreadthFirst => breadth_first::search(explorer),
        Strategy::AStar => a_star::search(explorer, &Estimate::new(maze)),
        Strategy::Greedy => greedy::search(explorer, &Estimate::new(maze)),
        Strategy::DepthFirst => depth_first::search(explorer),
    }
}

/// Keeps a long route from being taken for the shortest.
pub(crate) fn caveat(search: Search) -> Option<Diagnostic> {
    let strategy = search.strategy.filter(|strategy| !strategy.finds_a_shortest_route())?;
    let message = format!("A {strategy} search may not find a shortest route.");
    let notice = Diagnostic::notice("not-the-shortest", Place::START, message);
    Some(notice.help("Breadth-first search and A* always do."))
}
