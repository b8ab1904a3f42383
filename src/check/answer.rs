//! An answer that is one number, or a route.

use super::CheckError;
use super::numbers::whole_number;
use crate::diagnostic::{Diagnostic, Place};
use crate::grid::Direction;

pub(crate) enum Answer {
    Number(i64),
    Route(Vec<Direction>),
}

impl Answer {
    /// `counted` names what the number counts, such as "moves". The error's help uses it.
    pub fn read(text: &str, counted: &str) -> Result<Self, CheckError> {
        let answer = number_in(text).map(Self::Number).or_else(|| route_in(text).map(Self::Route));
        answer.ok_or_else(|| {
            let message = if text.trim().is_empty() {
                "The answer is empty."
            } else {
                "The answer is neither a number nor a route."
            };
            let help =
                format!("Give the number of {counted}, or moves as the letters U, D, L and R.");
            let error = Diagnostic::error("unreadable-answer", Place::START, message).help(help);
            CheckError::Answer(error.into())
        })
    }
}

/// The one number in a text such as `2`, `Returns: -1` or `2 turns`.
fn number_in(answer: &str) -> Option<i64> {
    let mut words = answer
        .split(|c: char| c.is_whitespace() || ":=()".contains(c))
        .filter(|word| word.contains(|c: char| c.is_ascii_digit()));
    whole_number(words.next()?).filter(|_| words.next().is_none())
}

/// The ways to name the directions, in the order of [`NAMED`]. A route keeps to one of them.
const NAMES: [[&str; 4]; 2] = [["up", "down", "left", "right"], ["north", "south", "west", "east"]];
const NAMED: [Direction; 4] = [Direction::Up, Direction::Down, Direction::Left, Direction::Right];

/// Reads a route whose moves are written as words, or as their first letters.
pub(crate) fn route_in(answer: &str) -> Option<Vec<Direction>> {
    let answer = answer.to_ascii_lowercase();
    let words = answer.split(|c: char| c.is_whitespace() || ",\"'[]".contains(c));
    let spelled_with = |names: &[&str; 4]| {
        let mut route = Vec::new();
        for word in words.clone() {
            if let Some(named) = names.iter().position(|&name| name == word) {
                route.push(NAMED[named]);
                continue;
            }
            for letter in word.chars() {
                route.push(NAMED[names.iter().position(|name| name.starts_with(letter))?]);
            }
        }
        Some(route)
    };
    NAMES.iter().find_map(spelled_with).filter(|route| !route.is_empty())
}
