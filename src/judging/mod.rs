//! What the checks of all puzzles share.

mod answer;
mod evidence;
mod printout;
mod suspects;
mod verdict;

pub(crate) use answer::{Answer, route_in};
pub(crate) use evidence::{Evidence, Stop};
pub(crate) use printout::answers_in;
pub(crate) use suspects::{Case, Cause, Effort, Slip, TooLong, explain};
pub(crate) use verdict::NOTHING_WRITTEN;
pub use verdict::{CheckError, Difference, Explanation, Mistake, Verdict};
