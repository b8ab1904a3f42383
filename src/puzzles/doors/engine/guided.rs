//! A* again, led by the [`Table`]s as well as the relaxed flood. The largest bound counts.
//!
//! A turn lowers a flood's bound by at most one, and only if the flood went by way of that door. So
//! a state is queued with a bound from its parent's floods, and is flooded only if it is ever taken.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashMap;

use super::Turn;
use super::a_star::{Arrival, chain_to};
use super::relaxed::RelaxedFlood;
use super::table::Table;
use crate::puzzles::doors::graph::{Graph, NodeId};
use crate::puzzles::doors::maze::Layout;

pub(super) struct Guided<'a> {
    graph: &'a Graph,
    flood: RelaxedFlood<'a>,
    /// What the bound is multiplied by. Above 1 a route is found sooner, and may not be a best one.
    haste: u32,
    arrivals: Vec<Arrival>,
    fewest_turns: FxHashMap<(Layout, Option<NodeId>), u32>,
    /// The lowest estimate first, then the deepest, then the newest.
    queue: BinaryHeap<(Reverse<u32>, u32, u32)>,
}

pub(super) enum Step {
    Route(Vec<Turn>),
    /// There is no route that has fewer turns than were asked for.
    Exhausted,
    /// With how many floods it took.
    GoesOn(usize),
}

impl<'a> Guided<'a> {
    pub fn new(graph: &'a Graph, haste: u32) -> Self {
        Self {
            graph,
            flood: RelaxedFlood::new(graph),
            haste,
            arrivals: vec![Arrival { turns: 0, origin: None }],
            fewest_turns: FxHashMap::default(),
            queue: BinaryHeap::from([(Reverse(0), 0, 0)]),
        }
    }

    pub fn states(&self) -> usize {
        self.arrivals.len()
    }

    pub fn bytes(&self) -> usize {
        40 * self.arrivals.len() + self.fewest_turns.len() * (96 + self.graph.door_count() / 8)
    }

    /// Without haste, no route has fewer turns.
    pub fn lowest_estimate(&self) -> u32 {
        self.queue.peek().map_or(0, |&(Reverse(estimate), ..)| estimate)
    }

    /// Takes one state, in search of a route with fewer turns than `limit`. Tables may be added
    /// between steps, since every estimate stays a lower bound.
    pub fn step(&mut self, tables: &[Table], limit: u32) -> Step {
        let graph = self.graph;
        let Some((Reverse(estimate), turns, id)) = self.queue.pop() else { return Step::Exhausted };
        let chain = chain_to(id, &self.arrivals);
        let mut layout = Layout::first(graph.door_count());
        for turn in &chain {
            layout.turn(turn.door);
        }
        let walker = chain.last().map_or(graph.start, |turn| turn.corner);
        let region = graph.region(walker, &layout);
        if region.holds(graph.end) && turns < limit {
            return Step::Route(chain);
        }
        let key = (layout.clone(), region.name());
        if self.fewest_turns.get(&key).is_some_and(|&fewest| fewest <= turns) {
            return Step::GoesOn(1);
        }

        let mut floods = Vec::with_capacity(tables.len());
        for table in tables.iter().rev() {
            let flood = self.flood.bound_with_open(table.doors(), walker, &layout);
            let left = flood.zip(table.turns(walker, &layout)).map(|(flood, own)| flood + own);
            match left.filter(|left| turns + left < limit) {
                None => return Step::GoesOn(2 + floods.len()),
                Some(left) if turns + self.haste * left > estimate => {
                    self.queue.push((Reverse(turns + self.haste * left), turns, id));
                    return Step::GoesOn(2 + floods.len());
                }
                Some(_) => {
                    let mut helpful = self.flood.helpful_doors(&layout);
                    helpful.retain(|door| !table.doors().contains(door));
                    floods.push((flood.unwrap_or(0), helpful));
                }
            }
        }
        self.fewest_turns.insert(key, turns);

        for door in graph.doors() {
            for &corner in graph.corners(door).iter().filter(|&&corner| region.holds(corner)) {
                layout.turn(door);
                let bound = |(table, (flood, helpful)): (&Table, &(u32, Vec<_>))| {
                    let flood = flood - u32::from(helpful.contains(&door));
                    Some(flood + table.turns(corner, &layout)?)
                };
                let left = tables
                    .iter()
                    .rev()
                    .zip(&floods)
                    .try_fold(0, |most, each| Some(bound(each)?.max(most)));
                layout.turn(door);
                let turns = turns + 1;
                if let Some(left) = left.filter(|left| turns + left < limit) {
                    self.queue.push((
                        Reverse(turns + self.haste * left),
                        turns,
                        self.arrivals.len() as u32,
                    ));
                    self.arrivals
                        .push(Arrival { turns, origin: Some((id, Turn { door, corner })) });
                }
            }
        }
        Step::GoesOn(2 + 2 * tables.len())
    }
}
