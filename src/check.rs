//! A user's answer against ours, and the mistakes that would explain it.

use crate::diagnostic::{Diagnostic, Place};
use crate::document::Document;
use crate::judging::{CheckError, Verdict};
use crate::options::Options;

/// Judges an answer to the one map of a text. With the verdict come the reader's notices.
///
/// # Errors
///
/// If there is no map, or several, or see [`CheckError`].
pub fn check(
    text: &str,
    answer: &str,
    options: &Options,
) -> Result<(Verdict, Vec<Diagnostic>), CheckError> {
    let maps = Document::new(text, options.clone()).map_err(CheckError::Map)?;
    if maps.len() > 1 {
        let error = Diagnostic::error(
            "several-maps",
            Place::START,
            format!("This text holds {} maps.", maps.len()),
        );
        return Err(CheckError::Map(error.help("An answer is checked against one.").into()));
    }
    let reading = maps.read(0);
    Ok((reading.maze.map_err(CheckError::Map)?.judge(answer, &options.budget())?, reading.notices))
}
