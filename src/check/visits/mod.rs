//! The squares that a program has visited, compared with those of a right search.

mod calls;
mod first_difference;
mod log;
mod retrace;

pub(crate) use first_difference::{Parting, RightSearch};
pub(crate) use log::Log;
