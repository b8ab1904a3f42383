//! A lower bound on the turns that are left.
//!
//! Pretend that one turn opens all four wing squares of every door within reach, for good. No real
//! walker gets further in as many turns. So if this flood never meets the end, there is no route.

use crate::puzzles::doors::graph::{Graph, NodeId};
use crate::puzzles::doors::maze::{DoorId, DoorLayout};

pub(super) struct RelaxedFlood<'a> {
    graph: &'a Graph,
    marks: Vec<Mark>,
    /// With how many turns each node was reached, if it was.
    turns: Vec<u16>,
    waiting: Vec<NodeId>,
    /// Covered wing squares beside the flood.
    blocked: Vec<NodeId>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Mark {
    Open,
    Covered,
    /// Covered, and beside the flood.
    Blocked,
    Reached,
    /// Reached, and found to lie on a way to the end.
    Traced,
}

impl<'a> RelaxedFlood<'a> {
    pub fn new(graph: &'a Graph) -> Self {
        let list = || Vec::with_capacity(graph.node_count());
        Self {
            graph,
            marks: vec![Mark::Open; graph.node_count()],
            turns: vec![0; graph.node_count()],
            waiting: list(),
            blocked: list(),
        }
    }

    /// Whether the last flood came to a corner of a door.
    pub fn touches(&self, door: DoorId) -> bool {
        self.graph.corners(door).iter().any(|corner| self.marks[corner.index()] == Mark::Reached)
    }

    /// A lower bound on the turns from `from` to the end. `None` if there is no route.
    pub fn bound(&mut self, from: NodeId, layout: &DoorLayout) -> Option<u32> {
        self.bound_with_open(&[], from, layout)
    }

    /// The lower bound when some doors are open from the start.
    pub fn bound_with_open(
        &mut self,
        doors: &[DoorId],
        from: NodeId,
        layout: &DoorLayout,
    ) -> Option<u32> {
        self.marks.fill(Mark::Open);
        for (door, wings) in self.graph.doors().zip(self.marks.chunks_exact_mut(4)) {
            wings[2 * usize::from(layout.is_turned(door))..][..2].fill(Mark::Covered);
        }
        for wing in doors.iter().flat_map(|&door| NodeId::wing_squares(door)) {
            self.marks[wing.index()] = Mark::Open;
        }
        self.blocked.clear();
        self.waiting.clear();
        self.waiting.push(from);
        let mut turns = 0;
        while !self.waiting.is_empty() {
            self.spread(turns);
            let Self { graph, marks, waiting, blocked, .. } = self;
            if marks[graph.end.index()] == Mark::Reached {
                return Some(turns.into());
            }
            blocked.retain(|&wing| {
                let door = wing.door();
                let is_reached = |corner: &NodeId| marks[corner.index()] == Mark::Reached;
                let gives_way = graph.corners(door).iter().any(is_reached);
                if gives_way {
                    let opposite = &mut marks[wing.index() ^ 1];
                    if *opposite == Mark::Covered {
                        *opposite = Mark::Open;
                    }
                    waiting.push(wing);
                }
                !gives_way
            });
            turns += 1;
        }
        None
    }

    /// The doors that the last flood turned first on its ways to the end. Turning any other door
    /// first does not lower the bound. Call this only after a flood that reached the end.
    pub fn helpful_doors(&mut self, layout: &DoorLayout) -> Vec<DoorId> {
        let Self { graph, marks, turns, waiting, .. } = self;
        let mut helpful = Vec::new();
        waiting.push(graph.end);
        while let Some(node) = waiting.pop() {
            let own = turns[node.index()];
            let mut trace_back = |nodes: &[NodeId], wanted: u16| {
                for &other in nodes {
                    if marks[other.index()] == Mark::Reached
                        && turns[other.index()] == wanted
                        && wanted > 0
                    {
                        marks[other.index()] = Mark::Traced;
                        waiting.push(other);
                    }
                }
            };
            trace_back(graph.neighbours(node), own);
            if own > 0 && !graph.is_open(node, layout) {
                trace_back(graph.corners(node.door()), own - 1);
                helpful.extend((own == 1).then(|| node.door()));
            }
        }
        helpful
    }

    /// Makes every free move from the nodes that wait.
    fn spread(&mut self, turns_so_far: u16) {
        let Self { graph, marks, turns, waiting, blocked } = self;
        for node in waiting.iter() {
            marks[node.index()] = Mark::Reached;
        }
        while let Some(node) = waiting.pop() {
            turns[node.index()] = turns_so_far;
            for &next in graph.neighbours(node) {
                let (mark, list) = match marks[next.index()] {
                    Mark::Open => (Mark::Reached, &mut *waiting),
                    Mark::Covered => (Mark::Blocked, &mut *blocked),
                    _ => continue,
                };
                marks[next.index()] = mark;
                list.push(next);
            }
        }
    }
}

pub(super) fn lower_bound(graph: &Graph) -> Option<u32> {
    RelaxedFlood::new(graph).bound(graph.start, &DoorLayout::first(graph.door_count()))
}
