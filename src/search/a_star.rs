//! A* visits the state with the least f = g + h, where g is the cost from the start and h is the
//! estimate of the cost to a goal.
//!
//! If the estimate is never too high, the first route is a cheapest one. Of two states with the same
//! f, the one with the lesser h goes first, and then the older. No state is visited twice.

use super::algorithm::Algorithm;
use super::event::Observer;
use super::priority_queue::{Node, PriorityQueue};
use super::table::Table;
use super::tree::Tree;
use super::{Cost, Event, Problem};

pub(crate) struct AStar<P: Problem> {
    queue: PriorityQueue<P::State, P::Cost>,
    /// The cost of the cheapest way that is known to each state. A visit sets it to 0, so that no
    /// later way counts as cheaper. It counts down from the largest cost, so that one comparison also
    /// tells a state that has not been reached.
    best_g: Table<P, P::Cost>,
}

impl<P: Problem> AStar<P> {
    pub fn new(problem: &P) -> Self {
        let state = problem.start();
        let h = problem.estimate(state);
        Self { queue: PriorityQueue::of(Node { state, f: h, h }), best_g: Table::new(problem) }
    }

    /// No route costs less, if the estimate is never too high.
    pub fn least_f(&self) -> P::Cost {
        self.queue.least_f()
    }
}

impl<P: Problem> Algorithm<P> for AStar<P> {
    #[inline(always)]
    fn step(&mut self, problem: &P, tree: &mut Tree<P>, tell: &mut impl Observer<P>) -> bool {
        let Some(Node { state, f, h }) = self.queue.pop() else { return false };
        let g = f - h;
        if P::Cost::MAX - g < self.best_g.get(problem, state) {
            tell(Event::Discard(state));
            return true;
        }
        self.best_g.set(problem, state, P::Cost::MAX);
        if tree.visit(problem, state, tell) {
            return false;
        }
        let arrival = if problem.heeds_arrivals() { tree.arrival_at(problem, state) } else { None };
        for next in problem.moves_after(arrival, state) {
            let g = g + next.cost;
            let is_cheaper = P::Cost::MAX - g > self.best_g.get(problem, next.to);
            if let Some(new) = tree.reach_if(is_cheaper, problem, state, &next, tell) {
                self.best_g.set(problem, new, P::Cost::MAX - g);
                let h = problem.estimate(new);
                self.queue.push(Node { state: new, f: g + h, h });
            }
        }
        true
    }

    fn pop(&mut self) -> Option<P::State> {
        self.queue.pop().map(|node| node.state)
    }

    fn bytes(&self) -> usize {
        self.best_g.bytes()
    }

    /// Drops nodes that cheaper ones have replaced. In an open room those are half of all nodes.
    fn tidy(&mut self, problem: &P) {
        self.queue.prune(|Node { state, f, h }| {
            P::Cost::MAX - (f - h) == self.best_g.get(problem, state)
        });
    }
}
