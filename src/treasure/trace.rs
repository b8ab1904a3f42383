//! The search, recorded so that any moment of it can be looked up without replaying it.
//!
//! Steps count from 1. After `t` steps a square has been visited if `0 < entered <= t`, and is on
//! the call stack if also `t < left`.

use super::{Event, Maze, Search, Tile};
use crate::grid::{Direction, Grid, Square};

/// How many steps lie between two tallies.
const TALLY_SPACING: usize = 256;

#[derive(Clone, Copy)]
enum Kind {
    Enter,
    Find,
    Back,
}

pub(crate) struct Trace {
    /// Each step's kind, above two bits for the direction that it moves in.
    pub steps: Vec<u8>,
    /// Before every 256th step: the square, and how many are visited, on the stack and found.
    pub tallies: Vec<[u32; 4]>,
    /// Each square's tile, above two bits for the direction that it is entered in.
    pub squares: Grid<u8>,
    /// The step that enters each square, or 0 if none does.
    pub entered: Grid<u32>,
    /// The step that goes back from each square.
    pub left: Grid<u32>,
    /// What each square's neighbours were when it tried them: two bits for each direction.
    pub sights: Grid<u8>,
    /// The treasures in the order found, then those out of reach.
    pub treasures: Vec<u32>,
    pub found: usize,
}

pub(crate) fn record(maze: Maze) -> Trace {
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
        entered: Grid::filled(shape, 0),
        left: Grid::filled(shape, 0),
        sights: Grid::filled(shape, 0),
        treasures: Vec::with_capacity(treasures),
        found: 0,
    };
    let (mut at, mut visits, mut depth, mut heading) = (start, 0, 0, Direction::Down);
    for event in Search::new(maze) {
        let tally = [at.0, visits, depth, trace.treasures.len() as u32];
        match event {
            Event::Look(square, direction, sight) => {
                trace.sights[square] |= (sight as u8) << (2 * direction as u8);
                heading = direction;
            }
            Event::Enter(square) => {
                trace.squares[square] |= heading as u8;
                trace.entered[square] = trace.step(Kind::Enter, heading, tally);
                (at, visits, depth) = (square, visits + 1, depth + 1);
            }
            Event::Find(square) => {
                trace.step(Kind::Find, heading, tally);
                trace.treasures.push(square.0);
            }
            Event::Leave(square) => {
                let back = Direction::ALL[usize::from(trace.squares[square] & 3)].opposite();
                trace.left[square] = trace.step(Kind::Back, back, tally);
                (at, depth) =
                    (if square == start { start } else { shape.step(square, back) }, depth - 1);
            }
        }
    }
    trace.found = trace.treasures.len();
    let is_missed = |&at: &u32| {
        trace.squares[Square(at)] >> 2 == Tile::Treasure as u8 && trace.entered[Square(at)] == 0
    };
    trace.treasures.extend((0..shape.area() as u32).filter(is_missed));
    trace
}

impl Trace {
    /// Records a step and gives its number.
    fn step(&mut self, kind: Kind, direction: Direction, tally: [u32; 4]) -> u32 {
        if self.steps.len().is_multiple_of(TALLY_SPACING) {
            self.tallies.push(tally);
        }
        self.steps.push((kind as u8) << 2 | direction as u8);
        self.steps.len() as u32
    }
}
