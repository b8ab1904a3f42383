//! The search, recorded so that any moment of it can be looked up without replaying it.
//!
//! Steps count from 1. After `t` steps a square has been visited if `0 < entered <= t`, and is on
//! the call stack if also `t < left`.

use super::event::Sight;
use super::{Event, Maze, Strategy, Tile};
use crate::grid::{Direction, Grid, Square};

/// How many steps lie between two tallies.
const TALLY_SPACING: usize = 256;

#[derive(Clone, Copy)]
enum Kind {
    Enter,
    Find,
    Back,
}

/// Numbers that start as 0. The large tables are written where they are needed, since a copy of
/// them would not fit in a browser tab beside the original.
pub(crate) trait Table {
    fn zeroed(length: usize) -> Self;
    fn set(&mut self, index: u32, value: u32);
}

pub(crate) struct Trace<T> {
    /// Each step's kind, above two bits for the direction that it moves in.
    pub steps: Vec<u8>,
    /// Before every 256th step: the square, and how many are visited, on the stack, found and
    /// looked at.
    pub tallies: Vec<[u32; 5]>,
    /// Each square's tile, above two bits for the direction that it is entered in.
    pub squares: Grid<u8>,
    /// The step that enters each square, or 0 if none does.
    pub entered: T,
    /// The step that goes back from each square.
    pub left: T,
    /// What each square's neighbours were when it tried them: two bits for each direction.
    pub sights: Grid<u8>,
    /// The treasures in the order found, then those out of reach.
    pub treasures: T,
    pub found: u32,
    /// A breadth-first search does not walk from square to square. These are its visits, in order.
    pub leaps: Vec<u32>,
}

pub(crate) fn record<T: Table>(maze: Maze, strategy: Strategy) -> Trace<T> {
    let (shape, start) = (maze.tiles.shape(), maze.start);
    let count = |tile| maze.tiles.values().iter().filter(|&&other| other == tile).count();
    let (treasures, floor) = (count(Tile::Treasure), count(Tile::Floor));
    let mut trace = Trace {
        steps: Vec::with_capacity(3 * treasures + 2 * floor),
        tallies: Vec::new(),
        squares: Grid::new(
            shape,
            maze.tiles.values().iter().map(|&tile| (tile as u8) << 2).collect(),
        ),
        entered: T::zeroed(shape.area()),
        left: T::zeroed(shape.area()),
        sights: Grid::filled(shape, 0),
        treasures: T::zeroed(treasures),
        found: 0,
        leaps: Vec::new(),
    };
    let (mut at, mut visits, mut depth, mut looks) = (start, 0, 0, 0);
    for event in strategy.search(maze) {
        let tally = [at.0, visits, depth, trace.found, looks];
        match event {
            Event::Look(square, direction, sight) => {
                trace.sights[square] |= (sight as u8) << (2 * direction as u8);
                looks += 1;
                if sight == Sight::Open {
                    trace.squares[shape.step(square, direction)] |= direction as u8;
                }
            }
            Event::Enter(square) => {
                let step = trace.step(Kind::Enter, trace.heading(square), tally);
                trace.entered.set(square.0, step);
                trace.leaps.extend(strategy.is_breadth_first.then_some(square.0));
                (at, visits, depth) = (square, visits + 1, depth + 1);
            }
            Event::Find(square) => {
                trace.step(Kind::Find, trace.heading(square), tally);
                trace.treasures.set(trace.found, square.0);
                trace.found += 1;
            }
            Event::Leave(square) => {
                let back = trace.heading(square).opposite();
                let step = trace.step(Kind::Back, back, tally);
                trace.left.set(square.0, step);
                (at, depth) =
                    (if square == start { start } else { shape.step(square, back) }, depth - 1);
            }
        }
    }
    // A treasure that was visited has seen at least the square that it was entered from.
    let is_missed =
        |&at: &Square| trace.squares[at] >> 2 == Tile::Treasure as u8 && trace.sights[at] == 0;
    for (index, square) in
        (trace.found..).zip((0..shape.area() as u32).map(Square).filter(is_missed))
    {
        trace.treasures.set(index, square.0);
    }
    trace
}

impl<T> Trace<T> {
    fn heading(&self, square: Square) -> Direction {
        Direction::ALL[usize::from(self.squares[square] & 3)]
    }

    /// Records a step and gives its number.
    fn step(&mut self, kind: Kind, direction: Direction, tally: [u32; 5]) -> u32 {
        if self.steps.len().is_multiple_of(TALLY_SPACING) {
            self.tallies.push(tally);
        }
        self.steps.push((kind as u8) << 2 | direction as u8);
        self.steps.len() as u32
    }
}
