//! Solves each part by the sweep or by A*, depending on its number of doors, and adds the answers.

use std::cell::Cell;

use super::relaxed::lower_bound;
use super::{Answer, MustStop, Stopped, a_star, parts, sweep};
use crate::budget::Progress;
use crate::puzzles::doors::graph::Graph;

/// Up to this many doors the sweep is never slow.
const SWEEP_FIRST: usize = 14;
/// Up to this many, its worst case fits in memory, and it takes over where A* bogs down.
pub(super) const SWEEP_AT_ALL: usize = 23;

pub(super) fn solve(graph: &Graph, must_stop: MustStop) -> Answer {
    let whole = match lower_bound(graph) {
        None => return Ok(None),
        Some(0) => return Ok(Some(Vec::new())),
        Some(bound) => bound,
    };
    let parts = parts::split(graph, parts::DeadEnds::Dropped);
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
        let own = bounds[index];
        let others = bounds.iter().sum::<u32>() - bounds[index];
        let in_all = |at_least: u32| others + at_least.max(own);
        let must_stop = |progress: Progress, bytes| {
            must_stop(Progress { at_least: in_all(progress.at_least), ..progress }, bytes)
        };
        match solve_whole(&parts[index].graph, &must_stop) {
            Ok(Some(mut turns)) => {
                for turn in &mut turns {
                    *turn = parts[index].in_whole(*turn);
                }
                (bounds[index], legs[index]) = (turns.len() as u32, turns);
            }
            Ok(None) => return Ok(None),
            Err(Stopped { at_least, .. }) => return Err(Stopped::at(in_all(at_least))),
        }
    }
    Ok(Some(legs.concat()))
}

/// Solves a graph without cutting it into parts.
pub(super) fn solve_whole(graph: &Graph, must_stop: MustStop) -> Answer {
    match graph.door_count() {
        ..=SWEEP_FIRST => sweep::solve(graph, must_stop),
        doors @ ..=SWEEP_AT_ALL => {
            let patience = 1 << (doors - 5);
            a_star::solve(graph, &|so_far, bytes| {
                so_far.states > patience || must_stop(so_far, bytes)
            })
            .or_else(|_| sweep::solve(graph, must_stop))
        }
        _ => a_star::solve(graph, must_stop),
    }
}

/// `must_stop` is also told of the work since it was last asked, roughly in nodes flooded.
pub(super) fn solve_for_work(
    graph: &Graph,
    must_stop: &dyn Fn(u64, Progress, usize) -> bool,
) -> Answer {
    let before = Cell::new(0);
    solve(graph, &|progress, bytes| {
        // The sweep reports 512 states at once, but they cost it no more than one costs A*.
        let floods = match progress.states.saturating_sub(before.replace(progress.states)) {
            new @ 2..512 => 4 * new,
            _ => 4,
        };
        must_stop((floods * graph.node_count()) as u64, progress, bytes)
    })
}

/// Returns the fewest turns, if a route is found within `most_states`, and the work spent.
///
/// The generator keeps or drops a map by this result. So a change in how states are counted would
/// change the map that a seed gives.
pub(crate) fn fewest_turns_within(graph: &Graph, most_states: usize) -> (Option<usize>, u64) {
    let spent = Cell::new(0);
    let answer = solve_for_work(graph, &|work, progress, _| {
        spent.set(spent.get() + work);
        progress.states > most_states
    });
    (answer.ok().flatten().map(|turns| turns.len()), spent.get())
}
