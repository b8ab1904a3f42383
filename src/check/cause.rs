//! The known mistakes, and what to do about each.

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) struct Cause {
    pub name: &'static str,
    pub mistake: &'static str,
    pub remedy: &'static str,
}

macro_rules! causes {
    ($($constant:ident $name:literal $mistake:literal $remedy:literal)*) => {
        impl Cause {
            $(pub const $constant: Self = Self { name: $name, mistake: $mistake, remedy: $remedy };)*
        }
    };
}

causes! {
    ZERO_BASED "zero-based"
        "It counts rows and columns from 0."
        "Add 1 to both when you print them."
    SWAPPED "swapped"
        "It exchanges row and column."
        "The row is the line, and comes first."
    ORDER "order"
        "It tries the neighbours in another order."
        "Try down, right, up, left."
    BREADTH_FIRST "breadth-first"
        "It searches breadth-first, with a queue."
        "Follow each neighbour to its end before you try the next: recurse."
    MARKS_ON_PUSH "marks-on-push"
        "It keeps a stack, and marks squares as it pushes them."
        "Recurse, or mark a square only when you take it off the stack."
    UNREACHABLE "unreachable"
        "It reports treasures that are out of reach."
        "Report and count a treasure only when the search enters its square."
    STOPS_AT_TREASURE "stops-at-treasure"
        "It does not search on from a treasure."
        "A treasure is floor: report it, mark it, and try its neighbours."
    FORGETS_MARKS "forgets-marks"
        "It loses its marks on return, so treasures repeat."
        "Keep one map for the whole search. In MATLAB, write [map, count] = dfs(map, …)."
    FORMAT "format"
        "The squares are right, and the wording is not."
        "Print the exercise's lines letter for letter."
    COUNTS_MOVES "counts-moves"
        "It counts moves, not turns."
        "Give a push the cost 1 and any other step the cost 0."
    SQUARE_ONLY "square-only"
        "It remembers visited squares without the doors' layout."
        "Make a state of both: the same square with a door turned is new."
    TURNS_ONCE "turns-once"
        "It never turns a door twice."
        "Flip the door's bit with XOR, so that it can turn back."
    ENDS_BLOCK "ends-block"
        "It lets S or E stop a wing."
        "Treat both as floor once you have noted where they are."
    CORNERS_BLOCK "corners-block"
        "It lets a wall diagonal to a pivot stop the door."
        "Drop that test: in a valid map every door can always turn."
    END_ON "end-on"
        "It pushes a wing end-on."
        "Allow a push only from a square diagonal to the pivot."
}
