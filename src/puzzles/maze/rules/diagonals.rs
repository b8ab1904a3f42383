//! `--moves eight` and `--moves octile`: the walker may also move diagonally.
//!
//! With eight moves a diagonal costs the same, and may pass between two walls. An octile one costs √2
//! times as much, and needs both squares beside it to be open.

use std::hint::select_unpredictable;

use super::layers::Layers;
use super::{Attempt, Block, Board, Maze, Rule};
use crate::grid::Way;
use crate::settings::Moves;

pub(crate) struct Diagonals {
    is_octile: bool,
}

impl Diagonals {
    pub fn new(maze: &Maze, _: &mut Layers) -> Option<Self> {
        let moves = maze.rules.moves();
        let is_octile = moves == Moves::Octile;
        (is_octile || moves == Moves::Eight).then_some(Self { is_octile })
    }
}

impl Rule for Diagonals {
    fn ways(&self) -> &'static [Way] {
        &[Way::DownRight, Way::UpRight, Way::UpLeft, Way::DownLeft]
    }

    #[inline(always)]
    fn on_move(&self, board: &Board, attempt: &mut Attempt) {
        if !self.is_octile || !attempt.way.is_diagonal() {
            return;
        }
        attempt.is_long = true;
        attempt.cost = board.scale.diagonal;
        let [vertical, horizontal] = attempt.way.parts();
        let from = attempt.from.square;
        let is_open = board.is_open(from, vertical) & board.is_open(from, horizontal);
        attempt.block = select_unpredictable(is_open, attempt.block, Some(Block::Corner));
    }
}
