//! The fast, exact door solver. It picks a method for each independent part of the maze.
//!
//! All methods rest on one fact: a push equals turning the door while standing still on a square
//! diagonal to its pivot. So a route is a list of [`Turn`]s, and every turn can be undone.

mod a_star;
mod guided;
mod knots;
mod lane;
mod parts;
mod plain;
mod projection;
mod relaxed;
mod sweep;
mod table;
#[cfg(test)]
mod tests;
mod tracking;

pub(crate) use plain::fewest_turns_within;
pub(super) use tracking::blocking_doors;

use std::cell::Cell;

use super::graph::{Graph, NodeId};
use super::maze::{DoorId, DoorLayout};
use crate::budget::{Budget, Progress};
use knots::Untier;
use parts::{DeadEnds, Part};
use relaxed::{RelaxedFlood, lower_bound};

/// Up to this many doors, the sweep and A* are quick on any map.
const PLAIN_AT_MOST: usize = 18;

#[derive(Clone, Copy, Debug)]
pub(super) struct Turn {
    pub door: DoorId,
    /// Where the walker stands while the door turns.
    pub corner: NodeId,
}

#[derive(Clone, Debug)]
pub(super) struct Stopped {
    pub at_least: u32,
    /// The shortest route that was found.
    pub best: Option<Vec<Turn>>,
}

impl Stopped {
    fn at(at_least: u32) -> Self {
        Self { at_least, best: None }
    }
}

/// The fewest turns that reach the end, if any do.
type Answer = Result<Option<Vec<Turn>>, Stopped>;

/// Tells a method, from how far it has come and the bytes that it holds, whether it must stop.
type MustStop<'a> = &'a dyn Fn(Progress, usize) -> bool;

pub(super) fn solve(graph: &Graph, budget: &Budget) -> Answer {
    solve_until(graph, &|progress, bytes| budget.is_spent(progress, bytes))
}

fn solve_until(graph: &Graph, must_stop: MustStop) -> Answer {
    if graph.door_count() <= PLAIN_AT_MOST || lower_bound(graph).is_none_or(|bound| bound == 0) {
        return plain::solve(graph, must_stop);
    }
    untie(graph, PLAIN_AT_MOST, must_stop)
}

/// Parts with at most `plain_at_most` doors are left to the plain methods.
fn untie(graph: &Graph, plain_at_most: usize, must_stop: MustStop) -> Answer {
    // Dead ends are kept because a part's projection is split again, which needs to know every
    // wing that a room touches.
    let parts = parts::split(graph, DeadEnds::Kept);
    let mut untiers: Vec<_> = parts.iter().map(|part| Untier::new(&part.graph)).collect();
    // The parts take turns, so that each has a route early, and one with none spares the others.
    let mut open: Vec<_> = (0..parts.len()).collect();
    open.sort_by_key(|&index| parts[index].graph.door_count());
    while !open.is_empty() {
        for &index in &open {
            let others = untiers.iter().enumerate().filter(|&(other, _)| other != index);
            let (rest, held) = totals(others.map(|(_, untier)| untier));
            let has_stopped = Cell::new(false);
            let must_stop = |Progress { states, at_least }, bytes| {
                let in_all =
                    Progress { states: states + rest.states, at_least: at_least + rest.at_least };
                has_stopped.set(has_stopped.get() || must_stop(in_all, bytes + held));
                has_stopped.get()
            };
            let untier = &mut untiers[index];
            if parts[index].graph.door_count() <= plain_at_most {
                untier.solve_plainly(&must_stop);
            } else {
                untier.round(&must_stop);
            }
            if untier.is_done && untier.best.is_none() {
                return Ok(None);
            }
            if !untier.is_done && must_stop(untier.progress, untier.bytes()) {
                let at_least = untier.progress.at_least + rest.at_least;
                return Err(Stopped { at_least, best: joined(&parts, &untiers) });
            }
        }
        open.retain(|&index| !untiers[index].is_done);
    }
    Ok(joined(&parts, &untiers))
}

/// Adds up the searches' progress, and the bytes that they hold.
fn totals<'a>(untiers: impl Iterator<Item = &'a Untier<'a>>) -> (Progress, usize) {
    untiers.fold((Progress { states: 0, at_least: 0 }, 0), |(sum, bytes), untier| {
        let Progress { states, at_least } = untier.progress;
        (
            Progress { states: sum.states + states, at_least: sum.at_least + at_least },
            bytes + untier.bytes(),
        )
    })
}

fn joined(parts: &[Part], untiers: &[Untier]) -> Option<Vec<Turn>> {
    let mut turns = Vec::new();
    for (part, untier) in parts.iter().zip(untiers) {
        turns.extend(untier.best.as_ref()?.iter().map(|&turn| part.in_whole(turn)));
    }
    Some(turns)
}

/// For each door, whether the walker might ever get to push it, on a maze with no route.
pub(super) fn doors_within_reach(graph: &Graph) -> Vec<bool> {
    let mut flood = RelaxedFlood::new(graph);
    match flood.bound(graph.start, &DoorLayout::first(graph.door_count())) {
        None => graph.doors().map(|door| flood.touches(door)).collect(),
        // The flood stopped at the end, so it rules nothing out.
        Some(_) => vec![true; graph.door_count()],
    }
}
