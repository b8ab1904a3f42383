//! Exit statuses.

use mazetrace::Outcome;

pub const HELP: &str = "Exit status: 0 for an answer (-1 is one), 1 if yours differs from it, 2 for bad input,\n\
                        3 for a search that gave up. With several maps the highest counts.";

#[derive(Clone, Copy, PartialEq, Eq, PartialOrd, Ord)]
pub enum Status {
    Answered = 0,
    Differs = 1,
    BadInput = 2,
    GaveUp = 3,
    /// What a shell reports for a process that Ctrl-C has ended.
    Interrupted = 130,
}

impl Status {
    pub fn of_match(is_match: bool) -> Self {
        if is_match { Self::Answered } else { Self::Differs }
    }

    pub fn of(outcome: &Outcome) -> Self {
        match outcome {
            Outcome::Error(_) => Self::BadInput,
            Outcome::GaveUp(_) => Self::GaveUp,
            _ => Self::Answered,
        }
    }
}
