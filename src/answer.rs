//! An answer that is one number, or a route.

use crate::diagnostic::{Diagnostic, Place};
use crate::grid::Direction;
use crate::verdict::CheckError;

pub(crate) enum Answer {
    Number(i64),
    Route(Vec<Direction>),
}

impl Answer {
    /// `counted` is what the number counts, for the error's help.
    pub fn read(text: &str, counted: &str) -> Result<Self, CheckError> {
        let answer = number_in(text).map(Self::Number).or_else(|| route_in(text).map(Self::Route));
        answer.ok_or_else(|| {
            let message = "The answer is neither a number nor a route.";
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
        .split([' ', '\t', '\r', '\n', ':', '=', '(', ')'])
        .filter(|word| word.contains(|c: char| c.is_ascii_digit()));
    words.next()?.parse().ok().filter(|_| words.next().is_none())
}

pub(crate) fn route_in(answer: &str) -> Option<Vec<Direction>> {
    let letters = answer.chars().filter(|&c| !c.is_whitespace() && !",\"'[]".contains(c));
    letters.map(Direction::of_letter).collect::<Option<Vec<_>>>().filter(|route| !route.is_empty())
}
