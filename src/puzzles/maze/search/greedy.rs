//! Visits the square that looks nearest to an end, however far it is from the start. That is often
//! quick, and a wall can fool it into a long route. Of equals, the oldest goes first.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Estimate, Explorer, Watcher};
use crate::grid::Square;

pub(super) fn search(explorer: &mut Explorer<impl Watcher>, h: &Estimate) -> Option<Square> {
    let mut queue = BinaryHeap::from([Reverse((0, 0, explorer.maze.start))]);
    let mut age = 0_u32;
    while let Some(Reverse((_, _, square))) = queue.pop() {
        if explorer.visit(square) {
            return Some(square);
        }
        for direction in explorer.directions {
            if let Some(next) = explorer.reach(square, direction) {
                age += 1;
                queue.push(Reverse((h.of(next), age, next)));
            }
        }
    }
    None
}
