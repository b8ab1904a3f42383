//! The ways in which a door solver can differ from the contest's usual one, 0-1 BFS over squares
//! and layouts.

use crate::grid::Order;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Habits {
    pub(super) rules: Rules,
    pub(super) counts: Counts,
    pub(super) ignores_layout: bool,
    /// The order and the marks change the answer only together with another mistake.
    pub(super) order: Order,
    pub(super) agenda: Agenda,
    pub(super) marks: Marks,
    pub(super) finish: Finish,
}

/// Which pushes it allows.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Rules {
    pub turns_once: bool,
    /// The first says whether `S` stops a wing, and the second whether `E` does.
    pub ends_block: [bool; 2],
    pub corners: Option<Corners>,
    pub pushes_end_on: bool,
    pub one_door: Option<OneDoor>,
}

/// Which diagonal walls stop a door.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Corners {
    AheadOfTheWalker,
    Swept,
    All,
}

/// Which of the doors diagonal to a square can be pushed from it.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) struct OneDoor {
    pub is_by_columns: bool,
    pub is_last: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) enum Counts {
    #[default]
    Turns,
    Moves,
    MovesOfABestRoute,
}

/// Which state is taken next. Every kind but the plain queue takes a cheapest one.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) enum Agenda {
    #[default]
    Deque,
    /// Ties go to the first square in reading order.
    Heap,
    StackForEachCost,
    QueueForEachCost,
    PlainQueue,
}

/// How the search avoids going through a state twice.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) enum Marks {
    /// A state is queued whenever it is reached more cheaply, and its dearer entries are skipped.
    #[default]
    Cheapest,
    /// A state is queued in the same way, but its dearer entries are taken too, each at its own
    /// cost.
    CheapestKeepsEntries,
    /// A state is queued in the same way, and each of its entries is taken at the best cost known
    /// by then.
    CheapestLooksUp,
    QueuedOnce,
    TakenOnce,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) enum Finish {
    #[default]
    FirstArrival,
    CheapestArrival {
        walks_on: bool,
    },
}
