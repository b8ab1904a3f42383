//! The ways in which a program for the exercise can differ from a right one.

use crate::grid::{Direction, Order, Point, Sides};

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Habits {
    pub(super) reading: InputHabits,
    pub(super) bounds: Bounds,
    pub(super) course: Course,
    pub(super) at_treasure: AtTreasure,
    pub(super) writing: OutputHabits,
}

/// How the file becomes a map.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) enum InputHabits {
    #[default]
    AsWritten,
    /// The size is right, and the symbols are dealt out column by column.
    ByColumns,
    /// Each line becomes a column. The bounds may still be those of the first line.
    Transposed {
        keeps_size: bool,
    },
    OneDigit(Digits, Filling),
}

/// Which digits of the first line are taken for the size.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Digits {
    LeadingOnes,
    AtFixedPlaces,
    FirstTwo,
}

/// How a map is filled once its size has been misread.
#[derive(Clone, Copy, PartialEq, Eq, Hash)]
pub(super) enum Filling {
    CutLines,
    /// A line that is too long is an error.
    WholeLines,
    /// The size serves only for the bounds.
    AllLines,
    OneSymbolAtATime,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Bounds {
    /// The sides at which the bounds test leaves out one row or column.
    pub lost: Sides,
    /// The sides at which the map is read whatever the bounds test says.
    pub untested: Sides,
    pub test: Test,
    /// The limit that the row is tested against, and the limit for the column.
    pub limits: [Limit; 2],
    pub beyond: Beyond,
    pub wrap: Wrap,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) enum Limit {
    #[default]
    Own,
    Other,
    /// The longer side of the map, which is what MATLAB's `length` gives.
    Longer,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) enum Test {
    #[default]
    BeforeTheCall,
    /// The test is the first thing in the call, so the start is tested too.
    InTheCall,
    /// The test looks only at the side that the step heads for.
    Ahead,
}

/// What happens when the program reads outside the map.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) enum Beyond {
    #[default]
    Error,
    Wall,
}

/// Says whether an index below the first counts from the far side, as in Python.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) enum Wrap {
    #[default]
    None,
    WithMarks,
    /// The map wraps, but the marks do not, because they are kept by row and column.
    WithoutMarks,
}

/// How the program chooses the next square.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct Course {
    pub order: Order,
    pub skipped: Option<Direction>,
    pub agenda: Agenda,
    pub origin: Origin,
    pub takes_one_branch: bool,
    /// Whether it leaves the loop at a neighbour that is outside, a wall, or marked.
    pub stops_at: [bool; 3],
    pub forgets_marks: bool,
    pub never_marks: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) enum Agenda {
    #[default]
    Recursion,
    Queue,
    /// All open neighbours are marked and pushed at once. An eager search also reports their
    /// treasures then.
    Stack {
        is_reversed: bool,
        is_eager: bool,
    },
}

/// The square that a direction is added to.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) enum Origin {
    #[default]
    Own,
    LastTried,
    LastEntered,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) enum AtTreasure {
    #[default]
    GoesOn,
    Returns,
    ReturnsUnmarked,
    NeverEnters,
    Overlooks,
}

/// How the result becomes text.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) struct OutputHabits {
    pub is_zero_based: bool,
    pub swap: Swap,
    pub list: List,
    pub count: Count,
    pub wording: Wording,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) enum Swap {
    #[default]
    None,
    InOutput,
    InVisitsToo,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) enum List {
    #[default]
    Found,
    FoundThenTheRest,
    AllByRows,
    AllByColumns,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) enum Count {
    #[default]
    Listed,
    Zero,
    All,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) enum Wording {
    #[default]
    Exact,
    Any,
    Nothing,
}

impl OutputHabits {
    pub fn in_output(self, at: Point) -> Point {
        let shift = -i32::from(self.is_zero_based);
        if self.swap == Swap::None { at } else { at.swapped() }.shifted(shift, shift)
    }

    pub fn in_log(self, at: Point) -> Point {
        if self.swap == Swap::InVisitsToo { at.swapped() } else { at }
    }
}
