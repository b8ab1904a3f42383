//! Solves a part in which a knot of a few doors hides from the relaxed flood.
//!
//! Three searches take turns, and any may settle the answer. The [`Tracker`] finds the knot, and
//! its doors are tabulated for the two others: one looks for any route, and one for a best one.
//! Turns are measured in work and not in time, so every machine finds the same route.

use std::cell::Cell;

use super::guided::{Guided, Step};
use super::relaxed::lower_bound;
use super::table::Table;
use super::tracking::{Finding, Tracker};
use super::{MustStop, Stopped, Turn, plain};
use crate::budget::Progress;
use crate::puzzles::doors::graph::Graph;

/// The work of each search in the first round, in nodes flooded. It doubles with each round.
const FIRST_ROUND: u64 = 100_000;
/// The exact search gets this many times that, since it is what settles most maps.
const EXACT_SHARE: u64 = 4;
/// From this round on, a part that the sweep can hold is left to it.
const LAST_RESORT: u64 = FIRST_ROUND << 7;
/// The two searches pause at this size, and leave the rest of the memory to the tracker.
const MOST_BYTES: usize = 200 << 20;
const HASTE: u32 = 2;
/// A table is made whenever so many more doors are tracked, up to the largest.
const TABLE_STEP: usize = 4;
const LARGEST_TABLE: usize = 16;

pub(super) struct Untier<'a> {
    graph: &'a Graph,
    tracker: Tracker<'a>,
    /// The first is of no doors, which leaves the relaxed flood alone.
    tables: Vec<Table>,
    hasty: Guided<'a>,
    exact: Guided<'a>,
    work: u64,
    at_least: u32,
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
            tables: Vec::new(),
            hasty: Guided::new(graph, HASTE),
            exact: Guided::new(graph, 1),
            work: FIRST_ROUND,
            at_least: lower_bound(graph).unwrap_or(0),
            best: None,
            is_done: false,
        }
    }

    pub fn progress(&self) -> Progress {
        Progress { states: self.hasty.states() + self.exact.states(), at_least: self.at_least }
    }

    pub fn bytes(&self) -> usize {
        self.hasty.bytes()
            + self.exact.bytes()
            + self.tables.iter().map(Table::bytes).sum::<usize>()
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
            self.hasty = Guided::new(self.graph, HASTE);
        }
        self.track(must_stop);
        while !self.is_done && !must_stop(self.progress(), self.bytes()) && self.tabulate() {}
        self.search(true, self.work, must_stop);
        self.search(false, self.work.saturating_mul(EXACT_SHARE), must_stop);
        self.work = self.work.saturating_mul(2);
    }

    fn track(&mut self, must_stop: MustStop) {
        let (spent, allowed) = (Cell::new(0), self.work);
        let charge = |work| spent.set(spent.get() + work);
        while !self.is_done && spent.get() < allowed {
            let (own, bytes) = (self.progress(), self.bytes());
            let finding = self.tracker.advance(|small| {
                plain::solve_for_work(small, &|work, _, more| {
                    charge(work);
                    spent.get() > allowed || must_stop(own, bytes + more)
                })
            });
            charge(self.graph.node_count() as u64 * u64::from(2 + self.at_least));
            match finding {
                None => break,
                Some(Finding::AnotherDoor { at_least }) => self.raise(at_least),
                Some(Finding::NoRoute) => self.settle(None),
                Some(Finding::Route(turns)) => self.settle(Some(turns)),
            }
        }
    }

    /// Makes the next table, if its doors are known and it costs no more than a round.
    fn tabulate(&mut self) -> bool {
        let size = self.tables.len() * TABLE_STEP;
        let is_affordable = size <= LARGEST_TABLE && (size as u64) << size <= self.work;
        let Some(doors) = self.tracker.doors.get(..size).filter(|_| is_affordable) else {
            return false;
        };
        self.tables.push(Table::new(self.graph, doors));
        // It may be deep in a dead end that the table would have kept it out of.
        self.hasty = Guided::new(self.graph, HASTE);
        true
    }

    fn search(&mut self, is_hasty: bool, work: u64, must_stop: MustStop) {
        let mut spent = 0;
        while !self.is_done
            && spent < work
            && self.bytes() <= MOST_BYTES
            && !must_stop(self.progress(), self.bytes())
        {
            let limit = self.best.as_ref().map_or(u32::MAX, |best| best.len() as u32);
            match if is_hasty { &mut self.hasty } else { &mut self.exact }.step(&self.tables, limit)
            {
                Step::GoesOn(floods) => {
                    spent += (floods * self.graph.node_count()) as u64;
                }
                Step::Route(turns) if is_hasty => self.best = Some(turns),
                Step::Route(turns) => self.settle(Some(turns)),
                Step::Exhausted => {
                    let best = self.best.take();
                    self.settle(best);
                }
            }
            self.raise(self.exact.lowest_estimate());
        }
    }

    fn raise(&mut self, at_least: u32) {
        let most = self.best.as_ref().map_or(u32::MAX, |best| best.len() as u32);
        self.at_least = self.at_least.max(at_least).min(most);
        if self.at_least == most {
            self.is_done = true;
            self.forget();
        }
    }

    fn settle(&mut self, best: Option<Vec<Turn>>) {
        self.at_least = best.as_ref().map_or(0, |best| best.len() as u32);
        (self.best, self.is_done) = (best, true);
        self.forget();
    }

    /// Gives back the searches' memory, for other parts or for the sweep.
    fn forget(&mut self) {
        (self.hasty, self.exact) = (Guided::new(self.graph, HASTE), Guided::new(self.graph, 1));
        self.tables.clear();
    }
}
