//! Searches.

mod strategy;
pub(crate) mod trace;

pub(crate) use strategy::Search;
pub use strategy::Strategy;
