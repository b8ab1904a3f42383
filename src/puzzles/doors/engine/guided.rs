//! A* again, led by a [`Table`] of some doors and the relaxed flood of the others.
//!
//! A turn lowers the flood's bound by at most one, and only if the flood went by way of that door. So
//! a state is queued with a bound from its parent's flood, and is flooded only if it is ever taken.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::Turn;
use super::a_star::{Arrival, chain_to};
use super::relaxed::RelaxedFlood;
use super::table::Table;
use crate::puzzles::doors::graph::{Graph, NodeId};
use crate::puzzles::doors::maze::{DoorId, DoorLayout};

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(super) enum Pace {
    /// The first route is a best one.
    Exact,
    /// A route comes sooner, since the search makes for the end and puts off detours.
    Hasty,
}

impl Pace {
    fn estimate(self, turns: u32, left: u32, detours: u32) -> u32 {
        match self {
            Self::Exact => turns + left,
            Self::Hasty => turns + 3 * left + 4 * detours,
        }
    }
}

/// The lowest estimate is taken first, then the deepest, then the newest.
#[derive(PartialEq, Eq, PartialOrd, Ord)]
struct Queued {
    estimate: Reverse<u32>,
    turns: u32,
    arrival: u32,
    /// How many of its turns were of doors that neither the knot nor the flood called for.
    detours: u32,
}

pub(super) struct Guided<'a> {
    graph: &'a Graph,
    flood: RelaxedFlood<'a>,
    pace: Pace,
    arrivals: Vec<Arrival>,
    /// The best arrival at each state that has been taken.
    taken: FxHashMap<(DoorLayout, Option<NodeId>), u32>,
    queue: BinaryHeap<Queued>,
}

pub(super) enum Step {
    Route(Vec<Turn>),
    /// There is no route that has fewer turns than were asked for.
    Exhausted,
    /// With how many floods it took.
    GoesOn(usize),
}

impl<'a> Guided<'a> {
    pub fn new(graph: &'a Graph, pace: Pace) -> Self {
        Self {
            graph,
            flood: RelaxedFlood::new(graph),
            pace,
            arrivals: vec![Arrival { turns: 0, origin: None }],
            taken: FxHashMap::default(),
            queue: [Queued { estimate: Reverse(0), turns: 0, arrival: 0, detours: 0 }].into(),
        }
    }

    pub fn bytes(&self) -> usize {
        44 * self.arrivals.len() + self.taken.len() * (96 + self.graph.door_count() / 8)
    }

    /// At the exact pace, no route has fewer turns.
    pub fn lowest_estimate(&self) -> u32 {
        self.queue.peek().map_or(0, |next| next.estimate.0)
    }

    /// Takes one state, in search of a route with fewer turns than `limit`. The table may change
    /// between steps, since every bound stays true.
    pub fn step(&mut self, table: &Table, knot: &[DoorId], limit: u32) -> Step {
        let Self { graph, flood, pace, arrivals, taken, queue } = self;
        let Some(here @ Queued { turns, arrival, detours, .. }) = queue.pop() else {
            return Step::Exhausted;
        };
        let chain = chain_to(arrival, arrivals);
        let mut layout = DoorLayout::first(graph.door_count());
        for turn in &chain {
            layout.turn(turn.door);
        }
        let walker = chain.last().map_or(graph.start, |turn| turn.corner);
        let region = graph.region(walker, &layout);
        if region.holds(graph.end) && turns < limit {
            return Step::Route(chain);
        }
        let is_as_good = |other: u32| other != arrival && arrivals[other as usize].turns <= turns;
        match taken.entry((layout.clone(), region.name())) {
            Entry::Occupied(known) if is_as_good(*known.get()) => return Step::GoesOn(1),
            entry => _ = entry.insert_entry(arrival),
        }

        let bounds =
            flood.bound_with_open(table.doors(), walker, &layout).zip(table.turns(walker, &layout));
        let Some((others, own)) = bounds.filter(|(others, own)| turns + others + own < limit)
        else {
            return Step::GoesOn(2);
        };
        let estimate = Reverse(pace.estimate(turns, others + own, detours));
        if estimate.0 > here.estimate.0 {
            queue.push(Queued { estimate, ..here });
            return Step::GoesOn(2);
        }

        let mut helpful = flood.helpful_doors(&layout);
        helpful.retain(|door| !table.doors().contains(door));
        for door in graph.doors() {
            for &corner in graph.corners(door).iter().filter(|&&corner| region.holds(corner)) {
                let turns = turns + 1;
                let is_helpful = helpful.contains(&door);
                layout.turn(door);
                let left =
                    table.turns(corner, &layout).map(|own| own + others - u32::from(is_helpful));
                layout.turn(door);
                if let Some(left) = left.filter(|left| turns + left < limit) {
                    let detours = detours + u32::from(!is_helpful && !knot.contains(&door));
                    let estimate = Reverse(pace.estimate(turns, left, detours));
                    queue.push(Queued { estimate, turns, arrival: arrivals.len() as u32, detours });
                    arrivals
                        .push(Arrival { turns, origin: Some((arrival, Turn { door, corner })) });
                }
            }
        }
        Step::GoesOn(4)
    }
}
