//! Treasure maps: a labyrinth with some rooms and loops in it, where the order of a search shows.

use super::sketch::RULES;
use crate::make::recipe::{GenerateError, Generator, Recipe};
use crate::make::rng::Rng;
use crate::make::sketch::{Size, Sketch};

pub(crate) static GENERATOR: Generator = Generator {
    usual_size: (15, 21),
    small_size: (5, 7),
    shortest_side: 1,
    generate: |rng, recipe, _| generate(rng, recipe),
};

fn generate(rng: &mut Rng, Recipe { size, things, .. }: Recipe) -> Result<Sketch, GenerateError> {
    let area = size.0 * size.1;
    let treasures = things.unwrap_or((1 + area.isqrt() / 3).min(area - 1));
    if treasures >= area {
        let reason = format!("{treasures} treasures and the start do not fit on {area} squares");
        return Err(GenerateError::Impossible(reason));
    }
    Ok(labyrinth(rng, size, treasures))
}

pub(crate) fn labyrinth(rng: &mut Rng, size: Size, treasures: usize) -> Sketch {
    let (rows, columns) = size;
    let cells = || (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)));
    let mut map = Sketch::corridors(&RULES, size, 0, rng);
    for _ in 0..(rows * columns).div_ceil(70) {
        // A room starts on a corridor, so it is never cut off.
        let (top, left) = rng.cell((rows.div_ceil(2), columns.div_ceil(2)));
        let (height, width) = rng.cell((4, 5));
        for row in 2 * top..rows.min(2 * top + height + 1) {
            (2 * left..columns.min(2 * left + width + 2))
                .for_each(|column| map.set((row, column), '.'));
        }
    }
    if map.find('.').count() <= treasures {
        cells().for_each(|cell| map.set(cell, '.'));
    }
    let mut floor: Vec<(u16, u16)> =
        map.find('.').map(|(row, column)| (row as u16, column as u16)).collect();
    for mark in std::iter::once('s').chain(std::iter::repeat_n('t', treasures)) {
        let (row, column) = floor.swap_remove(rng.below(floor.len()));
        map.set((row.into(), column.into()), mark);
    }
    map
}
