//! Maps from a seed, of any puzzle.

use crate::puzzle::Puzzle;
use crate::read::SIDE_LIMIT;
use crate::recipe::{GenerateError, Recipe};
use crate::rng::Rng;

impl Recipe {
    /// A map of a size that is good to look at.
    pub fn new(puzzle: Puzzle, seed: u64) -> Self {
        let size = puzzle.generator().usual_size;
        Self { puzzle, seed, size, things: None, min_turns: 0, effort: 45_000 }
    }

    /// The map's text.
    ///
    /// # Errors
    ///
    /// See [`GenerateError`].
    pub fn generate(self) -> Result<String, GenerateError> {
        let (generator, (rows, columns)) = (self.puzzle.generator(), self.size);
        let least = generator.shortest_side;
        if ![rows, columns].iter().all(|side| (least..=SIDE_LIMIT).contains(side)) {
            let rule = format!("the rows and the columns must each be {least} to {SIDE_LIMIT}");
            return Err(GenerateError::Impossible(rule));
        }
        Ok((generator.generate)(&mut Rng(self.seed), self)?.to_string())
    }
}
