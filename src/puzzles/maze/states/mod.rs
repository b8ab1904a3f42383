//! A maze under any rules, as a problem over states, and the search of it.

mod estimate;
mod jump_points;
mod problem;
mod search;

pub(crate) use super::rules::Block;
pub(crate) use estimate::EstimateFormula;
pub(crate) use problem::{MazeProblem, State};
pub(crate) use search::{Found, StateSearch};
