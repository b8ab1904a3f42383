//! A* over states, led by the relaxed flood. It suits many doors of which few matter.

use std::cmp::Reverse;
use std::collections::BinaryHeap;
use std::collections::hash_map::Entry;

use rustc_hash::FxHashMap;

use super::relaxed::RelaxedFlood;
use super::{Answer, MustStop, Stopped, Turn};
use crate::budget::Progress;
use crate::puzzles::doors::graph::Graph;
use crate::puzzles::doors::maze::DoorLayout;

/// One way to reach a state. Its layout is not kept, since the turns that lead here give it.
pub(super) struct Arrival {
    pub turns: u32,
    pub origin: Option<(u32, Turn)>,
}

pub(super) fn solve(graph: &Graph, must_stop: MustStop) -> Answer {
    let mut flood = RelaxedFlood::new(graph);
    let mut arrivals = vec![Arrival { turns: 0, origin: None }];
    let mut fewest_turns = FxHashMap::default();
    // The lowest estimate first, then the deepest, then the newest.
    let mut queue = BinaryHeap::from([(Reverse(0), 0, 0)]);
    let bytes_per_state = 128 + graph.door_count() / 8;
    let mut at_least = 0;

    while let Some((Reverse(estimate), turns, id)) = queue.pop() {
        let chain = chain_to(id, &arrivals);
        let mut layout = DoorLayout::first(graph.door_count());
        for turn in &chain {
            layout.turn(turn.door);
        }
        let region = graph.region(chain.last().map_or(graph.start, |turn| turn.corner), &layout);
        if region.holds(graph.end) {
            return Ok(Some(chain));
        }
        if *fewest_turns.entry((layout.clone(), region.name())).or_insert(turns) < turns {
            continue;
        }
        at_least = estimate.max(at_least);
        if must_stop(
            Progress { states: arrivals.len(), at_least },
            arrivals.len() * bytes_per_state,
        ) {
            return Err(Stopped::at(at_least));
        }

        for door in graph.doors() {
            for &corner in graph.corners(door).iter().filter(|&&corner| region.holds(corner)) {
                let next = layout.turned(door);
                let turns = turns + 1;
                match fewest_turns.entry((next.clone(), graph.region(corner, &next).name())) {
                    Entry::Occupied(known) if *known.get() <= turns => continue,
                    entry => _ = entry.insert_entry(turns),
                }
                if let Some(left) = flood.bound(corner, &next) {
                    queue.push((Reverse(turns + left), turns, arrivals.len() as u32));
                    arrivals.push(Arrival { turns, origin: Some((id, Turn { door, corner })) });
                }
            }
        }
    }
    Ok(None)
}

pub(super) fn chain_to(id: u32, arrivals: &[Arrival]) -> Vec<Turn> {
    let mut arrival = &arrivals[id as usize];
    let mut chain = Vec::with_capacity(arrival.turns as usize);
    while let Some((parent, turn)) = arrival.origin {
        chain.push(turn);
        arrival = &arrivals[parent as usize];
    }
    chain.reverse();
    chain
}
