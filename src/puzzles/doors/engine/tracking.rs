//! Tracks one more door at a time, until the tracked doors alone settle the answer.
//!
//! A best route of the [`Projection`] is a plan. If the plan can be walked in the whole maze without
//! crossing a wing of any other door, it is a route, and as short as a lower bound. Otherwise the
//! crossed door nearest the end is tracked too, since that is where A* is blind.

use std::cell::Cell;
use std::cmp::Reverse;
use std::collections::VecDeque;

use super::projection::Projection;
use super::relaxed::RelaxedFlood;
use super::{Answer, Turn, plain};
use crate::puzzles::doors::graph::{Graph, NodeId};
use crate::puzzles::doors::maze::{DoorId, DoorLayout};

/// The most doors to name as the reason for no route. A longer list would not help a reader.
const MOST_BLOCKING: usize = 8;
/// The search for those doors gives up past this many tracked doors, or this much work.
const MOST_TRACKED: usize = 24;
const MOST_WORK: u64 = 20_000_000;

pub(super) struct Tracker<'a> {
    graph: &'a Graph,
    /// The tracked doors, in the order in which they were added.
    pub doors: Vec<DoorId>,
    /// Each node's distance from the node around which the knot is looked for.
    distances: Vec<u32>,
}

pub(super) enum Finding {
    Route(Vec<Turn>),
    NoRoute,
    AnotherDoor { at_least: u32 },
}

impl<'a> Tracker<'a> {
    pub fn new(graph: &'a Graph, centre: NodeId) -> Self {
        let mut distances = vec![u32::MAX; graph.node_count()];
        let mut queue = VecDeque::from([(centre, 0)]);
        while let Some((node, distance)) = queue.pop_front() {
            if distances[node.index()] == u32::MAX {
                distances[node.index()] = distance;
                queue.extend(graph.neighbours(node).iter().map(|&next| (next, distance + 1)));
            }
        }
        Self { graph, doors: Vec::new(), distances }
    }

    /// There is no finding if `solve` stops.
    pub fn advance(&mut self, solve: impl FnOnce(&Graph) -> Answer) -> Option<Finding> {
        let projection = Projection::new(self.graph, &self.doors);
        let Some(plan) = solve(&projection.graph).ok()? else { return Some(Finding::NoRoute) };
        let (turns, crossed) = self.follow(&projection, &plan);
        let Some(nearest) = crossed.into_iter().min_by_key(|wing| self.distances[wing.index()])
        else {
            return Some(Finding::Route(turns));
        };
        // With the tracked doors open, the flood counts only turns that the plan does not.
        let layout = DoorLayout::first(self.graph.door_count());
        let others =
            RelaxedFlood::new(self.graph).bound_with_open(&self.doors, self.graph.start, &layout);
        self.doors.push(nearest.door());
        Some(Finding::AnotherDoor { at_least: plan.len() as u32 + others.unwrap_or(0) })
    }

    /// The way to carry out a plan that crosses the fewest wings, and those wings. It is a 0-1
    /// breadth-first search over the plan's steps and the nodes.
    fn follow(&self, projection: &Projection, plan: &[Turn]) -> (Vec<Turn>, Vec<NodeId>) {
        let graph = self.graph;
        let mut layouts = vec![DoorLayout::first(graph.door_count())];
        for &turn in plan {
            layouts.push(layouts[layouts.len() - 1].turned(projection.door_of(turn)));
        }
        let slot = |(step, node): (usize, NodeId)| step * graph.node_count() + node.index();
        // The node before each. A turn leaves the walker where it is.
        let mut before = vec![None; layouts.len() * graph.node_count()];
        let mut at = (0, graph.start);
        let mut queue = VecDeque::from([((0, graph.start), graph.start)]);
        while let Some((next @ (step, node), from)) = queue.pop_front() {
            if before[slot(next)].is_some() {
                continue;
            }
            (before[slot(next)], at) = (Some(from), next);
            if at == (plan.len(), graph.end) {
                break;
            }
            for &next in
                graph.neighbours(node).iter().filter(|&&next| before[slot((step, next))].is_none())
            {
                if graph.is_open(next, &layouts[step]) {
                    queue.push_front(((step, next), node));
                } else if projection.graph.gate(projection.node(next)).is_none() {
                    queue.push_back(((step, next), node));
                }
            }
            if plan
                .get(step)
                .is_some_and(|&turn| graph.corners(projection.door_of(turn)).contains(&node))
            {
                queue.push_front(((step + 1, node), node));
            }
        }

        assert_eq!(
            at,
            (plan.len(), graph.end),
            "a plan can be walked where the other wings are crossed"
        );

        let mut turns = Vec::new();
        let mut crossed = Vec::new();
        while let (Some(from), (step, node)) =
            (before[slot(at)].filter(|_| at != (0, graph.start)), at)
        {
            if from == node {
                turns.push(Turn { door: projection.door_of(plan[step - 1]), corner: node });
            } else if !graph.is_open(node, &layouts[step]) {
                crossed.push(node);
            }
            at = (step - usize::from(from == node), from);
        }
        turns.reverse();
        (turns, crossed)
    }
}

/// A few doors that would rule out every route even if all others lost their wings.
pub(crate) fn blocking_doors(graph: &Graph) -> Option<Vec<DoorId>> {
    let spent = Cell::new(0);
    let solve = |small: &Graph| {
        plain::solve_for_work(small, &|work, _, _| spent.replace(spent.get() + work) > MOST_WORK)
    };
    let around = |centre| {
        let mut tracker = Tracker::new(graph, centre);
        loop {
            match tracker.advance(solve)? {
                Finding::NoRoute => break,
                Finding::AnotherDoor { .. } if tracker.doors.len() <= MOST_TRACKED => {}
                _ => return None,
            }
        }
        let mut doors = tracker.doors;
        for index in (0..doors.len()).rev() {
            let door = doors.remove(index);
            if !matches!(solve(&Projection::new(graph, &doors).graph), Ok(None)) {
                doors.insert(index, door);
            }
        }
        doors.sort_unstable();
        Some(doors).filter(|doors| doors.len() <= MOST_BLOCKING)
    };
    // The search around the end runs first. On a tie the doors around the start are named, since
    // the walker meets them first.
    [graph.end, graph.start].into_iter().filter_map(around).max_by_key(|doors| Reverse(doors.len()))
}
