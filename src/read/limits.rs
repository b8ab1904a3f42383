//! The largest input that is read.

use crate::diagnostic::{Diagnostic, Error, Place};

/// The most bytes that a text may have: 64 MiB.
pub const TEXT_LIMIT: usize = 64 << 20;
pub(crate) const SIDE_LIMIT: usize = 4096;
/// The most problems that are reported for one map.
pub(crate) const PROBLEM_LIMIT: usize = 20;

/// Refuses a text by its size in bytes, so that a large file need not be read at all.
///
/// # Errors
///
/// If the size is past [`TEXT_LIMIT`].
pub fn check_size(bytes: u64) -> Result<(), Error> {
    if bytes <= TEXT_LIMIT as u64 {
        return Ok(());
    }
    let size = match (bytes - 1) >> 20 {
        64 => "more than 64".to_owned(),
        mebibytes => (mebibytes + 1).to_string(),
    };
    let message = format!("This text is {size} MiB long, and the limit is 64 MiB.");
    Err(Diagnostic::error("text-too-large", Place::START, message)
        .help("Give the map alone, or fewer maps at a time.")
        .into())
}

/// Refuses a map that has more of something than `limit`.
pub(crate) fn check_count(
    count: usize,
    what: &str,
    limit: usize,
    place: impl FnOnce() -> Place,
) -> Result<(), Error> {
    if count <= limit {
        return Ok(());
    }
    let message = format!("This map has {count} {what}, and the limit is {limit}.");
    Err(Diagnostic::error("map-too-large", place(), message)
        .help("Cut it down. If these are several maps, put an empty line between them.")
        .into())
}
