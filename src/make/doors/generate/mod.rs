//! Door maps from a seed.

mod chain;
mod climb;
mod scorer;

use crate::make::recipe::{GenerateError, Generator, OnProgress, Recipe};
use crate::make::rng::Rng;
use crate::make::sketch::Sketch;
use crate::puzzles::doors::limits::DOOR_LIMIT;

pub(crate) static GENERATOR: Generator =
    Generator { usual_size: (14, 16), small_size: (6, 7), shortest_side: 3, generate };

pub(crate) fn generate(
    rng: &mut Rng,
    recipe: Recipe,
    on_progress: OnProgress,
) -> Result<Sketch, GenerateError> {
    let (rows, columns) = recipe.size;
    let doors = recipe.things.unwrap_or((rows * columns / 20).clamp(1, 10));
    if doors > DOOR_LIMIT {
        return Err(GenerateError::Impossible(format!("a map has at most {DOOR_LIMIT} doors")));
    }
    chain::generate(rng, recipe, doors, &mut scorer::Scorer::new(on_progress))
}
