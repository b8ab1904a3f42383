//! Door maps from a seed.

mod chain;
mod climb;

use super::limits::{CONTEST_DOORS, CONTEST_SIDES, DOOR_LIMIT};
use crate::recipe::{GenerateError, Generator, Recipe, Trials};
use crate::rng::Rng;
use crate::sketch::Sketch;

pub(crate) static GENERATOR: Generator = Generator {
    usual_size: (14, 16),
    shortest_side: 3,
    generate,
    trials: Some(Trials {
        corner_cases: CORNER_CASES,
        given_examples: "example-",
        sides: |percent| match percent {
            85.. => CONTEST_SIDES,
            _ => *CONTEST_SIDES.start()..=6 + percent / 7,
        },
        most_things: |area| (area / 10).clamp(1, *CONTEST_DOORS.end()),
    }),
};

const CORNER_CASES: &[&str] = &[
    "SE \n-O-\n   \n",
    "S| \n O \n |E\n",
    "S|#\n O \n#|E\n",
    "#   E\nS-O- \n#    \n",
    "S| \n OE\n#|#\n",
    " | \nSO \n#|E\n",
    " #E# \n  |  \nS O  \n  |  \n     \n",
    " # #|    \n# | O #  \n  OS| -O-\n##| ##E #\n",
];

fn generate(rng: &mut Rng, recipe: Recipe) -> Result<Sketch, GenerateError> {
    let (rows, columns) = recipe.size;
    let doors = recipe.things.unwrap_or((rows * columns / 20).clamp(1, 10));
    if doors > DOOR_LIMIT {
        return Err(GenerateError::Impossible(format!("a map has at most {DOOR_LIMIT} doors")));
    }
    chain::generate(rng, recipe, doors)
}
