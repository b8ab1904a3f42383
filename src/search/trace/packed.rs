//! Packs events so that any moment of a search can be looked up without replaying it.
//!
//! Steps count from 1. After `t` steps a square has been visited if `0 < entered <= t`, and is on
//! the call stack if also `t < left`.

use fixedbitset::FixedBitSet;
use serde::Serialize;

use super::codes::{
    JUMP, LOOK_DIRECTION, LOOK_SIGHT, LOOK_SLOTS, SQUARE_IS_ENTERED, SQUARE_TILE, SQUARE_WAY_IN,
    STAY, STEP_KIND, STEP_LOOKS, STEP_WAY, StepKind, TALLY_SPACING, Tally,
};
use super::{Event, Sight};
use crate::grid::{Direction, Grid, Shape, Square, Tile};
use crate::host::{Uint8Array, Uint32Array};
use crate::search::Strategy;

/// A square-by-square search, as the page gets it. Squares are indices in reading order.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub(crate) struct VisitTrace {
    rows: u32,
    columns: u32,
    start: u32,
    strategy: Strategy,
    steps: Uint8Array,
    /// The tests of neighbours, in order.
    looks: Uint8Array,
    /// Where each jump lands, in order.
    jumps: Uint32Array,
    /// One after every so many steps, beginning with none.
    tallies: Uint32Array,
    squares: Uint8Array,
    /// The step that first enters each square, or 0 if none does.
    entered: Uint32Array,
    /// The step that last goes back from each square, or 0 if none does.
    left: Uint32Array,
    /// Those that are found, in order, and then the others.
    goals: Uint32Array,
    pub found: u32,
}

impl VisitTrace {
    /// Packs the events that `search` makes of a maze, which it may use up.
    pub fn pack<Events: IntoIterator<Item = Event>>(
        tiles: Grid<Tile>,
        start: Square,
        strategy: Strategy,
        search: impl FnOnce(Grid<Tile>) -> Events,
    ) -> Self {
        let mut packer = Packer::new(&tiles, start);
        for event in search(tiles) {
            packer.add(event);
        }
        packer.finish(strategy)
    }
}

pub(crate) struct Packer {
    start: Square,
    steps: Vec<u8>,
    looks: Vec<u8>,
    jumps: Vec<u32>,
    tallies: Vec<u32>,
    squares: Grid<u8>,
    entered: Uint32Array,
    left: Uint32Array,
    goals: Uint32Array,
    is_found: FixedBitSet,
    now: Tally,
    /// How many neighbours have been tested since the last step.
    new_looks: u8,
    /// The square that the last step entered, if it was the first to.
    fresh: Option<Square>,
}

impl Packer {
    pub fn new(tiles: &Grid<Tile>, start: Square) -> Self {
        let shape = tiles.shape();
        let count = |tile| tiles.values().iter().filter(|&&other| other == tile).count();
        let goals = count(Tile::Goal);
        let open = goals + count(Tile::Floor);
        let packed = |&tile: &Tile| SQUARE_TILE.pack(tile as u8) | SQUARE_WAY_IN.pack(STAY);
        let now = Tally { square: start.0, ..Tally::default() };
        Self {
            start,
            // Room for one visit of each square. Growing would double the memory.
            steps: Vec::with_capacity(2 * open + goals),
            looks: Vec::with_capacity(Direction::ALL.len() * open / LOOK_SLOTS.len()),
            jumps: Vec::new(),
            tallies: now.packed().into(),
            squares: Grid::new(shape, tiles.values().iter().map(packed).collect()),
            entered: Uint32Array::zeroed(shape.area()),
            left: Uint32Array::zeroed(shape.area()),
            goals: Uint32Array::zeroed(goals),
            is_found: FixedBitSet::with_capacity(shape.area()),
            now,
            new_looks: 0,
            fresh: None,
        }
    }

    pub fn finish(mut self, strategy: Strategy) -> VisitTrace {
        self.list_missed_goals();
        let Shape { rows, columns } = self.squares.shape();
        VisitTrace {
            rows,
            columns,
            start: self.start.0,
            strategy,
            steps: self.steps.into(),
            looks: self.looks.into(),
            jumps: self.jumps.into(),
            tallies: self.tallies.into(),
            squares: self.squares.into_values().into(),
            entered: self.entered,
            left: self.left,
            goals: self.goals,
            found: self.now.finds,
        }
    }

