//! What a program did on one map, and what can be told from that.

use super::visits::Log;
use crate::read::without_byte_order_mark;

/// How MATLAB, Octave, Python, Java, C++ and Rust word an index that is out of range.
const INDEX_ERRORS: [&str; 11] = [
    "Index exceeds",
    "Index in position",
    "Array indices must be",
    "Subscript indices must",
    "): out of bound",
    "subscripts must be",
    "IndexError",
    "IndexOutOfBoundsException",
    "std::out_of_range",
    "index out of bounds",
    "Attempted to access",
];

const RECURSION_ERRORS: [&str; 6] = [
    "Maximum recursion limit",
    "infinite recursion",
    "max_recursion_depth",
    "RecursionError",
    "StackOverflowError",
    "overflowed its stack",
];

/// Why a program gave no answer.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Stop {
    Index,
    Recursion,
    Crash,
    Hang,
    Flood,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Evidence {
    pub log: Option<Log>,
    /// The program's answer, without the visits. It is `None` if the program stopped, or if only
    /// visits were given.
    pub output: Option<String>,
    pub stop: Option<Stop>,
    /// True if the text was copied from a console, and so may hold prompts and other lines.
    pub is_pasted: bool,
}

impl Stop {
    pub fn told_in(text: &str) -> Option<Self> {
        let is_told = |wordings: &[&str]| wordings.iter().any(|words| text.contains(words));
        let index = is_told(&INDEX_ERRORS).then_some(Self::Index);
        index.or_else(|| is_told(&RECURSION_ERRORS).then_some(Self::Recursion))
    }

    pub fn is_endless(self) -> bool {
        matches!(self, Self::Hang | Self::Flood)
    }

    pub(super) fn sentence(self) -> &'static str {
        match self {
            Self::Index => "It crashed with an index out of range.",
            Self::Recursion => "It crashed at its limit of recursion.",
            Self::Crash => "It crashed.",
            Self::Hang => "It hung: it ran past the time limit, and was stopped.",
            Self::Flood => "Its output was endless, and it was stopped.",
        }
    }
}

impl Evidence {
    /// Sorts out whatever the user has copied: an output, visits, an error message, or all of them.
    pub fn pasted(text: &str) -> Self {
        let (log, rest) = Log::split_from(without_byte_order_mark(text));
        let stop = Stop::told_in(&rest);
        let has_output = stop.is_none() && (log.is_none() || !rest.trim().is_empty());
        Self { log, output: has_output.then(|| rest.into_owned()), stop, is_pasted: true }
    }
}
