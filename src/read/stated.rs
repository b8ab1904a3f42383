//! The answer that a text gives for a map, as in `Returns: 2`.

use crate::puzzle::Puzzle;

/// The first answer in the text between a map and the next.
pub(super) fn answer_in(after: &str, puzzle: Puzzle) -> Option<i32> {
    let after = after.to_ascii_lowercase();
    match puzzle {
        Puzzle::Doors => {
            let labels = ["returns", "answer:", "expected:", "expected =", "output:", "result:"];
            let stated = labels.into_iter().flat_map(|label| after.match_indices(label));
            let numbers = stated
                .filter_map(|(at, label)| Some((at, leading_number(&after[at + label.len()..])?)));
            numbers.min().map(|(_, number)| number)
        }
        Puzzle::Treasure => {
            let (before, _) = after.split_once(" treasure(s) found")?;
            before.rsplit(char::is_whitespace).next()?.parse().ok()
        }
    }
}

fn leading_number(text: &str) -> Option<i32> {
    let text = text.trim_start_matches(|c: char| c.is_whitespace() || c == ':');
    let length = text.find(|c: char| !c.is_ascii_digit() && c != '-').unwrap_or(text.len());
    text[..length].parse().ok()
}
