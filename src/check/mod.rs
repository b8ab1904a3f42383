//! A user's answer against ours, and the mistakes that would explain it.
//!
//! Each known mistake is a variation on one plain search for its puzzle. Those searches live here,
//! so that the real solvers stay free of them.

mod cause;
mod door_mistakes;
mod doors;
mod treasure;
mod treasure_mistakes;
mod verdict;

#[cfg(feature = "wasm")]
pub(crate) use doors::route_in;
pub use verdict::{Difference, Verdict};

use crate::diagnostic::{Diagnostic, Error, Place};
use crate::document::Document;
use crate::options::Options;
use crate::puzzles::Maze;
use crate::puzzles::doors::GaveUp;

/// Why an answer could not be judged.
#[derive(Debug)]
pub enum Unjudged {
    /// The map is broken.
    Map(Error),
    /// The answer is none of the kinds that the map can have.
    Answer(Error),
    /// We have no answer of our own.
    GaveUp(GaveUp),
}

/// Judges an answer to the one map of a text. With the verdict come the reader's notices.
///
/// # Errors
///
/// If there is no map, or several, or see [`Unjudged`].
pub fn check(
    text: &str,
    answer: &str,
    options: &Options,
) -> Result<(Verdict, Vec<Diagnostic>), Unjudged> {
    let maps = Document::new(text, options.clone()).map_err(Unjudged::Map)?;
    if maps.len() > 1 {
        let error = Diagnostic::error(
            "several-maps",
            Place::START,
            format!("This text holds {} maps.", maps.len()),
        );
        return Err(Unjudged::Map(error.help("An answer is checked against one.").into()));
    }
    let reading = maps.read(0);
    Ok((judge(&reading.maze.map_err(Unjudged::Map)?, answer, options)?, reading.notices))
}

pub(crate) fn judge(maze: &Maze, answer: &str, options: &Options) -> Result<Verdict, Unjudged> {
    let answer = answer.trim_start_matches('\u{feff}');
    match maze {
        Maze::Doors(maze) => doors::judge(maze, answer, &options.budget()),
        Maze::Treasure(maze) => Ok(treasure::judge(maze, answer)),
    }
}
