//! The maps that a program is tried on: corner cases, then generated ones that grow. All are ones
//! that the contest or the exercise could set.

use fastrand::Rng;
use mazetrace::Puzzle;
use mazetrace::tools::Recipe;

/// So that honest recursion does not overflow.
const LONGEST_TREASURE_SIDE: usize = 20;
const LONGEST_DOOR_SIDE: usize = 50;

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

pub fn in_order(puzzle: Puzzle, seed: u64, count: usize) -> impl Iterator<Item = String> {
    let cases = if puzzle == Puzzle::Doors { DOOR_CASES } else { TREASURE_CASES };
    let examples = mazetrace::examples().iter().filter(move |example| example.puzzle == puzzle);
    let own =
        examples.filter(|example| example.name.starts_with("example") || example.name == "sample");
    let mut rng = Rng::with_seed(seed);
    let generated =
        (0..).filter_map(move |index| generated(&mut rng, puzzle, (index * 100 / count).min(100)));
    cases
        .iter()
        .copied()
        .chain(own.map(|example| example.map))
        .map(str::to_owned)
        .chain(generated)
        .take(count)
}

fn generated(rng: &mut Rng, puzzle: Puzzle, percent: usize) -> Option<String> {
    let (least, most) = match puzzle {
        Puzzle::Doors if percent >= 85 => (3, LONGEST_DOOR_SIDE),
        Puzzle::Doors => (3, 6 + percent / 7),
        _ => (1, 4 + (LONGEST_TREASURE_SIDE - 4) * percent / 100),
    };
    let size = (rng.usize(least..=most), rng.usize(least..=most));
    let area = size.0 * size.1;
    let things = rng.usize(
        1..=if puzzle == Puzzle::Doors { (area / 10).clamp(1, 10) } else { area.div_ceil(4) },
    );
    let effort = [30, 300, 3000][rng.usize(..3)];
    let map = Recipe { size, things: Some(things), effort, ..Recipe::new(puzzle, rng.u64(..)) }
        .generate()
        .ok()?;
    Some(if rng.usize(..3) == 0 { with_more_walls(rng, puzzle, map) } else { map })
}

/// The generator's maps can all be solved, and all their treasures reached.
fn with_more_walls(rng: &mut Rng, puzzle: Puzzle, mut map: String) -> String {
    let (floor, wall) = if puzzle == Puzzle::Doors { (" ", "#") } else { (".", "X") };
    for _ in 0..=map.len() / 25 {
        let at = rng.usize(..map.len());
        let walled = format!("{}{wall}{}", &map[..at], &map[at + 1..]);
        if &map[at..=at] == floor && super::shrink::is_valid(puzzle, &walled) {
            map = walled;
        }
    }
    map
}
