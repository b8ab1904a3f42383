use fastrand::Rng;
use mazetrace::{Outcome, Step};
use proptest::prelude::*;

use crate::reference::{random, recursive};
use crate::{answers, example, reports, seeded, steps};

#[test]
fn the_sample_gives_the_exercises_lines() {
    let lines = "Start at location row: 4, column: 1\n\
                 Treasure at location row: 3, column: 5\n\
                 Treasure at location row: 1, column: 5\n\
                 2 Treasure(s) found in all.";
    assert_eq!(answers(example("sample")), [lines]);
}

#[test]
fn a_million_calls_deep_is_no_trouble() {
    let row = ".".repeat(1000);
    let map = format!("st{}\n{}", &row[2..], format!("{row}\n").repeat(999));
    assert!(answers(&map)[0].ends_with("row: 1, column: 2\n1 Treasure(s) found in all."));
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn agrees_with_the_recursion(seed: u64, size in (1..14_usize, 1..14_usize), walls in 0..50_u8) {
        let rows = random::treasure_map(&mut Rng::with_seed(seed), size, walls, 15);
        let (text, expected) = (rows.join("\n"), recursive::search(&rows));
        let events = steps(&text).into_iter().filter_map(|step| match step {
            Step::Enter(at) => Some(("enter", at.row, at.column)),
            Step::Treasure(at) => Some(("treasure", at.row, at.column)),
            Step::Back(at) => Some(("back", at.row, at.column)),
            _ => None,
        });
        prop_assert_eq!(&events.collect::<Vec<_>>(), &expected);

        let Outcome::Treasure(found) = reports(&text).remove(0).outcome else { panic!("{text}") };
        let treasures = found.treasures.iter().map(|at| ("treasure", at.row, at.column));
        prop_assert!(treasures.eq(expected.into_iter().filter(|event| event.0 == "treasure")));
    }
}
