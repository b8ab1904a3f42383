//! The known mistakes of a door search, and what to do about each.

use crate::judging::Cause;

pub(super) const COUNTS_MOVES: Cause = Cause {
    name: "counts-moves",
    mistake: "It counts moves, not turns.",
    remedy: "Give a push the cost 1 and any other step the cost 0.",
};

pub(super) const SQUARE_ONLY: Cause = Cause {
    name: "square-only",
    mistake: "It remembers visited squares without the doors' layout.",
    remedy: "Make a state of both: the same square with a door turned is new.",
};

pub(super) const TURNS_ONCE: Cause = Cause {
    name: "turns-once",
    mistake: "It never turns a door twice.",
    remedy: "Flip the door's bit with XOR, so that it can turn back.",
};

pub(super) const ENDS_BLOCK: Cause = Cause {
    name: "ends-block",
    mistake: "It lets S or E stop a wing.",
    remedy: "Treat both as floor once you have noted where they are.",
};

pub(super) const CORNERS_BLOCK: Cause = Cause {
    name: "corners-block",
    mistake: "It lets a wall diagonal to a pivot stop the door.",
    remedy: "Drop that test: in a valid map every door can always turn.",
};

pub(super) const END_ON: Cause = Cause {
    name: "end-on",
    mistake: "It pushes a wing end-on.",
    remedy: "Allow a push only from a square diagonal to the pivot.",
};
