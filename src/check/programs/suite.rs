//! The maps that a program is tried on. Each keeps to the limits of the contest or the exercise.

use super::shrink::strictly_read;
use crate::check::{doors, treasure};
use crate::gallery::examples;
use crate::make::rng::Rng;
use crate::make::sketch::Sketch;
use crate::puzzle::Puzzle;

/// A self-test has this many maps. They are enough to tell the known mistakes apart.
pub const SUITE_SIZE: usize = 100;
/// The seed of the self-tests, and of `stress` unless it is given another.
pub const SUITE_SEED: u64 = 1;

/// The maps that a user's program is tried on.
pub(crate) struct Suite {
    /// The maps that were chosen to catch one mistake each, as bare rows.
    pub chosen: fn() -> String,
    /// The gallery's maps that come from the problem's statement have names that begin with this.
    pub given_examples: &'static str,
    /// Tries to draw a random map. The number says how many percent of the suite come before it,
    /// and is above 100 for a map after the suite.
    pub drawn: fn(&mut Rng, usize) -> Option<Sketch>,
    pub deep: fn() -> Sketch,
}

impl Puzzle {
    /// It is `None` for mazes, whose maps are made from a sample.
    pub(crate) fn suite(self) -> Option<&'static Suite> {
        match self {
            Self::Doors => Some(&doors::suite::SUITE),
            Self::Treasure => Some(&treasure::suite::SUITE),
            Self::Maze => None,
        }
    }
}

/// Gives `count` maps: first the suite, from small to large, and then more random ones. It is
/// `None` for a puzzle that has no suite.
pub fn suite(puzzle: Puzzle, seed: u64, count: usize) -> Option<impl Iterator<Item = String>> {
    let suite = puzzle.suite()?;
    let given = examples().iter().filter(|example| example.name.starts_with(suite.given_examples));
    let mut first = maps_in(&(suite.chosen)(), puzzle);
    first.extend(given.map(|example| example.map.to_owned()));
    first.truncate(count);

    let mut rng = Rng(seed);
    let size = count.min(SUITE_SIZE);
    let mut draw = move |percent| loop {
        let map = (suite.drawn)(&mut rng, percent).map(|map| map.to_string());
        if let Some(map) = map.filter(|map| strictly_read(map).is_some()) {
            return map;
        }
    };
    let missing = size - first.len();
    first.extend((1..=missing).map(|number| draw(100 * number / missing)));
    first.sort_by_key(String::len);
    Some(first.into_iter().chain((size..count).map(move |_| draw(101))))
}

/// A map on which a recursion may overflow although it is right.
pub fn deep_map(puzzle: Puzzle) -> Option<String> {
    Some((puzzle.suite()?.deep)().to_string())
}

/// Blank lines part the maps, and `;` begins a comment.
fn maps_in(text: &str, puzzle: Puzzle) -> Vec<String> {
    let lines: Vec<_> = text.lines().filter(|line| !line.starts_with(';')).collect();
    let written = |rows: &[&str]| {
        let header =
            puzzle.sketch_rules().has_header.then(|| format!("{} {}\n", rows.len(), rows[0].len()));
        header.unwrap_or_default() + &rows.join("\n") + "\n"
    };
    lines.split(|line| line.is_empty()).map(written).collect()
}
