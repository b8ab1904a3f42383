//! What a search has to know of the thing that it searches.

use std::hash::Hash;

pub(crate) type Cost = u32;

/// States, and the moves between them.
pub(crate) trait Problem {
    type State: Copy + Eq + Hash;
    /// Names one of the moves from a state. A route is a list of these.
    type Action: Copy;
    /// Says why a move cannot be made.
    type Obstacle: Copy;

    fn start(&self) -> Self::State;

    fn is_goal(&self, state: Self::State) -> bool;

    /// Every move from a state, legal or not, in the order in which they are tried.
    fn moves(&self, from: Self::State) -> impl Iterator<Item = MoveOf<Self>>;

    /// The state from which an action has led to this one. A search keeps only each state's last
    /// action, which may be much smaller than its parent. If the parent cannot be worked out from a
    /// smaller action, the action has to hold it.
    fn undo(&self, to: Self::State, action: Self::Action) -> Self::State;

    /// A guess at the cost from a state to a goal. A* is exact if the guess is never too high.
    fn estimate(&self, _state: Self::State) -> Cost {
        0
    }

    /// True if the search should go on past each goal, until it has run out of states.
    fn wants_every_goal(&self) -> bool {
        false
    }

    /// How many states have a [`Self::number`].
    fn numbered_states(&self) -> usize {
        0
    }

    /// A state's own number, from 0. States that have one are kept in arrays, which is faster.
    fn number(&self, _state: Self::State) -> Option<usize> {
        None
    }
}

/// One move from a state.
pub(crate) struct Move<State, Action, Obstacle> {
    pub action: Action,
    /// Where it leads. A move that is blocked stays in the state that it is made from.
    pub to: State,
    pub cost: Cost,
    /// Why it is blocked, if it is.
    pub obstacle: Option<Obstacle>,
}

pub(crate) type MoveOf<P> =
    Move<<P as Problem>::State, <P as Problem>::Action, <P as Problem>::Obstacle>;
