//! Visits the square with the least f = g + h: the moves from the start, and an estimate of those to
//! an end. The estimate is never too high, so the first route is a shortest one. Of equals, the
//! least h goes first, and then the oldest.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use super::{Estimate, Explorer, Watcher};
use crate::grid::{Grid, Square};

pub(super) fn search(explorer: &mut Explorer<impl Watcher>, h: &Estimate) -> Option<Square> {
    let mut best_g = Grid::filled(explorer.maze.shape(), 0);
    let mut queue = BinaryHeap::from([Reverse((0, 0, 0, explorer.maze.start))]);
    let mut age = 0_u32;
    while let Some(Reverse((f, own_h, _, square))) = queue.pop() {
        let g = f - own_h;
        // A shorter way to it has been queued since.
        if g > best_g[square] {
            continue;
        }
        if explorer.visit(square) {
            return Some(square);
        }
        for direction in explorer.directions {
            if let Some(next) = explorer.reach_again_if(square, direction, |to| g + 1 < best_g[to])
            {
                best_g[next] = g + 1;
                age += 1;
                let next_h = h.of(next);
                queue.push(Reverse((g + 1 + next_h, next_h, age, next)));
            }
        }
    }
    None
}
