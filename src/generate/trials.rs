//! The maps that a program is tried on: corner cases, then generated ones that grow. All are ones
//! that the contest or the exercise could set.

use super::Recipe;
use super::dice::Dice;
use super::shrink::strictly_read;
use crate::gallery::examples;
use crate::puzzle::Puzzle;
use crate::read::{CONTEST_DOORS, CONTEST_SIDES};
use crate::sketch::Tool;

/// So that honest recursion does not overflow.
const LONGEST_TREASURE_SIDE: usize = 20;

const DOOR_CASES: &[&str] = &[
    "SE \n-O-\n   \n",
    "S| \n O \n |E\n",
    "S|#\n O \n#|E\n",
    "#   E\nS-O- \n#    \n",
    "S| \n OE\n#|#\n",
    " | \nSO \n#|E\n",
    " #E# \n  |  \nS O  \n  |  \n     \n",
    " # #|    \n# | O #  \n  OS| -O-\n##| ##E #\n",
];

const TREASURE_CASES: &[&str] = &[
    "1 1\ns\n",
    "1 3\ntst\n",
    "3 1\nt\ns\nt\n",
    "1 3\nstt\n",
    "1 4\nstXt\n",
    "2 2\nst\ntt\n",
    "3 3\nXtX\ntst\nXtX\n",
    "3 3\nttt\ntst\nttt\n",
];

/// This many maps, the same for the same seed.
pub fn trials(puzzle: Puzzle, seed: u64, count: usize) -> impl Iterator<Item = String> {
    let cases = if puzzle == Puzzle::Doors { DOOR_CASES } else { TREASURE_CASES };
    let is_given = |name: &str| name.starts_with("example") || name == "sample";
    let given =
        examples().iter().filter(move |example| example.puzzle == puzzle && is_given(example.name));
    let mut dice = Dice(seed);
    let generated =
        (0..).filter_map(move |index| generated(&mut dice, puzzle, (index * 100 / count).min(100)));
    cases
        .iter()
        .copied()
        .chain(given.map(|example| example.map))
        .map(str::to_owned)
        .chain(generated)
        .take(count)
}

fn generated(dice: &mut Dice, puzzle: Puzzle, percent: usize) -> Option<String> {
    let sides = match puzzle {
        Puzzle::Doors if percent >= 85 => CONTEST_SIDES,
        Puzzle::Doors => *CONTEST_SIDES.start()..=6 + percent / 7,
        Puzzle::Treasure => 1..=4 + (LONGEST_TREASURE_SIDE - 4) * percent / 100,
    };
    let size = (dice.among(&sides), dice.among(&sides));
    let area = size.0 * size.1;
    let most = if puzzle == Puzzle::Doors {
        (area / 10).clamp(1, *CONTEST_DOORS.end())
    } else {
        area.div_ceil(4)
    };
    let (things, effort) = (Some(dice.among(&(1..=most))), [30, 300, 3000][dice.below(3)]);
    let recipe = Recipe { size, things, effort, ..Recipe::new(puzzle, dice.below(1 << 30) as u64) };
    let mut sketch = strictly_read(&recipe.generate().ok()?)?;
    // The generator's maps can all be solved, and all their treasures reached. These need not.
    for _ in 0..if dice.below(3) == 0 { 1 + area / 25 } else { 0 } {
        _ = sketch.apply(Tool::Wall, dice.spot(size));
    }
    Some(sketch.to_string())
}
