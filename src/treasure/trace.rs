//! The search, recorded so that any moment of it can be looked up without replaying it.
//!
//! Steps count from 1. After `t` steps a square has been visited if `0 < entered <= t`, and is on
//! the call stack if also `t < left`.

use super::{Event, Maze, Search};
use crate::grid::{Grid, Square};

/// A step is its square, with its kind in the bits from here up.
const KIND_SHIFT: u32 = 24;

#[derive(Clone, Copy)]
enum Kind {
    Enter,
    Find,
    Back,
}

pub(crate) struct Trace {
    pub steps: Vec<u32>,
    /// The step that enters each square, or 0 if none does.
    pub entered: Grid<u32>,
    /// The step that goes back from each square.
    pub left: Grid<u32>,
    /// What each square's neighbours were when it tried them: two bits for each direction.
    pub sights: Grid<u8>,
}

pub(crate) fn record(maze: Maze) -> Trace {
    let shape = maze.tiles.shape();
    let mut trace = Trace {
        steps: Vec::new(),
        entered: Grid::filled(shape, 0),
        left: Grid::filled(shape, 0),
        sights: Grid::filled(shape, 0),
    };
    for event in Search::new(maze) {
        match event {
            Event::Enter(square) => trace.entered[square] = trace.step(Kind::Enter, square),
            Event::Find(square) => _ = trace.step(Kind::Find, square),
            Event::Leave(square) => trace.left[square] = trace.step(Kind::Back, square),
            Event::Look(square, direction, sight) => {
                trace.sights[square] |= (sight as u8) << (2 * direction as u8);
            }
        }
    }
    trace
}

impl Trace {
    /// Records a step and gives its number.
    fn step(&mut self, kind: Kind, square: Square) -> u32 {
        self.steps.push((kind as u32) << KIND_SHIFT | square.0);
        self.steps.len() as u32
    }
}
