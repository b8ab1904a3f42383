//! The search that the page plays: breadth-first over states.
//!
//! Walking is free, so it does not matter where in a region the walker stands. A state is one
//! layout of the doors with one region in it, each push leads to another state, and the first
//! state whose region holds `E` has the fewest turns.

use std::collections::VecDeque;

use rustc_hash::FxHashSet;

use super::graph::{Graph, NodeId, Region};
use super::maze::{DoorLayout, Maze, Push};
use super::rooms::Rooms;

/// A state, by its place in the order of the search.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct StateId(pub u32);

pub(crate) struct State {
    pub turns: u32,
    /// The state before, and the push that led from it. The first state has none.
    pub origin: Option<(StateId, Push)>,
    pub(super) region: Region,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
pub(crate) enum Ending {
    /// The last state holds `E`.
    Reached,
    /// No state does.
    Exhausted,
    /// There are more states than were tried.
    CutShort,
}

pub(crate) struct Search {
    /// In order of turns.
    pub states: Vec<State>,
    /// What was still in the queue at the end.
    pub waiting: Vec<State>,
    pub ending: Ending,
}

/// Searches until it has tried `most_pushes`.
pub(super) fn search(maze: &Maze, rooms: &Rooms, graph: &Graph, most_pushes: usize) -> Search {
    let layout = DoorLayout::first(graph.door_count());
    let region = graph.region(graph.start, &layout);
    let mut known = FxHashSet::from_iter([(layout.clone(), region.name())]);
    let mut queue = VecDeque::from([(State { turns: 0, origin: None, region }, layout)]);
    let mut states = Vec::new();
    let mut tried = 0;

    let ending = loop {
        let Some((state, layout)) = queue.pop_front() else { break Ending::Exhausted };
        let id = StateId(states.len() as u32);
        states.push(state);
        let State { turns, origin, region } = &states[states.len() - 1];
        if region.holds(graph.end) {
            break Ending::Reached;
        }
        if tried >= most_pushes {
            break Ending::CutShort;
        }
        let walker = origin.map_or(maze.start, |(_, push)| push.to);
        for door in graph.doors() {
            for &corner in graph.corners(door).iter().filter(|&&corner| region.holds(corner)) {
                tried += 1;
                let next = layout.turned(door);
                let region = graph.region(corner, &next);
                if known.insert((next.clone(), region.name())) {
                    let push = rooms.nearest_push(maze, door, corner, &layout, walker);
                    queue.push_back((
                        State { turns: turns + 1, origin: Some((id, push)), region },
                        next,
                    ));
                }
            }
        }
    };
    Search { states, waiting: queue.into_iter().map(|(state, _)| state).collect(), ending }
}

impl Search {
    /// The pushes that lead to the first state whose region holds a node.
    pub(super) fn chain_to(&self, node: NodeId) -> Option<Vec<Push>> {
        let origin = |state: &State| state.origin;
        let first = self.states.iter().find(|state| state.region.holds(node))?;
        let chain = std::iter::successors(origin(first), |(parent, _)| {
            origin(&self.states[parent.0 as usize])
        });
        let mut pushes: Vec<Push> = chain.map(|(_, push)| push).collect();
        pushes.reverse();
        Some(pushes)
    }
}
