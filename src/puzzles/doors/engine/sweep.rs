//! Breadth-first search of 512 layouts at once.
//!
//! Each node holds a [`Lane`]: one bit for each layout in which the walker reaches it. A free move
//! is an AND with the layouts that leave the next node open, and a turn swaps bits.
//!
//! Every turn changes how many doors stand turned from even to odd or back. That saves twice:
//!
//! - Nine doors index a lane, and the tenth follows from them and the number of turns. Further
//!   doors choose a [`LayoutGroup`] of lanes, which is only made once it is reached.
//! - A state's neighbours have one turn more or one fewer, so one bit of its number of turns, the
//!   second lowest, is enough to find the way back. No levels are kept.

use super::lane::{INDEX_DOORS, Lane};
use super::{Answer, MustStop, Stopped, Turn};
use crate::budget::Progress;
use crate::puzzles::doors::graph::{Graph, NodeId};
use crate::puzzles::doors::maze::{DoorId, DoorLayout};

/// All the layouts that agree on a key. The key's lowest bit says whether an odd number of the
/// first ten doors is turned, and its other bits which of the later doors are.
struct LayoutGroup {
    nodes: Vec<Lanes>,
    /// Whether a turn has just led here.
    is_waiting: bool,
}

#[derive(Clone, Copy)]
struct Lanes {
    /// The layouts in which the node is open and has not been reached.
    unreached: Lane,
    /// The layouts in which it is reached with the current number of turns.
    fresh: Lane,
    /// The layouts in which it was reached with 0, 1, 4, 5, 8, 9, … turns.
    early: Lane,
    is_fresh: bool,
}

impl Lanes {
    /// Marks the node as reached in `layouts`. Returns true if any of them is new.
    #[inline]
    fn reach(&mut self, layouts: Lane) -> bool {
        let new = layouts & self.unreached;
        if new.is_empty() {
            return false;
        }
        self.unreached = self.unreached ^ new;
        self.fresh |= new;
        self.is_fresh = true;
        true
    }
}

struct Sweep<'a> {
    graph: &'a Graph,
    groups: Vec<Option<LayoutGroup>>,
    made: usize,
    /// The keys of the groups that the last turn led to.
    waiting: Vec<usize>,
    pending: Vec<NodeId>,
    is_pending: Vec<bool>,
}

pub(super) fn solve(graph: &Graph, must_stop: MustStop) -> Answer {
    let keys = 1 << graph.door_count().saturating_sub(INDEX_DOORS).max(1);
    let mut sweep = Sweep {
        graph,
        groups: std::iter::repeat_with(|| None).take(keys).collect(),
        made: 0,
        waiting: Vec::new(),
        pending: Vec::with_capacity(graph.node_count()),
        is_pending: vec![false; graph.node_count()],
    };
    sweep.arrive(0, graph.start, Lane::FIRST_LAYOUT);
    let mut turns = 0;
    let mut level = Vec::new();
    while !sweep.waiting.is_empty() {
        std::mem::swap(&mut level, &mut sweep.waiting);
        for key in level.drain(..) {
            let Some(mut group) = sweep.groups[key].take() else { continue };
            sweep.flood(&mut group);
            if let Some(index) = group.nodes[graph.end.index()].fresh.first() {
                sweep.groups[key] = Some(group);
                return Ok(Some(sweep.way_back(key, index, turns)));
            }
            sweep.turn_doors(key, &mut group, turns);
            sweep.groups[key] = Some(group);
            let progress = Progress { states: sweep.made << INDEX_DOORS, at_least: turns };
            if must_stop(progress, sweep.made * graph.node_count() * size_of::<Lanes>()) {
                return Err(Stopped::at(turns));
            }
        }
        turns += 1;
    }
    Ok(None)
}

