//! Solves a part with a knot: a few doors that block each other in a way that the relaxed flood
//! cannot see, so that its bound is far too low.
//!
//! Three searches take turns, and any may settle the answer. The [`Tracker`] finds the knot, and
//! its doors are tabulated for the two others: one looks for any route, and one for a best one.
//! Each search's share is measured in work and not in time, so every machine finds the same route.

use std::cell::Cell;

use super::guided::{Guided, Pace, Step};
use super::relaxed::lower_bound;
use super::table::Table;
use super::tracking::{Finding, Tracker};
use super::{MustStop, Stopped, Turn, plain};
use crate::budget::Progress;
use crate::puzzles::doors::graph::Graph;

/// The work of each search in the first round, in nodes flooded. It doubles with each round.
const FIRST_ROUND: u64 = 100_000;
/// The exact search gets this many times that, since it is what settles most maps.
const EXACT_SHARE: u64 = 6;
/// From this round on, a part that the sweep can hold is left to it.
const LAST_RESORT: u64 = FIRST_ROUND << 7;
/// The two searches pause at this size, and leave the rest of the memory to the tracker.
const MOST_BYTES: usize = 200 << 20;
/// The table is rebuilt each time this many more doors are tracked, up to `LARGEST_TABLE`.
const TABLE_STEP: usize = 2;
const LARGEST_TABLE: usize = 16;

pub(super) struct Untier<'a> {
    graph: &'a Graph,
    tracker: Tracker<'a>,
    table: Table,
    /// The size of the last table that was tried.
    tabulated: usize,
    hasty: Guided<'a>,
    exact: Guided<'a>,
    work: u64,
    /// The states that the two searches have taken, and the fewest turns that they have proved.
    pub progress: Progress,
    /// The shortest route so far.
    pub best: Option<Vec<Turn>>,
    /// Whether `best` is the answer.
    pub is_done: bool,
}

impl<'a> Untier<'a> {
    pub fn new(graph: &'a Graph) -> Self {
        Self {
            graph,
            tracker: Tracker::new(graph, graph.end),
            table: Table::empty(graph),
            tabulated: 0,
            hasty: Guided::new(graph, Pace::Hasty),
            exact: Guided::new(graph, Pace::Exact),
            work: FIRST_ROUND,
            progress: Progress { states: 0, at_least: lower_bound(graph).unwrap_or(0) },
            best: None,
            is_done: false,
        }
    }

    pub fn bytes(&self) -> usize {
        self.hasty.bytes() + self.exact.bytes() + self.table.bytes()
    }

    pub fn solve_plainly(&mut self, must_stop: MustStop) {
        match plain::solve_whole(self.graph, must_stop) {
            Ok(best) => self.settle(best),
            Err(Stopped { at_least, .. }) => self.raise(at_least),
        }
    }

    /// Gives each search one turn, or as much of it as `must_stop` allows.
    pub fn round(&mut self, must_stop: MustStop) {
        if self.work >= LAST_RESORT && self.graph.door_count() <= plain::SWEEP_AT_ALL {
            self.forget();
            return self.solve_plainly(must_stop);
        }
        if self.bytes() > MOST_BYTES {
            self.hasty = Guided::new(self.graph, Pace::Hasty);
        }
        self.track(must_stop);
        if self.may_go_on(must_stop) {
            self.tabulate(must_stop);
        }
        // One turn from the answer, both would go through the same states.
        if self.at_most() - self.progress.at_least > 1 {
            self.search(Pace::Hasty, self.work, must_stop);
        }
        self.search(Pace::Exact, self.work.saturating_mul(EXACT_SHARE), must_stop);
        self.work = self.work.saturating_mul(2);
    }

    fn track(&mut self, must_stop: MustStop) {
        let spent = Cell::new(0);
        let allowed = self.work;
        let charge = |work| spent.set(spent.get() + work);
        while !self.is_done && spent.get() < allowed {
            let own = self.progress;
            let bytes = self.bytes();
            let finding = self.tracker.advance(|small| {
                plain::solve_for_work(small, &|work, _, more| {
                    charge(work);
                    spent.get() > allowed || must_stop(own, bytes + more)
                })
            });
            charge(self.graph.node_count() as u64 * u64::from(2 + self.progress.at_least));
            match finding {
                None => break,
                Some(Finding::AnotherDoor { at_least }) => self.raise(at_least),
                Some(Finding::NoRoute) => self.settle(None),
                Some(Finding::Route(turns)) => self.settle(Some(turns)),
            }
        }
    }

    /// Makes the largest table whose doors are known, and that costs no more than a round.
    fn tabulate(&mut self, must_stop: MustStop) {
        let sizes = (0..=LARGEST_TABLE.min(self.tracker.doors.len())).step_by(TABLE_STEP);
        let size = sizes.take_while(|&size| (size as u64) << size <= self.work).last();
        let Some(size) = size.filter(|&size| size > self.tabulated) else { return };
        let is_stopped = || !self.may_go_on(must_stop);
        let Some(table) = Table::new(self.graph, &self.tracker.doors[..size], &is_stopped) else {
            return;
        };
        self.tabulated = size;
        // Left open, its doors may give the flood a short cut that costs more than the table adds.
        if table.bound_at_start(self.graph) >= self.table.bound_at_start(self.graph) {
            self.table = table;
            // It may be deep in a dead end that the table would have kept it out of.
            self.hasty = Guided::new(self.graph, Pace::Hasty);
        }
    }

    fn search(&mut self, pace: Pace, work: u64, must_stop: MustStop) {
        let mut spent = 0;
        while spent < work && self.bytes() <= MOST_BYTES && self.may_go_on(must_stop) {
            let limit = self.at_most();
            let search = if pace == Pace::Hasty { &mut self.hasty } else { &mut self.exact };
            match search.step(&self.table, &self.tracker.doors, limit) {
                Step::GoesOn(floods) => spent += (floods * self.graph.node_count()) as u64,
                Step::Route(turns) if pace == Pace::Hasty => self.best = Some(turns),
                Step::Route(turns) => return self.settle(Some(turns)),
                Step::Exhausted => return self.raise(u32::MAX),
            }
            self.progress.states += 1;
            self.raise(self.exact.lowest_estimate());
        }
    }

    fn may_go_on(&self, must_stop: MustStop) -> bool {
        !self.is_done && !must_stop(self.progress, self.bytes())
    }

    fn at_most(&self) -> u32 {
        self.best.as_ref().map_or(u32::MAX, |best| best.len() as u32)
    }

    fn settle(&mut self, answer: Option<Vec<Turn>>) {
        self.best = answer;
        self.raise(u32::MAX);
    }

    /// Records a lower bound on the turns of any route that is shorter than `best`.
    fn raise(&mut self, at_least: u32) {
        self.progress.at_least = self.progress.at_least.max(at_least).min(self.at_most());
        if self.progress.at_least == self.at_most() {
            self.is_done = true;
            self.forget();
        }
    }

    /// Gives back the searches' memory, for other parts or for the sweep.
    fn forget(&mut self) {
        self.hasty = Guided::new(self.graph, Pace::Hasty);
        self.exact = Guided::new(self.graph, Pace::Exact);
        self.table = Table::empty(self.graph);
    }
}
