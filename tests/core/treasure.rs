use fastrand::Rng;
use mazetrace::{Options, Order, Outcome, Step};
use proptest::prelude::*;

use crate::reference::{random, recursive};
use crate::{answers, example, seeded};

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

fn check(rows: &[String], options: &Options, expected: &[recursive::Event]) {
    let text = rows.join("\n");
    let events = mazetrace::trace(&text, options).unwrap().filter_map(|step| match step {
        Step::Enter(at) => Some(("enter", at.row, at.column)),
        Step::Treasure(at) => Some(("treasure", at.row, at.column)),
        Step::Back(at) => Some(("back", at.row, at.column)),
        _ => None,
    });
    assert_eq!(events.collect::<Vec<_>>(), expected, "{text}");

    let report = mazetrace::solve(&text, options).unwrap().next().unwrap();
    let Outcome::Treasure(found) = report.outcome else { panic!("{text}") };
    let treasures = found.treasures.iter().map(|at| ("treasure", at.row, at.column));
    assert!(treasures.eq(expected.iter().copied().filter(|event| event.0 == "treasure")));
}

#[test]
fn all_orders_and_breadth_first_agree_with_the_plain_searches() {
    let letters =
        |n: usize| [n / 64, n / 16 % 4, n / 4 % 4, n % 4].map(|at| &"DRUL"[at..=at]).concat();
    let orders: Vec<(Order, String)> =
        (0..256).filter_map(|n| Some((letters(n).parse().ok()?, letters(n)))).collect();
    assert_eq!(orders.len(), 24);
    let rng = &mut Rng::with_seed(24);
    for (order, letters) in orders.iter().cycle().take(24 * 20) {
        let rows = random::treasure_map(rng, (7, 9), 25, 20);
        let options = Options::default().order(*order);
        check(&rows, &options, &recursive::search(&rows, letters));
        check(
            &rows,
            &options.search(mazetrace::Strategy::BreadthFirst),
            &recursive::breadth_first(&rows, letters),
        );
    }
}

proptest! {
    #![proptest_config(seeded(1000))]

    #[test]
    fn agrees_with_the_recursion(seed: u64, size in (1..14_usize, 1..14_usize), walls in 0..50_u8) {
        let rows = random::treasure_map(&mut Rng::with_seed(seed), size, walls, 15);
        check(&rows, &Options::default(), &recursive::search(&rows, "DRUL"));
    }
}
