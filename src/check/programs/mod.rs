//! Tests a user's program on many maps: it chooses the maps, and draws a conclusion from all the
//! runs.

mod attempt;
mod report;
mod self_test;
mod shrink;
mod suite;
mod test_results;

pub use attempt::{Attempt, Ending};
pub use report::{TestReport, is_report};
pub use self_test::{Language, SelfTest};
pub use shrink::shrink;
pub(crate) use suite::Suite;
pub use suite::{SUITE_SEED, SUITE_SIZE, deep_map, right_answer, suite};
pub use test_results::{Conclusion, TestResults};
