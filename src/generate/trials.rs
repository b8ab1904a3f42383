//! The maps that a program is tried on: corner cases, then generated ones that grow. All are ones
//! that the contest or the exercise could set.

use super::shrink::strictly_read;
use crate::gallery::examples;
use crate::puzzle::Puzzle;
use crate::recipe::Recipe;
use crate::rng::Rng;
use crate::sketch::Tool;

/// This many maps, the same for the same seed, if programs for the puzzle have one input format.
pub fn trials(puzzle: Puzzle, seed: u64, count: usize) -> Option<impl Iterator<Item = String>> {
    let trials = puzzle.generator().trials.as_ref()?;
    let given =
        examples().iter().filter(move |example| example.name.starts_with(trials.given_examples));
    let mut rng = Rng(seed);
    let generated =
        (0..).filter_map(move |index| generated(&mut rng, puzzle, (index * 100 / count).min(100)));
    let maps = trials
        .corner_cases
        .iter()
        .copied()
        .chain(given.map(|example| example.map))
        .map(str::to_owned)
        .chain(generated);
    Some(maps.take(count))
}

fn generated(rng: &mut Rng, puzzle: Puzzle, percent: usize) -> Option<String> {
    let trials = puzzle.generator().trials.as_ref()?;
    let sides = (trials.sides)(percent);
    let size = (rng.among(&sides), rng.among(&sides));
    let area = size.0 * size.1;
    let most = (trials.most_things)(area);
    let (things, effort) = (Some(rng.among(&(1..=most))), [30, 300, 3000][rng.below(3)]);
    let recipe = Recipe { size, things, effort, ..Recipe::new(puzzle, rng.below(1 << 30) as u64) };
    let mut sketch = strictly_read(&recipe.generate().ok()?)?;
    // The generator's maps can all be solved, and all their treasures reached. These need not.
    for _ in 0..if rng.below(3) == 0 { 1 + area / 25 } else { 0 } {
        _ = sketch.apply(Tool::Wall, rng.cell(size));
    }
    Some(sketch.to_string())
}
