//! Visits the square that has waited longest. Squares then come in the order of their distance from
//! the start, so the first end is a nearest one.

use std::collections::VecDeque;

use super::{Explorer, Watcher};
use crate::grid::Square;

pub(super) fn search(explorer: &mut Explorer<impl Watcher>) -> Option<Square> {
    let mut queue = VecDeque::from([explorer.maze.start]);
    while let Some(square) = queue.pop_front() {
        if explorer.visit(square) {
            return Some(square);
        }
        for direction in explorer.directions {
            if let Some(next) = explorer.reach(square, direction) {
                queue.push_back(next);
            }
        }
    }
    None
}
