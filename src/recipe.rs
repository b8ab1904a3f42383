//! What a puzzle's generator is asked for, and what it offers.

use std::ops::RangeInclusive;

use crate::puzzle::Puzzle;
use crate::rng::Rng;
use crate::sketch::{Size, Sketch};

/// What kind of map to make.
#[derive(Clone, Copy, Debug)]
pub struct Recipe {
    /// Which puzzle.
    pub puzzle: Puzzle,
    /// The same seed gives the same map.
    pub seed: u64,
    /// Rows and columns.
    pub size: (usize, usize),
    /// How many doors or treasures. By default, as many as suit the size.
    pub things: Option<usize>,
    /// The fewest turns that a door map must take.
    pub min_turns: usize,
    /// How many changes are tried to make a door map tight.
    pub effort: usize,
}

/// Why there is no map.
#[derive(Clone, Debug, PartialEq, Eq)]
pub enum GenerateError {
    /// The recipe cannot be met, for this reason.
    Impossible(String),
    /// The tightest map that was found takes only this many turns.
    TooFewTurns(usize),
}

/// How one puzzle's maps are made.
pub(crate) struct Generator {
    /// A size that is good to look at.
    pub usual_size: Size,
    pub shortest_side: usize,
    /// Makes a map of a size that is known to be allowed.
    pub generate: fn(&mut Rng, Recipe) -> Result<Sketch, GenerateError>,
    pub trials: Option<Trials>,
}

/// The maps that a user's program is tried on. The contest or the exercise could set each.
pub(crate) struct Trials {
    pub corner_cases: &'static [&'static str],
    /// What the names of the gallery's maps start with, if the problem itself gives them.
    pub given_examples: &'static str,
    /// The sides of a generated map, this many percent of the way through the trials.
    pub sides: fn(usize) -> RangeInclusive<usize>,
    /// The most doors or treasures on an area.
    pub most_things: fn(usize) -> usize,
}
