//! A maze in which only a few doors are tracked, and the others have lost their wings.
//!
//! Every real route is a route here too, once the turns of the other doors are left out. So no
//! route here means none at all, and the fewest turns here are a lower bound.

use super::Turn;
use crate::puzzles::doors::graph::{Graph, NodeId};
use crate::puzzles::doors::maze::DoorId;

pub(super) struct Projection {
    pub graph: Graph,
    /// For each door here, its number in the whole maze.
    pub doors: Vec<DoorId>,
    /// For each node of the whole maze, its node here.
    nodes: Vec<NodeId>,
}

impl Projection {
    pub fn new(whole: &Graph, doors: &[DoorId]) -> Self {
        const UNNAMED: NodeId = NodeId(u16::MAX);
        let mut nodes = vec![UNNAMED; whole.node_count()];
        let wings = || doors.iter().flat_map(|&door| NodeId::wing_squares(door));
        for (name, wing) in (0..).zip(wings()) {
            nodes[wing.index()] = NodeId(name);
        }
        let mut count = 4 * doors.len() as u16;
        let mut waiting = Vec::new();
        let beside = wings().flat_map(|wing| whole.neighbours(wing));
        let corners = doors.iter().flat_map(|&door| whole.corners(door));
        for &first in beside.chain(corners).chain([&whole.start, &whole.end]) {
            if nodes[first.index()] == UNNAMED {
                nodes[first.index()] = NodeId(count);
                waiting.push(first);
                while let Some(node) = waiting.pop() {
                    for &next in whole.neighbours(node) {
                        if nodes[next.index()] == UNNAMED {
                            nodes[next.index()] = NodeId(count);
                            waiting.push(next);
                        }
                    }
                }
                count += 1;
            }
        }

        let name = |node: &NodeId| nodes[node.index()];
        let corners = (0..).zip(doors).flat_map(|(index, &door)| {
            whole.corners(door).iter().map(move |corner| (index, name(corner)))
        });
        let edges = wings().flat_map(|wing| {
            let pairs = whole.neighbours(wing).iter().map(move |next| (name(&wing), name(next)));
            pairs.flat_map(|(wing, next)| [(wing.0, next), (next.0, wing)])
        });
        let corners: Vec<_> = corners.collect();
        let edges: Vec<_> = edges.collect();
        let ends = (name(&whole.start), name(&whole.end));
        let graph = Graph::new((doors.len(), count.into()), &corners, &edges, ends);
        Self { graph, doors: doors.to_vec(), nodes }
    }

    /// The node must be one that the start or the end is connected to.
    pub fn node(&self, whole: NodeId) -> NodeId {
        self.nodes[whole.index()]
    }

    /// The door of the whole maze that a turn made here stands for.
    pub fn door_of(&self, turn: Turn) -> DoorId {
        self.doors[turn.door.index()]
    }
}
