//! The ways in which a door solver can differ from the contest's usual one, 0-1 BFS over squares
//! and layouts.

use crate::grid::Order;

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Habits {
    pub(super) rules: Rules,
    pub(super) counts: Counts,
    pub(super) ignores_layout: bool,
    /// The order and the marks matter only to a search that has another form.
    pub(super) order: Order,
    pub(super) agenda: Agenda,
    pub(super) marks: Marks,
    pub(super) finish: Finish,
}

/// Which pushes it allows.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Rules {
    pub turns_once: bool,
    /// Whether `S`, and whether `E`, stops a wing.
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

/// Which state is taken next. All but the plain queue take a cheapest one.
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

/// When a state is not queued, or not taken.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) enum Marks {
    /// It is queued whenever it is reached more cheaply, and its dearer entries are skipped.
    #[default]
    Cheapest,
    /// The same, and they are taken at their own cost.
    CheapestKeepsEntries,
    /// The same, and they are taken at the cost that is known by then.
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
