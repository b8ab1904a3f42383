//! Runs one of the searches on a problem.

use std::collections::VecDeque;

use super::a_star::AStar;
use super::breadth_first::BreadthFirst;
use super::depth_first::DepthFirst;
use super::event::{EventOf, Observer};
use super::greedy::Greedy;
use super::tree::Tree;
use super::{Event, Problem, Strategy};

/// A browser optimises a function only between two calls of it, so no call runs more steps than this.
const STEPS_A_CALL: usize = 1000;

/// A search that is under way, or over.
pub(crate) struct Search<P: Problem> {
    problem: P,
    algorithm: Algorithm<P>,
    tree: Tree<P>,
    is_over: bool,
}

enum Algorithm<P: Problem> {
    BreadthFirst(BreadthFirst<P>),
    AStar(AStar<P>),
    Greedy(Greedy<P>),
    DepthFirst(DepthFirst<P>),
}

impl<P: Problem> Search<P> {
    pub fn new(problem: P, strategy: Strategy) -> Self {
        let algorithm = match strategy {
            Strategy::BreadthFirst => Algorithm::BreadthFirst(BreadthFirst::new(&problem)),
            Strategy::AStar => Algorithm::AStar(AStar::new(&problem)),
            Strategy::Greedy => Algorithm::Greedy(Greedy::new(&problem)),
            Strategy::DepthFirst => Algorithm::DepthFirst(DepthFirst::new(&problem)),
        };
        Self { algorithm, tree: Tree::new(&problem), problem, is_over: false }
    }

    /// Searches to the end.
    pub fn finish(&mut self, mut tell: impl Observer<P>) {
        while !self.is_over {
            self.advance(STEPS_A_CALL, &mut tell);
            if let Algorithm::AStar(search) = &mut self.algorithm {
                search.prune(&self.problem);
            }
        }
    }

    /// Searches to the end, and then empties the queue. So every node is seen to leave it, in order.
    pub fn finish_and_drain(&mut self, mut tell: impl Observer<P>) {
        while !self.is_over {
            self.advance(STEPS_A_CALL, &mut tell);
        }
        while let Some(state) = self.pop() {
            tell(Event::Discard(state));
        }
    }

    /// Searches only as far as its events are asked for.
    pub fn into_events(self) -> Events<P> {
        Events { search: self, ready: VecDeque::new() }
    }

    pub fn problem(&self) -> &P {
        &self.problem
    }

    /// How many states it has visited.
    pub fn visited(&self) -> u32 {
        self.tree.visited
    }

    /// The goal at which it has stopped, if it has.
    pub fn goal(&self) -> Option<P::State> {
        self.tree.goal
    }

    /// The actions that lead from the start to that goal.
    pub fn route(&self) -> Option<Vec<P::Action>> {
        Some(self.tree.route_to(&self.problem, self.goal()?))
    }

    fn pop(&mut self) -> Option<P::State> {
        match &mut self.algorithm {
            Algorithm::BreadthFirst(search) => search.queue.pop(),
            Algorithm::AStar(AStar { queue, .. }) | Algorithm::Greedy(Greedy { queue }) => {
                queue.pop().map(|node| node.state)
            }
            Algorithm::DepthFirst(_) => None,
        }
    }

    #[inline(never)]
    fn advance(&mut self, steps: usize, tell: &mut impl Observer<P>) {
        let Self { problem, algorithm, tree, is_over } = self;
        for _ in 0..steps {
            let goes_on = match algorithm {
                Algorithm::BreadthFirst(search) => search.step(problem, tree, tell),
                Algorithm::AStar(search) => search.step(problem, tree, tell),
                Algorithm::Greedy(search) => search.step(problem, tree, tell),
                Algorithm::DepthFirst(search) => search.step(problem, tree, tell),
            };
            if !goes_on {
                *is_over = true;
                return;
            }
        }
    }
}

/// A search as a stream of events. It holds those of one step at a time.
pub(crate) struct Events<P: Problem> {
    pub search: Search<P>,
    ready: VecDeque<EventOf<P>>,
}

impl<P: Problem> Iterator for Events<P> {
    type Item = EventOf<P>;

    fn next(&mut self) -> Option<Self::Item> {
        while self.ready.is_empty() && !self.search.is_over {
            self.search.advance(1, &mut |event| self.ready.push_back(event));
        }
        self.ready.pop_front()
    }
}
