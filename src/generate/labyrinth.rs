//! Treasure maps: a labyrinth with some rooms and loops in it, where the order of a search shows.

use super::dice::Dice;
use crate::puzzle::Puzzle;
use crate::sketch::{Sketch, Spot};

pub(super) fn generate(dice: &mut Dice, size: Spot, treasures: usize) -> Sketch {
    let (rows, columns) = size;
    let spots = || (0..rows).flat_map(|row| (0..columns).map(move |column| (row, column)));
    let mut map = Sketch::blank(Puzzle::Treasure, size);
    spots().for_each(|spot| map.set(spot, 'X'));
    dig_corridors(dice, &mut map);
    for _ in 0..(rows * columns).div_ceil(70) {
        // A room starts on a corridor, so it is never cut off.
        let (top, left) = dice.spot((rows.div_ceil(2), columns.div_ceil(2)));
        let (height, width) = dice.spot((4, 5));
        for row in 2 * top..rows.min(2 * top + height + 1) {
            (2 * left..columns.min(2 * left + width + 2))
                .for_each(|column| map.set((row, column), '.'));
        }
    }
    if map.find('.').count() <= treasures {
        spots().for_each(|spot| map.set(spot, '.'));
    }
    let mut floor: Vec<(u16, u16)> =
        map.find('.').map(|(row, column)| (row as u16, column as u16)).collect();
    for mark in std::iter::once('s').chain(std::iter::repeat_n('t', treasures)) {
        let (row, column) = floor.swap_remove(dice.below(floor.len()));
        map.set((row.into(), column.into()), mark);
    }
    map
}

/// A random depth-first search over the squares with an even row and column.
fn dig_corridors(dice: &mut Dice, map: &mut Sketch) {
    let mut stack: Vec<Spot> = vec![(0, 0)];
    map.set((0, 0), '.');
    while let Some(&(row, column)) = stack.last() {
        let around = [
            (row + 2, column),
            (row, column + 2),
            (row.wrapping_sub(2), column),
            (row, column.wrapping_sub(2)),
        ];
        let undug: Vec<Spot> =
            around.into_iter().filter(|&spot| map.at(spot) == Some('X')).collect();
        if undug.is_empty() {
            stack.pop();
            continue;
        }
        let next = undug[dice.below(undug.len())];
        map.set((row.midpoint(next.0), column.midpoint(next.1)), '.');
        map.set(next, '.');
        stack.push(next);
    }
}
