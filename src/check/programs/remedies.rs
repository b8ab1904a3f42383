//! The remedies that differ by language. A cause's own remedy is for MATLAB, or for any language.

use super::Language;
use crate::check::Verdict;
use crate::puzzle::Puzzle;

const FOR_TREASURE_IN_PYTHON: [(&str, &str); 6] = [
    ("count-lost", "Return the count, and keep it: count = dfs(row, column, count)."),
    ("bounds", "A square is in the map if 0 <= row < rows and 0 <= column < columns."),
    (
        "reads-outside",
        "Test 0 <= row < rows and 0 <= column < columns first. Only then look at the map.",
    ),
    ("first-branch-only", "Take out the return, break or elif, so that the loop goes on."),
    ("forgets-marks", "Keep one map for the whole search: do not copy it, or take a mark back."),
    ("transposed", "Read the map line by line, and write grid[row][column]."),
];

const FOR_MAZES_IN_PYTHON: [(&str, &str); 3] = [
    FOR_TREASURE_IN_PYTHON[1],
    FOR_TREASURE_IN_PYTHON[2],
    ("stack-for-queue", "Take the oldest square, with popleft() or pop(0)."),
];

pub(super) fn put_in(language: Option<Language>, puzzle: Puzzle, verdict: &mut Verdict) {
    let remedies: &[_] = match (language, puzzle) {
        (Some(Language::Python), Puzzle::Treasure) => &FOR_TREASURE_IN_PYTHON,
        (Some(Language::Python), Puzzle::Maze) => &FOR_MAZES_IN_PYTHON,
        _ => &[],
    };
    for explanation in &mut verdict.explanations {
        if let Some((_, remedy)) = remedies.iter().find(|(cause, _)| *cause == explanation.cause) {
            explanation.remedy = remedy;
        }
    }
}
