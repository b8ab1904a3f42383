//! The options of the map generators.

use super::rng::Rng;
use super::sketch::{Size, Sketch};
use crate::puzzle::Puzzle;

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

/// A function that is told how many percent of the work have been done.
pub(crate) type OnProgress<'a> = &'a dyn Fn(u64);

/// How one puzzle's maps are made.
pub(crate) struct Generator {
    /// A size that is good to look at.
    pub usual_size: Size,
    /// A size that can be copied to a blackboard.
    pub small_size: Size,
    pub shortest_side: usize,
    /// Makes a map of a size that is known to be allowed.
    pub generate: fn(&mut Rng, Recipe, OnProgress) -> Result<Sketch, GenerateError>,
}
