//! One folder a puzzle.

pub(crate) mod doors;
pub(crate) mod treasure;
