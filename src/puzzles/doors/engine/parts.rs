//! Cuts a maze into parts that can be solved one by one.
//!
//! Think of each door, with its four wing squares, as one vertex. A room whose removal then parts
//! the start from the end is passed by every route, is always open, and shares no door between
//! its two sides. So the answers on the two sides add. What hangs off a room without holding the
//! end can only lead back to that room, and drops out.

use super::Turn;
use crate::puzzles::doors::graph::{Graph, NodeId};
use crate::puzzles::doors::maze::DoorId;

/// What becomes of a wing square with one neighbour, which leads nowhere.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum DeadEnds {
    /// Dropping them is quicker, but a door may then be turned from a room that touches none of its wings.
    Dropped,
    Kept,
}

pub(super) struct Part {
    pub graph: Graph,
    /// For each node of the part, its number in the whole graph.
    nodes: Vec<NodeId>,
}

impl Part {
    pub fn in_whole(&self, Turn { door, corner }: Turn) -> Turn {
        let wing = self.nodes[NodeId::wing_squares(door)[0].index()];
        Turn { door: wing.door(), corner: self.nodes[corner.index()] }
    }

    /// Makes the part that holds these doors and the rooms beside them, with its own start and end.
    fn of(whole: &Graph, doors: &[DoorId], ends: (NodeId, NodeId), dead_ends: DeadEnds) -> Self {
        let mut nodes: Vec<NodeId> =
            doors.iter().flat_map(|&door| NodeId::wing_squares(door)).collect();
        let mut names = vec![None; whole.node_count()];
        for (name, node) in (0..).zip(&nodes) {
            names[node.index()] = Some(NodeId(name));
        }
        let mut name = |node: NodeId| {
            *names[node.index()].get_or_insert_with(|| {
                nodes.push(node);
                NodeId(nodes.len() as u16 - 1)
            })
        };
        let mut corners = Vec::with_capacity(4 * doors.len());
        let mut edges = Vec::with_capacity(24 * doors.len());
        for (index, &door) in (0..).zip(doors) {
            corners.extend(whole.corners(door).iter().map(|&corner| (index, name(corner))));
            let matters = |&wing: &NodeId| {
                whole.neighbours(wing).len() > 1
                    || wing == ends.0
                    || wing == ends.1
                    || dead_ends == DeadEnds::Kept
            };
            for wing in NodeId::wing_squares(door).into_iter().filter(matters) {
                for &beside in whole.neighbours(wing) {
                    let wing = name(wing);
                    let beside = name(beside);
                    edges.extend([(wing.0, beside), (beside.0, wing)]);
                }
            }
        }
        let ends = (name(ends.0), name(ends.1));
        Self { graph: Graph::new((doors.len(), nodes.len()), &corners, &edges, ends), nodes }
    }
}

/// The parts from the start to the end, which must be connected.
pub(super) fn split(graph: &Graph, dead_ends: DeadEnds) -> Vec<Part> {
    let mut walk = Walk {
        graph,
        order: vec![0; graph.node_count()],
        count: 0,
        doors: Vec::new(),
        cuts: Vec::new(),
    };
    walk.visit(walk.vertex(graph.start));
    let mut cuts = walk.cuts;
    if !walk.doors.is_empty() {
        cuts.push((graph.start, walk.doors));
    }
    let mut end = graph.end;
    let part = |(start, doors): (NodeId, Vec<DoorId>)| {
        Part::of(graph, &doors, (start, std::mem::replace(&mut end, start)), dead_ends)
    };
    let mut parts: Vec<Part> = cuts.into_iter().map(part).collect();
    parts.reverse();
    parts
}

/// Tarjan's depth-first search for cut vertices. It is at most twice as deep as there are doors.
struct Walk<'a> {
    graph: &'a Graph,
    /// When each vertex was met, from 1.
    order: Vec<u16>,
    count: u16,
    /// The doors that have been met and belong to no part yet.
    doors: Vec<DoorId>,
    /// Each cut room with the doors beyond it, from the end backwards.
    cuts: Vec<(NodeId, Vec<DoorId>)>,
}

impl Walk<'_> {
    /// A room stands for itself, and a door's first wing square for the door.
    fn vertex(&self, node: NodeId) -> NodeId {
        self.graph.gate(node).map_or(node, |gate| NodeId::wing_squares(gate.door)[0])
    }

    /// Gives the earliest vertex that the subtree touches, and whether it holds the end.
    fn visit(&mut self, vertex: NodeId) -> (u16, bool) {
        let graph = self.graph;
        self.count += 1;
        let order = self.count;
        self.order[vertex.index()] = order;
        let door = graph.gate(vertex).map(|gate| gate.door);
        self.doors.extend(door);

        let mut earliest = order;
        let mut holds_end = vertex == self.vertex(graph.end);
        let nodes = (vertex.0..vertex.0 + if door.is_some() { 4 } else { 1 }).map(NodeId);
        for &next in nodes.flat_map(|node| graph.neighbours(node)) {
            let next = self.vertex(next);
            let doors_before = self.doors.len();
            if self.order[next.index()] > 0 {
                earliest = earliest.min(self.order[next.index()]);
                continue;
            }
            let (touches, leads_to_end) = self.visit(next);
            earliest = earliest.min(touches);
            holds_end |= leads_to_end;
            if door.is_none() && touches >= order {
                let beyond = self.doors.drain(doors_before..);
                if leads_to_end {
                    self.cuts.push((vertex, beyond.collect()));
                }
            }
        }
        (earliest, holds_end)
    }
}
