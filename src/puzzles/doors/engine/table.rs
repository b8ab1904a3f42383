//! How often a few tracked doors must still be turned, from every node and layout of theirs.
//!
//! Every turn can be undone, so one search outwards from the end gives it. The relaxed flood with
//! those doors left open counts only turns of the others. So the sum of the two is a lower bound.

use super::projection::Projection;
use super::relaxed::RelaxedFlood;
use crate::puzzles::doors::graph::{Graph, NodeId};
use crate::puzzles::doors::maze::{DoorId, DoorLayout};

const NO_ROUTE: u8 = u8::MAX;
const CLOSED: u8 = u8::MAX - 1;
/// The number of floods between two checks of the time limit.
const FLOODS_AT_ONCE: usize = 4096;

pub(super) struct Table {
    projection: Projection,
    /// For each layout, a row with each node's turns. Larger numbers are cut to fit.
    turns: Vec<u8>,
}

impl Table {
    /// A table of no doors, which leaves the relaxed flood alone.
    pub fn empty(whole: &Graph) -> Self {
        Self::new(whole, &[], &|| false).expect("nothing stops it")
    }

    /// `None` if it was stopped.
    pub fn new(whole: &Graph, doors: &[DoorId], must_stop: &dyn Fn() -> bool) -> Option<Self> {
        let projection = Projection::new(whole, doors);
        let graph = &projection.graph;
        let width = graph.node_count();
        let mut turned_from = vec![0_u32; width];
        for door in graph.doors() {
            for corner in graph.corners(door) {
                turned_from[corner.index()] |= 1 << door.0;
            }
        }
        let mut turns = vec![NO_ROUTE; width << doors.len()];
        for (layout, row) in turns.chunks_exact_mut(width).enumerate() {
            for (door, wings) in row.chunks_exact_mut(4).take(doors.len()).enumerate() {
                wings[2 * (layout >> door & 1)..][..2].fill(CLOSED);
            }
        }

        // Each entry is a layout, and a node in it that takes `count` turns at most.
        let mut level: Vec<_> =
            (0..1_u32 << doors.len()).map(|layout| (layout, graph.end)).collect();
        let mut count = 0;
        let mut next_level = Vec::new();
        let mut waiting = Vec::new();
        while !level.is_empty() {
            for (index, (layout, first)) in level.drain(..).enumerate() {
                if index % FLOODS_AT_ONCE == 0 && must_stop() {
                    return None;
                }
                waiting.push(first);
                while let Some(node) = waiting.pop() {
                    let slot = |layout: u32, node: NodeId| layout as usize * width + node.index();
                    if turns[slot(layout, node)] != NO_ROUTE {
                        continue;
                    }
                    turns[slot(layout, node)] = count;
                    waiting.extend(
                        graph
                            .neighbours(node)
                            .iter()
                            .filter(|&&next| turns[slot(layout, next)] == NO_ROUTE),
                    );
                    let mut doors = turned_from[node.index()];
                    while doors != 0 {
                        let turned = layout ^ 1 << doors.trailing_zeros();
                        if turns[slot(turned, node)] == NO_ROUTE {
                            next_level.push((turned, node));
                        }
                        doors &= doors - 1;
                    }
                }
            }
            count = (count + 1).min(CLOSED - 1);
            std::mem::swap(&mut level, &mut next_level);
        }
        Some(Self { projection, turns })
    }

    pub fn doors(&self) -> &[DoorId] {
        &self.projection.doors
    }

    pub fn bytes(&self) -> usize {
        self.turns.len()
    }

    /// The sum, before any turn. It is the largest number if either rules out every route.
    pub fn bound_at_start(&self, whole: &Graph) -> u32 {
        let layout = DoorLayout::first(whole.door_count());
        let others = RelaxedFlood::new(whole).bound_with_open(self.doors(), whole.start, &layout);
        others.zip(self.turns(whole.start, &layout)).map_or(u32::MAX, |(others, own)| others + own)
    }

    /// `None` if no turns of these doors lead from there to the end.
    pub fn turns(&self, from: NodeId, layout: &DoorLayout) -> Option<u32> {
        let row = self
            .doors()
            .iter()
            .rev()
            .fold(0, |bits, &door| bits << 1 | usize::from(layout.is_turned(door)));
        let turns = self.turns
            [row * self.projection.graph.node_count() + self.projection.node(from).index()];
        (turns < CLOSED).then_some(turns.into())
    }
}