impl Sweep<'_> {
    #[expect(clippy::inline_always, reason = "the call costs 8% of the time on contest maps")]
    #[inline(always)]
    fn arrive(&mut self, key: usize, node: NodeId, layouts: Lane) {
        let group = self.groups[key].get_or_insert_with(|| {
            self.made += 1;
            LayoutGroup::new(self.graph, key)
        });
        if group.nodes[node.index()].reach(layouts) && !group.is_waiting {
            group.is_waiting = true;
            self.waiting.push(key);
        }
    }

    /// Makes every free move from the fresh layouts.
    fn flood(&mut self, group: &mut LayoutGroup) {
        for (node, lanes) in self.graph.nodes().zip(&group.nodes) {
            if lanes.is_fresh {
                self.is_pending[node.index()] = true;
                self.pending.push(node);
            }
        }
        while let Some(node) = self.pending.pop() {
            self.is_pending[node.index()] = false;
            let layouts = group.nodes[node.index()].fresh;
            for &next in self.graph.neighbours(node) {
                if group.nodes[next.index()].reach(layouts) && !self.is_pending[next.index()] {
                    self.is_pending[next.index()] = true;
                    self.pending.push(next);
                }
            }
        }
    }

    /// Makes every turn from the fresh layouts, and then clears them.
    fn turn_doors(&mut self, key: usize, group: &mut LayoutGroup, turns: u32) {
        let graph = self.graph;
        for door in graph.doors() {
            for &corner in graph.corners(door) {
                if let Lanes { fresh, is_fresh: true, .. } = group.nodes[corner.index()] {
                    let is_indexed = door.index() < INDEX_DOORS;
                    let layouts =
                        if is_indexed { fresh.after_turning(door.index()) } else { fresh };
                    self.arrive(after_turning((key, 0), door).0, corner, layouts);
                }
            }
        }
        for lanes in group.nodes.iter_mut().filter(|lanes| lanes.is_fresh) {
            if is_early(turns) {
                lanes.early |= lanes.fresh;
            }
            (lanes.fresh, lanes.is_fresh) = (Lane::EMPTY, false);
        }
        group.is_waiting = false;
    }

    /// The turns that lead to the end in one layout, found backwards.
    fn way_back(&self, key: usize, index: usize, turns: u32) -> Vec<Turn> {
        let graph = self.graph;
        let mut layout = DoorLayout::first(graph.door_count());
        for door in
            graph.doors().filter(|&door| LayoutGroup::where_turned(key, door).contains(index))
        {
            layout.turn(door);
        }
        let mut slot = (key, index);
        let mut walker = graph.end;
        let step_back = |earlier: u32| {
            let region = graph.region(walker, &layout);
            let leads_back = |&Turn { door, corner }: &Turn| {
                let (key, index) = after_turning(slot, door);
                let Some(LayoutGroup { nodes, .. }) = &self.groups[key] else { return false };
                let Lanes { unreached, fresh, early, .. } = &nodes[corner.index()];
                !unreached.contains(index)
                    && !fresh.contains(index)
                    && early.contains(index) == is_early(earlier)
            };
            let turns_of =
                |door| graph.corners(door).iter().map(move |&corner| Turn { door, corner });
            let mut at_hand =
                graph.doors().flat_map(turns_of).filter(|turn| region.holds(turn.corner));
            let turn = at_hand.find(leads_back).expect("a state has a parent");
            (slot, walker) = (after_turning(slot, turn.door), turn.corner);
            layout.turn(turn.door);
            turn
        };
        let mut chain: Vec<Turn> = (0..turns).rev().map(step_back).collect();
        chain.reverse();
        chain
    }
}

impl LayoutGroup {
    fn new(graph: &Graph, key: usize) -> Self {
        let lanes = |node| {
            let open = graph.gate(node).map_or(!Lane::EMPTY, |gate| {
                Self::where_turned(key, gate.door) ^ Lane::all_if(!gate.opens_when_turned)
            });
            Lanes { unreached: open, fresh: Lane::EMPTY, early: Lane::EMPTY, is_fresh: false }
        };
        Self { nodes: graph.nodes().map(lanes).collect(), is_waiting: false }
    }

    fn where_turned(key: usize, door: DoorId) -> Lane {
        match door.index().checked_sub(INDEX_DOORS) {
            None => Lane::where_turned(door.index()),
            Some(0) => (0..INDEX_DOORS)
                .map(Lane::where_turned)
                .fold(Lane::all_if(key & 1 == 1), |a, b| a ^ b),
            Some(bit) => Lane::all_if(key >> bit & 1 == 1),
        }
    }
}

/// The key and the index of a layout after a turn.
fn after_turning((key, index): (usize, usize), door: DoorId) -> (usize, usize) {
    match door.index().checked_sub(INDEX_DOORS) {
        None => (key ^ 1, index ^ 1 << door.index()),
        Some(bit) => (key ^ 1 << bit, index),
    }
}

fn is_early(turns: u32) -> bool {
    turns & 2 == 0
}
