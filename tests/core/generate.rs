//! `generate`.

use mazetrace::Puzzle;
use mazetrace::tools::Recipe;

use crate::command::run;
use crate::reference::textbook;
use crate::{answers, said};

fn generate(flags: &str) -> (i32, String) {
    let (status, map, _) = run(&format!("generate {flags}").split(' ').collect::<Vec<_>>(), "");
    (status, map)
}

/// The tests of the WebAssembly build read the same files.
#[test]
fn a_seed_gives_the_same_map_everywhere() {
    assert_eq!(generate("doors --seed 1").1, include_str!("../fixtures/doors-seed-1.txt"));
    assert_eq!(generate("treasure --seed 1").1, include_str!("../fixtures/treasure-seed-1.txt"));
    let quick = Recipe::quick(Puzzle::Doors, 1, false).generate(&|_| {}).unwrap();
    assert_eq!(quick, include_str!("../fixtures/quick-doors-seed-1.txt"));
    assert!(
        textbook::turns(&include_str!("../fixtures/doors-seed-1.txt").lines().collect::<Vec<_>>())
            >= 30
    );
}

#[test]
fn generated_maps_are_as_asked() {
    for (rows, columns, doors) in [(3, 3, 1), (7, 9, 4), (3, 50, 6), (30, 45, 25)] {
        let (_, map) = generate(&format!(
            "doors --seed 2 --rows {rows} --columns {columns} --doors {doors} --min-turns 2"
        ));
        assert_eq!(
            (map.lines().count(), map.find('\n'), map.matches('O').count()),
            (rows, Some(columns), doors)
        );
        assert!(mazetrace::turns(&map.lines().collect::<Vec<_>>()).unwrap() >= 2, "{map}");
    }
    for (rows, columns, treasures) in [(1, 1, 0), (1, 8, 7), (10, 14, 9), (200, 300, 500)] {
        let (_, map) = generate(&format!(
            "treasure --seed 2 --rows {rows} --columns {columns} --treasures {treasures}"
        ));
        assert!(map.starts_with(&format!("{rows} {columns}\n")) && said(&map).is_empty());
        assert!(answers(&map)[0].ends_with(&format!("\n{treasures} Treasure(s) found in all.")));
    }
}

#[test]
fn generate_refuses_what_cannot_be_made() {
    for flags in [
        "doors --rows 2",
        "doors --rows 5 --columns 5 --doors 9",
        "treasure --rows 5000",
        "treasure --doors 1",
        "treasure --treasures 999",
    ] {
        assert_eq!(generate(flags), (2, String::new()), "{flags}");
    }
    assert_eq!(generate("doors --rows 3 --columns 3 --min-turns 9"), (3, String::new()));
}
