//! Maps from a seed.

mod climb;
mod dice;
mod doors;
mod labyrinth;
mod shrink;
mod trials;

pub use shrink::shrink;
pub use trials::trials;

use crate::puzzle::Puzzle;
use crate::read::{DOOR_LIMIT, SIDE_LIMIT};
use dice::Dice;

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
pub enum Unmade {
    /// The recipe cannot be met, for this reason.
    Impossible(String),
    /// The tightest map that was found takes only this many turns.
    TooFewTurns(usize),
}

impl Recipe {
    /// A map of a size that is good to look at.
    pub fn new(puzzle: Puzzle, seed: u64) -> Self {
        let size = if puzzle == Puzzle::Doors { (14, 16) } else { (15, 21) };
        Self { puzzle, seed, size, things: None, min_turns: 0, effort: 45_000 }
    }

    /// The map's text.
    ///
    /// # Errors
    ///
    /// See [`Unmade`].
    pub fn generate(self) -> Result<String, Unmade> {
        let Self { puzzle, size: (rows, columns), .. } = self;
        let demand =
            |holds: bool, rule: String| if holds { Ok(()) } else { Err(Unmade::Impossible(rule)) };
        let least = if puzzle == Puzzle::Doors { 3 } else { 1 };
        let fits = |side| (least..=SIDE_LIMIT).contains(&side);
        demand(
            fits(rows) && fits(columns),
            format!("the rows and the columns must each be {least} to {SIDE_LIMIT}"),
        )?;
        let (dice, area) = (&mut Dice(self.seed), rows * columns);
        let sketch = match puzzle {
            Puzzle::Doors => {
                let doors = self.things.unwrap_or((area / 20).clamp(1, 10));
                demand(doors <= DOOR_LIMIT, format!("a map has at most {DOOR_LIMIT} doors"))?;
                doors::generate(dice, self, doors)?
            }
            Puzzle::Treasure => {
                let treasures = self.things.unwrap_or((1 + area.isqrt() / 3).min(area - 1));
                demand(
                    treasures < area,
                    format!("{treasures} treasures and the start do not fit on {area} squares"),
                )?;
                labyrinth::generate(dice, self.size, treasures)
            }
        };
        Ok(sketch.to_string())
    }
}
