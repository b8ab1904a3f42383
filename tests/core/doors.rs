use std::time::Duration;

use fastrand::Rng;
use mazetrace::{Options, Outcome, Report, Rotation, Step};
use proptest::prelude::*;

use crate::reference::replay::turns_of_route;
use crate::reference::{
    door_cases::{CASES, shafts},
    random, textbook,
};
use crate::{example, reports, seeded, steps};

/// `turns`, `solve` and `trace` give this answer, and routes that the rules allow.
fn check(rows: &[String], expected: i32) {
    assert_eq!(mazetrace::turns(rows), Ok(expected), "{rows:#?}");
    let text = format!("{rows:?}");
    let steps = steps(&text);
    let Some(Step::Result(traced)) = steps.last() else { panic!("no result") };
    for report in [&reports(&text)[0], traced] {
        let Outcome::Doors(solution) = &report.outcome else { panic!("{report:?}") };
        assert_eq!(solution.turns, expected, "{rows:#?}");
        assert_eq!(
            solution.route.as_ref().map_or(-1, |route| turns_of_route(rows, route)),
            expected
        );
    }
    let pushes = steps.iter().filter(|step| matches!(step, Step::Push(_))).count();
    assert_eq!(pushes, usize::try_from(expected).unwrap_or(0));
}

fn rows_of(map: &str) -> Vec<String> {
    map.lines().map(str::to_owned).collect()
}

/// Copies of a map side by side, each one's end joined to the next one's start through a room.
fn chain(copies: usize) -> Vec<String> {
    let section = rows_of(example("example-2"));
    let link = |row: usize| {
        (0..copies).map(|_| section[row].replace(['S', 'E'], " ")).collect::<Vec<_>>().join(" ")
    };
    vec![format!("S{} ", link(0)), format!(" {} ", link(1)), format!(" {}E", link(2))]
}

#[test]
fn the_table() {
    for &(name, map, turns) in CASES {
        assert_eq!(textbook::turns(&rows_of(map)), turns, "{name}");
        check(&rows_of(map), turns);
    }
}

#[test]
fn the_first_example_turns_its_door_one_way_and_back() {
    let steps = steps(example("example-0"));
    assert_eq!(steps.iter().filter(|step| matches!(step, Step::State { .. })).count(), 3);
    let pushes = steps.iter().filter_map(|step| match step {
        Step::Push(push) => Some((push.door, push.rotation)),
        _ => None,
    });
    assert_eq!(
        pushes.collect::<Vec<_>>(),
        [(1, Rotation::CounterClockwise), (1, Rotation::Clockwise)]
    );
}

#[test]
fn the_answers_of_sections_add_up_to_a_thousand_doors() {
    let one = textbook::turns(&chain(1));
    assert!(one > 0);
    check(&chain(100), 100 * one);
}

#[test]
fn a_record_that_is_cut_short_says_so_and_still_has_the_route() {
    let steps = steps(&chain(100).join("\n"));
    let cut = steps.iter().position(|step| *step == Step::RecordEnds).unwrap();
    assert!(matches!(steps[cut - 1], Step::State { .. }));
    assert!(matches!(steps[cut + 1], Step::Move { .. } | Step::Push(_)));
}

#[test]
fn a_search_without_time_gives_up_with_a_true_bound() {
    let options = Options::default().time_limit(Duration::ZERO);
    let report = mazetrace::solve(example("clockwork"), &options).unwrap().next().unwrap();
    let Outcome::GaveUp(gave_up) = report.outcome else { panic!("{report:?}") };
    assert!((1..=11).contains(&gave_up.at_least));
}

#[test]
fn a_door_may_be_turned_from_a_room_that_it_opens_nothing_to() {
    check(&shafts(20, 1), 20);
}

#[test]
fn making_a_long_route_is_inside_the_time_limit() {
    // A trace finds so few pushes without asking the budget.
    let text = shafts(9, 4000).join("\n");
    let steps = mazetrace::trace(&text, &Options::default().time_limit(Duration::ZERO)).unwrap();
    let Some(Step::Result(Report { outcome: Outcome::GaveUp(gave_up), .. })) = steps.last() else {
        panic!()
    };
    assert_eq!((gave_up.at_least, gave_up.at_most), (9, Some(9)));
}

#[test]
fn turns_takes_its_rows_as_written() {
    assert_eq!(mazetrace::turns(&["S#E", "   "]), Ok(0));
    let error = mazetrace::turns(&["S#E", "  "]).unwrap_err();
    assert_eq!(error.diagnostics()[0].place.line, 2);
    assert!(mazetrace::turns(&[""; 0]).is_err());
    assert!(mazetrace::turns(&[""]).is_err());
    assert!(mazetrace::turns(&["S\nE"]).is_err());
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn agrees_with_the_textbook(seed: u64, size in (1..12_usize, 2..70_usize), doors in 0..8_usize, walls in 0..55_u8) {
        let rows = random::door_map(&mut Rng::with_seed(seed), size, doors, walls);
        check(&rows, textbook::turns(&rows));
    }

    #[test]
    fn states_come_in_order_of_turns_after_their_parents(seed: u64) {
        let rows = random::door_map(&mut Rng::with_seed(seed), (8, 9), 6, 30);
        let mut turns_of = vec![0];
        for step in steps(&format!("{rows:?}")) {
            if let Step::State { state, turns, parent, .. } = step {
                prop_assert_eq!(state as usize, turns_of.len());
                prop_assert_eq!(turns, parent.map_or(0, |parent| turns_of[parent as usize] + 1));
                prop_assert!(turns_of.last() <= Some(&turns));
                turns_of.push(turns);
            }
        }
    }
}

/// The tests of the WebAssembly build read the same file. If a change picks other routes, rewrite it.
#[test]
fn the_route_is_the_same_on_every_platform() {
    let routes: std::collections::HashMap<String, String> =
        serde_json::from_str(include_str!("../fixtures/routes.json")).unwrap();
    for (name, route) in routes {
        let Outcome::Doors(solution) = reports(example(&name)).remove(0).outcome else {
            panic!("{name}")
        };
        assert_eq!(solution.route, Some(route));
    }
}

#[test]
fn the_levels_grow_from_one_turn_to_over_forty() {
    let levels = mazetrace::examples().iter().filter(|example| example.name.starts_with("level-"));
    let turns: Vec<i32> = levels.map(|level| textbook::turns(&rows_of(level.map))).collect();
    assert!(turns.is_sorted() && turns[0] == 1 && turns[turns.len() - 1] > 40, "{turns:?}");
}
