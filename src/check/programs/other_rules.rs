//! A program that fails on many mazes may be right for the rules that the user's problem has.

use super::{Attempt, Task, TestResults};
use crate::alternative::Alternative;

const MOVES: [(&str, &str); 4] = [
    ("four", "Four moves"),
    ("eight", "Eight moves"),
    ("octile", "Octile moves"),
    ("slide", "Sliding"),
];
const COUNTS: [(&str, &str); 2] = [("moves", "counting moves"), ("squares", "counting squares")];

/// The ways to move and to count under which all of these runs are right.
pub(super) fn that_pass(task: &Task, runs: &[(&str, &Attempt)]) -> Vec<Alternative> {
    let all = MOVES.into_iter().flat_map(|moves| COUNTS.map(|count| (moves, count)));
    let passing = all.filter_map(|(moves, count)| {
        let flags = vec![("moves", moves.0.to_owned()), ("count", count.0.to_owned())];
        let other = Task { settings: task.settings.with(&flags), ..task.clone() };
        let mut results = TestResults::new(other.clone());
        let is_right =
            |&(map, run): &(&str, &Attempt)| results.add(map, run.clone()).unwrap_or(false);
        runs.iter().all(is_right).then(|| Alternative {
            label: format!("{}, {}", moves.1, count.1),
            answer: other.right_answer(runs[0].0),
            settings: flags,
        })
    });
    passing.collect()
}
