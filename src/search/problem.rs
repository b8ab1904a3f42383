//! What a search has to know of the thing that it searches.

use std::hash::Hash;
use std::ops::{Add, Sub};

/// A whole number, so that two routes of the same cost tie exactly. The default is zero.
pub(crate) trait Cost:
    Copy + Ord + Default + Add<Output = Self> + Sub<Output = Self>
{
    const MAX: Self;
}

impl Cost for u32 {
    const MAX: Self = Self::MAX;
}

impl Cost for u64 {
    const MAX: Self = Self::MAX;
}

/// States, and the moves between them.
pub(crate) trait Problem {
    type State: Copy + Eq + Hash;
    /// Names one of the moves from a state. A route is a list of these.
    type Action: Copy;
    /// Says why a move cannot be made.
    type Obstacle: Copy;
    type Cost: Cost;

    /// True if all the moves that lead to a state cost the same. Dijkstra's first way to it is then
    /// its cheapest.
    const PAYS_BY_STATE: bool = false;

    fn start(&self) -> Self::State;

    fn is_goal(&self, state: Self::State) -> bool;

    /// The moves from a state, in the order in which they are tried. Blocked ones may be among them.
    fn moves(&self, from: Self::State) -> impl Iterator<Item = MoveOf<Self>>;

    /// The moves that A* tries from a state. A problem may leave out those that make no sense after
    /// the action that led there.
    #[inline(always)]
    fn moves_after(
        &self,
        _arrival: Option<Self::Action>,
        from: Self::State,
    ) -> impl Iterator<Item = MoveOf<Self>> {
        self.moves(from)
    }

    /// True if [`Self::moves_after`] looks at the action. Looking that up is slow on a large map.
    fn heeds_arrivals(&self) -> bool {
        false
    }

    /// The state from which an action has led to this one. A search keeps only each state's last
    /// action, which may be much smaller than its parent. If the parent cannot be worked out from a
    /// smaller action, the action has to hold it.
    fn undo(&self, to: Self::State, action: Self::Action) -> Self::State;

    /// A guess at the cost from a state to a goal. A* is exact if the guess is 0 at a goal, and no
    /// move lowers it by more than that move costs. It is then never too high.
    fn estimate(&self, _state: Self::State) -> Self::Cost {
        Self::Cost::default()
    }

    /// True if the search should go on past each goal, until it has run out of states.
    fn wants_every_goal(&self) -> bool {
        false
    }

    /// How many numbered states to make room for at first.
    fn numbered_states(&self) -> usize {
        0
    }

    /// A state's own number, from 0. States that have one are kept in arrays, which is faster.
    fn number(&self, _state: Self::State) -> Option<usize> {
        None
    }
}

/// A problem that can be searched from its goals too.
///
/// Each state has a mirror image, whose moves are those that lead *to* the state. The image of an
/// image is the state again, and no image is a goal.
pub(crate) trait Reversible: Problem {
    fn mirror(&self, state: Self::State) -> Self::State;

    fn goals(&self) -> Vec<Self::State>;
}

/// One move from a state.
pub(crate) struct Move<State, Action, Obstacle, Cost = u32> {
    pub action: Action,
    /// Where it leads. A move that is blocked stays in the state that it is made from.
    pub to: State,
    pub cost: Cost,
    /// Why it is blocked, if it is.
    pub obstacle: Option<Obstacle>,
}

pub(crate) type MoveOf<P> = Move<
    <P as Problem>::State,
    <P as Problem>::Action,
    <P as Problem>::Obstacle,
    <P as Problem>::Cost,
>;
