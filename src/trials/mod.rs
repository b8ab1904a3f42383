//! Trying a user's program on many maps: which maps, and what to make of all that it did.

mod attempt;
mod inquiry;
mod report;
mod self_test;
mod shrink;
mod suite;

pub use attempt::{Attempt, Ending};
pub use inquiry::{Conclusion, Inquiry};
pub use report::{TestReport, is_report};
pub use self_test::{Language, SelfTest};
pub use shrink::shrink;
pub use suite::{SUITE_SEED, SUITE_SIZE, deep_map, right_answer, suite};
