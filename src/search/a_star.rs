//! A* visits the state with the least f = g + h, where g is the cost from the start and h is the
//! estimate of the cost to a goal.
//!
//! If the estimate is never too high, the first route is a cheapest one. Of two states with the same
//! f, the one with the lesser h goes first, and then the older.

use super::event::Observer;
use super::priority_queue::{Node, PriorityQueue};
use super::table::Table;
use super::tree::Tree;
use super::{Cost, Event, Problem};

pub(super) struct AStar<P: Problem> {
    pub queue: PriorityQueue<P::State>,
    /// The cost of the cheapest way that is known to each state.
    best_g: Table<P, Cost>,
}

impl<P: Problem> AStar<P> {
    pub fn new(problem: &P) -> Self {
        let state = problem.start();
        let h = problem.estimate(state);
        Self { queue: PriorityQueue::of(Node { state, f: h, h }), best_g: Table::new(problem) }
    }

    /// Runs the loop's body once. False if the search is over.
    #[inline(always)]
    pub fn step(&mut self, problem: &P, tree: &mut Tree<P>, tell: &mut impl Observer<P>) -> bool {
        let Some(Node { state, f, h }) = self.queue.pop() else { return false };
        let g = f - h;
        if g > self.best_g.get(problem, state) {
            tell(Event::Discard(state));
            return true;
        }
        if tree.visit(problem, state, tell) {
            return false;
        }
        for next in problem.moves(state) {
            let g = g + next.cost;
            let is_cheaper = |known| g < self.best_g.get(problem, known);
            if let Some(new) = tree.reach_or_improve(problem, state, &next, is_cheaper, tell) {
                self.best_g.set(problem, new, g);
                let h = problem.estimate(new);
                self.queue.push(Node { state: new, f: g + h, h });
            }
        }
        true
    }

    /// Drops nodes that cheaper ones have replaced. In an open room those are half of all nodes.
    pub fn prune(&mut self, problem: &P) {
        self.queue.prune(|Node { state, f, h }| f - h == self.best_g.get(problem, state));
    }
}
