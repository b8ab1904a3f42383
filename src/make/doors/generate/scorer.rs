//! Scores the maps during hill-climbing, and ends it after a fixed amount of work. A time limit
//! would not give the same map twice.

use crate::make::recipe::OnProgress;
use crate::make::sketch::Sketch;
use crate::puzzles::doors::rooms::Rooms;
use crate::puzzles::doors::{engine, read_rows};

/// A map whose search meets more states than this counts as unsolved.
const MOST_STATES: usize = 40_000;
/// Work is counted in nodes that are flooded. This much takes about ten seconds.
const MOST_WORK: u64 = 2_000_000_000;
/// What it takes to change a map and to read it, for each of its squares.
const WORK_A_SQUARE: u64 = 12;

pub(super) struct Scorer<'a> {
    work: u64,
    on_progress: OnProgress<'a>,
}

impl<'a> Scorer<'a> {
    pub fn new(on_progress: OnProgress<'a>) -> Self {
        Self { work: 0, on_progress }
    }

    pub fn is_spent(&self) -> bool {
        self.work > MOST_WORK
    }

    pub fn turns(&mut self, map: &Sketch) -> Option<usize> {
        let (_, graph) = Rooms::of(&read_rows(map.rows()).ok()?);
        let (turns, work) = engine::fewest_turns_within(&graph, MOST_STATES);
        self.work += work + WORK_A_SQUARE * (map.size().0 * map.size().1) as u64;
        (self.on_progress)(100 * self.work.min(MOST_WORK) / MOST_WORK);
        turns
    }
}
