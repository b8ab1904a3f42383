//! Trying a user's program on many maps: which maps, and what to make of all that it did.

mod shrink;
mod suite;

pub use shrink::shrink;
pub use suite::{SUITE_SEED, SUITE_SIZE, deep_map, suite};