    /// Says that the search stops with these calls still on its stack.
    pub fn keep_on_stack(&mut self, squares: &[u32]) {
        for &square in squares {
            self.left.set(square, self.step_count() + 1);
        }
    }

    pub fn step_count(&self) -> u32 {
        self.steps.len() as u32
    }

    /// An event that cannot have happened is left out, so that the tables always hold.
    #[inline]
    pub fn add(&mut self, event: Event) {
        match event {
            Event::Look(square, direction, sight) if self.new_looks < STEP_LOOKS.mask => {
                self.look(square, direction, sight);
            }
            Event::Enter(square) => self.enter(square),
            Event::Find(square) if self.fresh == Some(square) && self.is_goal(square) => {
                self.goals.set(self.now.finds, square.0);
                self.is_found.insert(square.index());
                self.now.finds += 1;
                self.step(StepKind::Find, square);
            }
            Event::Back { from, to } if self.now.depth > 0 => {
                self.now.depth -= 1;
                self.step(StepKind::Back, to);
                self.left.set(from.0, self.steps.len() as u32);
            }
            Event::Look(..) | Event::Find(_) | Event::Back { .. } => {}
        }
    }

    #[inline]
    fn look(&mut self, square: Square, direction: Direction, sight: Sight) {
        let index = self.now.looks as usize;
        let (byte, slot) = (index / LOOK_SLOTS.len(), index % LOOK_SLOTS.len());
        if slot == 0 {
            self.looks.push(0);
        }
        let look = LOOK_DIRECTION.pack(direction as u8) | LOOK_SIGHT.pack(sight as u8);
        self.looks[byte] |= LOOK_SLOTS[slot].pack(look);
        self.now.looks += 1;
        self.new_looks += 1;
        if sight == Sight::Open {
            self.adopt(self.squares.shape().step(square, direction), direction as u8);
        }
    }

    #[inline]
    fn enter(&mut self, square: Square) {
        self.now.visits += 1;
        self.now.depth += 1;
        let way = self.step(StepKind::Enter, square);
        if SQUARE_IS_ENTERED.unpack(self.squares[square]) == 0 {
            if way != JUMP && SQUARE_WAY_IN.unpack(self.squares[square]) == STAY {
                self.adopt(square, way);
            }
            self.squares[square] |= SQUARE_IS_ENTERED.pack(1);
            self.entered.set(square.0, self.steps.len() as u32);
            self.fresh = Some(square);
        }
    }

    /// Gives a square its parent. It keeps the one that it is entered with, so parents form no ring.
    #[inline]
    fn adopt(&mut self, square: Square, way: u8) {
        let byte = &mut self.squares[square];
        if SQUARE_IS_ENTERED.unpack(*byte) == 0 && square != self.start {
            *byte ^= SQUARE_WAY_IN.pack(SQUARE_WAY_IN.unpack(*byte) ^ way);
        }
    }

    /// Records a step that ends on a square, and gives the way that it moves.
    #[inline]
    fn step(&mut self, kind: StepKind, to: Square) -> u8 {
        let from = Square(std::mem::replace(&mut self.now.square, to.0));
        let beside = self.squares.shape().direction_between(from, to);
        let way = beside.map_or(if from == to { STAY } else { JUMP }, |direction| direction as u8);
        if way == JUMP {
            self.jumps.push(to.0);
            self.now.jumps += 1;
        }
        let looks = std::mem::take(&mut self.new_looks);
        self.steps.push(STEP_KIND.pack(kind as u8) | STEP_WAY.pack(way) | STEP_LOOKS.pack(looks));
        if self.steps.len().is_multiple_of(TALLY_SPACING) {
            self.tallies.extend(self.now.packed());
        }
        self.fresh = None;
        way
    }

    #[inline]
    fn is_goal(&self, square: Square) -> bool {
        SQUARE_TILE.unpack(self.squares[square]) == Tile::Goal as u8
    }

    fn list_missed_goals(&mut self) {
        let mut index = self.now.finds;
        for square in (0..self.squares.shape().area() as u32).map(Square) {
            if self.is_goal(square) && !self.is_found[square.index()] {
                self.goals.set(index, square.0);
                index += 1;
            }
        }
    }
}
