//! What the library offers: a text's maps, each with its report and its steps.

mod check;
mod document;
mod report;
mod step;

pub use check::check;
pub use document::Document;
pub use report::{Outcome, Report};
pub(crate) use step::steps_of_map;
pub use step::{Push, Step, TRACE_HEADER};
