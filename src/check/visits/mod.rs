//! The squares that a program has visited, compared with those of a right search.

mod calls;
mod first_difference;
mod log;
mod retrace;
mod right_search;

pub(crate) use first_difference::FirstDifference;
pub(crate) use log::Log;
pub(crate) use right_search::RightSearch;
