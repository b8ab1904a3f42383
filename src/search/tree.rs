//! The search tree: the way by which each state was reached. All searches build it alike, and it
//! tells the observer what they do.

use super::event::Observer;
use super::table::Table;
use super::{Event, Move, MoveOf, Problem};

#[derive(Clone, Copy)]
enum ReachedBy<Action> {
    Unknown,
    Start,
    /// This is the last action on the way.
    Action(Action),
}

#[expect(clippy::derivable_impls, reason = "the derived one would need a default action")]
impl<Action> Default for ReachedBy<Action> {
    fn default() -> Self {
        Self::Unknown
    }
}

pub(crate) struct Tree<P: Problem> {
    reached_by: Table<P, ReachedBy<P::Action>>,
    /// How many states have been visited.
    pub visited: u32,
    /// The goal at which the search has stopped.
    pub goal: Option<P::State>,
}

impl<P: Problem> Tree<P> {
    pub fn new(problem: &P) -> Self {
        let mut reached_by = Table::new(problem);
        reached_by.set(problem, problem.start(), ReachedBy::Start);
        Self { reached_by, visited: 0, goal: None }
    }

    /// Adds a state from which the search sets out, beside the start.
    pub fn add_root(&mut self, problem: &P, state: P::State) {
        self.reached_by.set(problem, state, ReachedBy::Start);
    }

    pub fn has_reached(&self, problem: &P, state: P::State) -> bool {
        !matches!(self.reached_by.get(problem, state), ReachedBy::Unknown)
    }

    /// The last action on the way to a state, unless that is a root.
    #[inline(always)]
    pub fn arrival_at(&self, problem: &P, state: P::State) -> Option<P::Action> {
        match self.reached_by.get(problem, state) {
            ReachedBy::Action(action) => Some(action),
            ReachedBy::Start | ReachedBy::Unknown => None,
        }
    }

    pub fn bytes(&self) -> usize {
        self.reached_by.bytes()
    }

    /// Visits a state. True if it is the goal at which the search stops.
    #[inline(always)]
    pub fn visit(&mut self, problem: &P, state: P::State, tell: &mut impl Observer<P>) -> bool {
        self.visited += 1;
        tell(Event::Enter(state));
        if !problem.is_goal(state) {
            return false;
        }
        tell(Event::Find(state));
        self.goal = (!problem.wants_every_goal()).then_some(state);
        self.goal.is_some()
    }

    /// Tries a move, and gives the state that it leads to if that one is new.
    #[inline(always)]
    pub fn reach(
        &mut self,
        problem: &P,
        from: P::State,
        next: &MoveOf<P>,
        tell: &mut impl Observer<P>,
    ) -> Option<P::State> {
        self.reach_or_improve(problem, from, next, |_| false, tell)
    }

    /// Does the same, but also takes a state that is known if this way to it `is_cheaper`.
    #[inline(always)]
    pub fn reach_or_improve(
        &mut self,
        problem: &P,
        from: P::State,
        next: &MoveOf<P>,
        is_cheaper: impl FnOnce(P::State) -> bool,
        tell: &mut impl Observer<P>,
    ) -> Option<P::State> {
        // A blocked move leads to a state that is known, so it needs no test of its own.
        let is_new = matches!(self.reached_by.get(problem, next.to), ReachedBy::Unknown);
        self.reach_if(is_new || is_cheaper(next.to), problem, from, next, tell)
    }

    /// Takes a move or refuses it, as the search has decided.
    #[inline(always)]
    pub fn reach_if(
        &mut self,
        is_taken: bool,
        problem: &P,
        from: P::State,
        &Move { action, to, cost, obstacle }: &MoveOf<P>,
        tell: &mut impl Observer<P>,
    ) -> Option<P::State> {
        if is_taken {
            self.reached_by.set(problem, to, ReachedBy::Action(action));
            tell(Event::Reach { from, action, to, cost });
            return Some(to);
        }
        tell(Event::Refuse { from, action, obstacle });
        None
    }

    /// Leaves a state for its parent. The start is its own parent.
    #[inline(always)]
    pub fn go_back(&self, problem: &P, from: P::State, tell: &mut impl Observer<P>) -> P::State {
        let to = self.arrival_at(problem, from).map_or(from, |action| problem.undo(from, action));
        tell(Event::Back { from, to });
        to
    }

    /// The actions that lead from the start to a state that has been reached.
    pub fn route_to(&self, problem: &P, mut state: P::State) -> Vec<P::Action> {
        let mut route = Vec::new();
        while let Some(action) = self.arrival_at(problem, state) {
            route.push(action);
            state = problem.undo(state, action);
        }
        route.reverse();
        route
    }
}
