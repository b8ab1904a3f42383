//! A labyrinth without loops, for the generators to start from.

use super::rng::Rng;
use super::sketch::{Cell, Size, Sketch, SketchRules, Tool};

impl Sketch {
    /// A random depth-first search over every second row and column, inside a margin of wall.
    pub(crate) fn corridors(
        rules: &'static SketchRules,
        size: Size,
        margin: usize,
        rng: &mut Rng,
    ) -> Self {
        let mut map = Self::filled(rules, size, Tool::Wall);
        let floor = map.floor();
        let first = (margin, margin);
        let rows = margin..size.0 - margin;
        let columns = margin..size.1 - margin;
        let mut stack = vec![first];
        map.set(first, floor);
        while let Some(&(row, column)) = stack.last() {
            let around = [
                (row + 2, column),
                (row, column + 2),
                (row.wrapping_sub(2), column),
                (row, column.wrapping_sub(2)),
            ];
            let is_undug = |&cell: &Cell| {
                rows.contains(&cell.0) && columns.contains(&cell.1) && map.at(cell) != Some(floor)
            };
            let undug: Vec<Cell> = around.into_iter().filter(is_undug).collect();
            if undug.is_empty() {
                stack.pop();
                continue;
            }
            let next = undug[rng.below(undug.len())];
            map.set((row.midpoint(next.0), column.midpoint(next.1)), floor);
            map.set(next, floor);
            stack.push(next);
        }
        map
    }
}
