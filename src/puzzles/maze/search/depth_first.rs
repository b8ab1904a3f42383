//! Goes on to the first new neighbour, and back when there is none, as a recursive function does.
//! The route is the call stack at the end, however long it has grown.

use super::{Explorer, Watcher};
use crate::grid::Square;

pub(super) fn search(explorer: &mut Explorer<impl Watcher>) -> Option<Square> {
    let mut square = explorer.maze.start;
    // A large maze descends millions of calls deep. Each is only how many directions it has tried.
    let mut calls = vec![0_u8];
    while let Some(tried) = calls.last_mut() {
        if *tried == 0 && explorer.visit(square) {
            return Some(square);
        }
        if let Some(&direction) = explorer.directions.get(usize::from(*tried)) {
            *tried += 1;
            if let Some(next) = explorer.reach(square, direction) {
                square = next;
                calls.push(0);
            }
        } else {
            calls.pop();
            square = explorer.go_back(square);
        }
    }
    None
}
