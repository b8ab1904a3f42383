//! The searches that the page plays beside the right one.

use mazetrace::tools::PageDocument;
use proptest::prelude::*;
use serde_json::Value;

use crate::{example, seeded};

fn checked(map: &str, answer: &str, watched: &str) -> Value {
    let maps = PageDocument::new(map.to_owned(), Vec::new()).unwrap();
    serde_json::to_value(maps.check(0, answer, watched, true).unwrap()).unwrap()
}

/// Each cause of an answer, with its replay.
fn replays(map: &str, answer: &str) -> Vec<(String, Value)> {
    let causes: Vec<String> =
        serde_json::from_value(checked(map, answer, "")["verdict"]["causes"].take()).unwrap();
    causes
        .into_iter()
        .map(|cause| (cause.clone(), checked(map, answer, &cause)["replay"].take()))
        .collect()
}

#[test]
fn a_door_mistake_plays_the_route_that_gives_its_answer() {
    let mut watched = Vec::new();
    for name in ["example-0", "example-1", "example-2", "example-5", "level-5", "level-7"] {
        for answer in -1..12 {
            for (cause, replay) in replays(example(name), &answer.to_string()) {
                let theirs = &replay["played"]["routes"][0];
                let count = if cause == "counts-moves" {
                    theirs["letters"].as_str().unwrap().len()
                } else {
                    theirs["pushMoves"].as_array().unwrap().len()
                };
                assert!(
                    answer == -1 || answer == count.cast_signed(),
                    "{name} {answer} {cause} {replay}"
                );
                assert!(
                    cause == "counts-moves" || replay["firstDifference"].is_object(),
                    "{name} {answer} {cause}"
                );
                watched.push(cause);
            }
        }
    }
    watched.sort();
    watched.dedup();
    assert!(watched.len() >= 6, "{watched:?}");
}

#[test]
fn a_treasure_mistake_first_differs_where_its_search_does() {
    let visit = |map: &str, answer: &str, cause: &str| {
        let replay = checked(map, answer, cause)["replay"].take();
        assert_eq!(replay["mistake"]["cause"], cause);
        replay["firstDifference"]["step"].clone()
    };
    assert_eq!(visit(example("sample"), &without_treasures(), "misses-treasure"), 10);
    for cause in ["bounds", "missing-direction"] {
        assert_eq!(visit("2 2\nXs\nt.", "visit 1 2", cause), 2, "{cause}");
    }
}

/// The visits on the sample of a search that enters no treasure.
fn without_treasures() -> String {
    "visit 4 1,4 2,3 2,2 2,2 3,2 4,3 4,4 4,4 5,1 4,1 3,2 1".replace(',', "\nvisit ")
}

#[test]
fn a_mistake_plays_the_same_without_the_answer_that_it_was_found_in() {
    let visits = without_treasures();
    for (name, answer) in [("sample", &*visits), ("example-0", "-1"), ("example-5", "3")] {
        let document = PageDocument::new(example(name).to_owned(), Vec::new()).unwrap();
        let replays = replays(example(name), answer);
        assert!(!replays.is_empty(), "{name}");
        for (cause, replay) in replays {
            let mistake = serde_json::from_value(replay["mistake"].clone()).unwrap();
            let alone = serde_json::to_value(document.watch(0, mistake)).unwrap();
            assert_eq!(alone["replay"], replay, "{name} {cause}");
        }
    }
}

proptest! {
    #![proptest_config(seeded(200))]

    #[test]
    fn any_log_is_played_with_each_of_its_visits(
        name in prop::sample::select(&["sample", "open-field", "maze", "drawn-maze"][..]),
        visits in prop::collection::vec((-1..7, -1..7), 1..40),
    ) {
        let log: String = visits.iter().flat_map(|(row, column)| [format!("visit {row} {column}"), "\n".into()]).collect();
        let replay = &checked(example(name), &log, "")["replay"];
        prop_assert!(replay["played"]["search"]["own"]["steps"].as_array().unwrap().len() >= visits.len());
        prop_assert!(replay["firstDifference"]["step"].as_u64().unwrap() <= visits.len() as u64 + 1);
    }
}
