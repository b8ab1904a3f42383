//! The treasure maps that a program is tried on.

use crate::check::programs::Suite;
use crate::make::rng::Rng;
use crate::make::sketch::{Cell, Size, Sketch, Tool};
use crate::make::treasure::generate::labyrinth;
use crate::make::treasure::sketch::RULES;

/// On a map of this size, a right recursion stays within Octave's 256 calls.
const LARGEST_AREA: usize = 240;
/// This limit lets a search that forgets its marks come to an end, so that its output gives it
/// away.
const MOST_WAYS: usize = 2000;

pub(crate) static SUITE: Suite = Suite {
    chosen: || include_str!("suite.txt").to_owned(),
    given_examples: "sample",
    drawn,
    deep: || {
        let mut field = Sketch::blank(&RULES, (200, 200));
        field.set((199, 199), 't');
        field
    },
};

fn drawn(rng: &mut Rng, percent: usize) -> Option<Sketch> {
    let sides = 1..=4 + percent.min(100) / 5;
    let size @ (rows, columns) = (rng.among(&sides), rng.among(&sides));
    let area = Some(rows * columns).filter(|area| (6..=LARGEST_AREA).contains(area))?;
    let treasures = rng.among(&(2..=area.div_ceil(4)));
    let mut map = if rng.below(2) == 0 {
        labyrinth(rng, size, treasures)
    } else {
        scattered(rng, size, treasures)
    };
    // All of a labyrinth's treasures are within reach, so we add walls that may cut some off.
    for _ in 0..if rng.below(3) == 0 { 1 + area / 25 } else { 0 } {
        _ = map.apply(Tool::Wall, rng.cell(size));
    }
    let start = map.find('s').next()?;
    while percent <= 100 && ways_from(&mut map.clone(), start, MOST_WAYS).is_none() {
        _ = map.apply(Tool::Wall, rng.cell(size));
    }
    Some(map)
}

fn scattered(rng: &mut Rng, size: Size, treasures: usize) -> Sketch {
    let mut map = Sketch::blank(&RULES, size);
    for (tool, count) in
        [(Tool::Wall, size.0 * size.1 / 3), (Tool::Start, 1), (Tool::Treasure, treasures)]
    {
        for _ in 0..count {
            _ = map.apply(tool, rng.cell(size));
        }
    }
    map
}

/// How many ways lead on from a square without crossing themselves, unless there are too many.
fn ways_from(map: &mut Sketch, cell @ (row, column): Cell, most: usize) -> Option<usize> {
    let Some(symbol) = map.at(cell).filter(|&symbol| symbol != 'X') else { return Some(0) };
    map.set(cell, 'X');
    let mut ways = 1;
    for next in [
        (row + 1, column),
        (row, column + 1),
        (row.wrapping_sub(1), column),
        (row, column.wrapping_sub(1)),
    ] {
        ways += ways_from(map, next, most.checked_sub(ways)?)?;
    }
    map.set(cell, symbol);
    Some(ways)
}
