//! A lower bound on the turns that are left.
//!
//! Pretend that one turn opens all four wing squares of every door within reach, for good. No real
//! walker gets further in as many turns. So if this flood never meets the end, there is no route.

use crate::puzzles::doors::graph::{Graph, NodeId};
use crate::puzzles::doors::maze::Layout;

pub(super) struct RelaxedFlood<'a> {
    graph: &'a Graph,
    marks: Vec<Mark>,
    has_given_way: Vec<bool>,
    waiting: Vec<NodeId>,
    /// Covered wing squares beside the flood.
    blocked: Vec<NodeId>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Unmet,
    Blocked,
    Reached,
}

impl<'a> RelaxedFlood<'a> {
    pub fn new(graph: &'a Graph) -> Self {
        let list = || Vec::with_capacity(graph.node_count());
        Self {
            graph,
            marks: vec![Mark::Unmet; graph.node_count()],
            has_given_way: vec![false; graph.door_count()],
            waiting: list(),
            blocked: list(),
        }
    }

    /// Whether the last flood came to a corner of a door.
    pub fn touches(&self, door: crate::puzzles::doors::maze::DoorId) -> bool {
        self.graph.corners(door).iter().any(|corner| self.marks[corner.index()] == Mark::Reached)
    }

    /// At least how many turns lead from `from` to the end. `None` if none do.
    pub fn bound(&mut self, from: NodeId, layout: &Layout) -> Option<u32> {
        let Self { graph, has_given_way, marks, waiting, blocked } = self;
        marks.fill(Mark::Unmet);
        has_given_way.fill(false);
        blocked.clear();
        waiting.clear();
        waiting.push(from);
        let mut turns = 0;
        while !waiting.is_empty() {
            for node in waiting.iter() {
                marks[node.index()] = Mark::Reached;
            }
            while let Some(node) = waiting.pop() {
                if node == graph.end {
                    return Some(turns);
                }
                for &next in graph.neighbours(node) {
                    if marks[next.index()] == Mark::Unmet {
                        let is_open =
                            graph.is_open(next, layout) || has_given_way[next.door().index()];
                        marks[next.index()] = if is_open { Mark::Reached } else { Mark::Blocked };
                        if is_open { &mut *waiting } else { &mut *blocked }.push(next);
                    }
                }
            }
            blocked.retain(|&wing| {
                let door = wing.door();
                let is_reached = |corner: &NodeId| marks[corner.index()] == Mark::Reached;
                let gives_way = graph.corners(door).iter().any(is_reached);
                if gives_way {
                    has_given_way[door.index()] = true;
                    waiting.push(wing);
                }
                !gives_way
            });
            turns += 1;
        }
        None
    }
}
