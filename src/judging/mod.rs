//! What the checks of all puzzles share.

mod answer;
mod numbers;
mod verdict;

pub(crate) use answer::{Answer, route_in};
pub(crate) use verdict::{Cause, TooLong};
pub use verdict::{CheckError, Difference, Verdict};
