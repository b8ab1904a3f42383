//! The fast, exact door solver. It picks a method for each independent part of the maze.
//!
//! All methods rest on one fact: a push equals turning the door while standing still on a square
//! diagonal to its pivot. So a route is a list of [`Turn`]s, and every turn can be undone.

mod a_star;
mod lane;
mod parts;
mod relaxed;
mod sweep;
#[cfg(test)]
mod tests;

use super::graph::{Graph, NodeId};
use super::maze::{DoorId, Layout};
use crate::budget::{Budget, Progress};
use parts::Part;
use relaxed::RelaxedFlood;

/// Up to this many doors the sweep is never slow.
const SWEEP_FIRST: usize = 14;
/// Up to this many, its worst case fits in memory, and it takes over where A* bogs down.
const SWEEP_AT_ALL: usize = 23;

#[derive(Clone, Copy, Debug)]
pub(super) struct Turn {
    pub door: DoorId,
    /// Where the walker stands meanwhile.
    pub corner: NodeId,
}

#[derive(Clone, Copy, Debug)]
pub(super) struct Stopped {
    pub at_least: u32,
}

/// The fewest turns that reach the end, if any do.
type Answer = Result<Option<Vec<Turn>>, Stopped>;

/// Tells a method, from how far it has come and the bytes that it holds, whether it must stop.
type MustStop<'a> = &'a dyn Fn(Progress, usize) -> bool;

pub(super) fn solve(graph: &Graph, budget: &Budget) -> Answer {
    let whole = match lower_bound(graph) {
        None => return Ok(None),
        Some(0) => return Ok(Some(Vec::new())),
        Some(bound) => bound,
    };
    let parts = parts::split(graph);
    let mut bounds: Vec<u32> = match parts.as_slice() {
        [_] => vec![whole],
        _ => parts.iter().map(|part| lower_bound(&part.graph).unwrap_or(0)).collect(),
    };
    // A small part with no route spares the search of a large one.
    let is_small = |index: &usize| parts[*index].graph.door_count() <= SWEEP_FIRST;
    let order =
        (0..parts.len()).filter(is_small).chain((0..parts.len()).filter(|index| !is_small(index)));
    let mut legs = vec![Vec::new(); parts.len()];
    for index in order {
        let (own, others) = (bounds[index], bounds.iter().sum::<u32>() - bounds[index]);
        let in_all = |at_least: u32| others + at_least.max(own);
        let must_stop = |progress: Progress, bytes| {
            budget.is_spent(Progress { at_least: in_all(progress.at_least), ..progress }, bytes)
        };
        match solve_part(&parts[index], &must_stop) {
            Ok(Some(turns)) => (bounds[index], legs[index]) = (turns.len() as u32, turns),
            Ok(None) => return Ok(None),
            Err(Stopped { at_least }) => return Err(Stopped { at_least: in_all(at_least) }),
        }
    }
    Ok(Some(legs.concat()))
}

fn solve_part(part: &Part, must_stop: MustStop) -> Answer {
    let graph = &part.graph;
    let turns = match graph.door_count() {
        ..=SWEEP_FIRST => sweep::solve(graph, must_stop),
        doors @ ..=SWEEP_AT_ALL => {
            let patience = 1 << (doors - 5);
            a_star::solve(graph, &|so_far, bytes| {
                so_far.states > patience || must_stop(so_far, bytes)
            })
            .or_else(|_| sweep::solve(graph, must_stop))
        }
        _ => a_star::solve(graph, must_stop),
    }?;
    Ok(turns.map(|turns| turns.into_iter().map(|turn| part.in_whole(turn)).collect()))
}

/// For each door, whether the walker might ever get to push it, on a maze with no route.
pub(super) fn doors_within_reach(graph: &Graph) -> Vec<bool> {
    let mut flood = RelaxedFlood::new(graph);
    match flood.bound(graph.start, &Layout::first(graph.door_count())) {
        None => graph.doors().map(|door| flood.touches(door)).collect(),
        // The flood stopped at the end, so it rules nothing out.
        Some(_) => vec![true; graph.door_count()],
    }
}

fn lower_bound(graph: &Graph) -> Option<u32> {
    RelaxedFlood::new(graph).bound(graph.start, &Layout::first(graph.door_count()))
}
