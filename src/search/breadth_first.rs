//! Breadth-first search visits the state that has waited longest.
//!
//! States then come in the order of their number of moves from the start. So the first goal is a
//! nearest one, if all moves cost the same.

use super::Problem;
use super::event::Observer;
use super::queue::Queue;
use super::tree::Tree;

pub(super) struct BreadthFirst<P: Problem> {
    pub queue: Queue<P::State>,
}

impl<P: Problem> BreadthFirst<P> {
    pub fn new(problem: &P) -> Self {
        Self { queue: Queue::of(problem.start()) }
    }

    /// Runs the loop's body once. False if the search is over.
    #[inline(always)]
    pub fn step(&mut self, problem: &P, tree: &mut Tree<P>, tell: &mut impl Observer<P>) -> bool {
        let Some(state) = self.queue.pop() else { return false };
        if tree.visit(problem, state, tell) {
            return false;
        }
        for next in problem.moves(state) {
            if let Some(new) = tree.reach(problem, state, &next, tell) {
                self.queue.push(new);
            }
        }
        true
    }
}
