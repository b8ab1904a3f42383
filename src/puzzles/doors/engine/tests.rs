//! Holds each method, on its own, to the textbook search.

use fastrand::Rng;

use super::*;
use crate::options::Options;
use crate::puzzles::doors::rooms::Rooms;
use crate::puzzles::doors::search::search;
use reference::{door_cases::CASES, random, textbook};

#[path = "../../../../tests/reference/mod.rs"]
mod reference;

fn check_every_method(rows: &[impl AsRef<str> + std::fmt::Debug], expected: i32) {
    let maze = crate::puzzles::doors::read_rows(rows).unwrap();
    let (rooms, graph) = Rooms::of(&maze);
    let expected = usize::try_from(expected).ok();
    let answers = [
        ("sweep", sweep::solve(&graph, &|_, _| false)),
        ("A*", a_star::solve(&graph, &|_, _| false)),
        ("in parts", solve(&graph, &Options::default().budget())),
    ];
    for (method, answer) in answers {
        let turns = answer.unwrap();
        assert_eq!(turns.as_ref().map(Vec::len), expected, "{method} on {rows:#?}");
        assert!(turns.is_none_or(|turns| reaches_end(&graph, &turns)), "{method} on {rows:#?}");
    }
    let plain = search(&maze, &rooms, &graph, usize::MAX);
    let reached = plain.chain_to(graph.end).map(|pushes| pushes.len());
    assert_eq!(reached, expected, "the plain search on {rows:#?}");
    if let Some(turns) = expected {
        assert!(lower_bound(&graph).is_some_and(|bound| bound as usize <= turns), "{rows:#?}");
    }
}

fn reaches_end(graph: &Graph, turns: &[Turn]) -> bool {
    let (mut layout, mut walker) = (Layout::first(graph.door_count()), graph.start);
    turns.iter().all(|&Turn { door, corner }| {
        let is_legal =
            graph.region(walker, &layout).holds(corner) && graph.corners(door).contains(&corner);
        layout.turn(door);
        walker = corner;
        is_legal
    }) && graph.region(walker, &layout).holds(graph.end)
}

#[test]
fn the_table() {
    for &(_, map, turns) in CASES {
        check_every_method(&map.lines().collect::<Vec<_>>(), turns);
    }
}

#[test]
fn random_maps() {
    let rng = &mut Rng::with_seed(1);
    for _ in 0..3000 {
        let (size, doors, walls) =
            ((rng.usize(3..11), rng.usize(3..13)), rng.usize(..9), rng.u8(..60));
        let rows = random::door_map(rng, size, doors, walls);
        check_every_method(&rows, textbook::turns(&rows));
    }
}

#[test]
fn tight_maps_with_more_doors_than_one_lane_holds() {
    let rng = &mut Rng::with_seed(2);
    let mut most_turns = 0;
    for doors in (9..=16).cycle().take(24) {
        let rows =
            random::tight_door_map(rng, (11, 14), doors, 400, |rows| crate::turns(rows).unwrap());
        let turns = textbook::turns(&rows);
        check_every_method(&rows, turns);
        most_turns = turns.max(most_turns);
    }
    assert!(most_turns >= 15, "the maps are too easy to prove much");
}

#[test]
fn a_stopped_method_gives_a_true_bound() {
    let maze = crate::puzzles::doors::read_rows(&CASES[7].1.lines().collect::<Vec<_>>()).unwrap();
    let (_, graph) = Rooms::of(&maze);
    for method in [sweep::solve, a_star::solve] {
        let stopped = method(&graph, &|progress, _| progress.at_least >= 6).unwrap_err();
        assert!((6..=11).contains(&stopped.at_least));
    }
}
