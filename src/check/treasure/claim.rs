//! The numbers in an output, whatever its wording.

use crate::check::numbers::{coordinate, numbers_in};
use crate::grid::{Point, Position};
use crate::puzzles::treasure::OutputLine;

#[derive(Default)]
pub(super) struct Claim {
    /// The start, if it is given, and then the treasures.
    pub places: Vec<Point>,
    pub count: Option<i64>,
    /// True if the output has the exercise's exact wording, whatever its numbers are.
    pub is_exact: bool,
    pub is_blank: bool,
    pub has_words: bool,
}

impl Claim {
    pub fn of(lines: &[&str]) -> Self {
        let has_words = lines.iter().any(|line| line.contains(char::is_alphabetic));
        let mut claim = Self { is_blank: lines.is_empty(), has_words, ..Self::default() };
        for line in with_line_ends(&lines.join("\n")).lines() {
            match numbers_in(line).fold([None; 2], |[_, last], number| [last, Some(number)]) {
                [Some(row), Some(column)] => {
                    claim.places.push(Point { row: coordinate(row), column: coordinate(column) });
                }
                [_, count] => claim.count = count.or(claim.count),
            }
        }
        let somewhere = Position { row: 1, column: 1 };
        let [start, treasure, total] =
            [OutputLine::Start(somewhere), OutputLine::Treasure(somewhere), OutputLine::Total(0)]
                .map(|line| line.to_string());
        claim.is_exact = matches!(lines, [first, between @ .., last]
            if words(first).eq(words(&start))
                && words(last).eq(words(&total))
                && between.iter().all(|line| words(line).eq(words(&treasure))));
        claim
    }

    pub fn is_empty(&self) -> bool {
        self.places.is_empty() && self.count.is_none()
    }

    /// The places of the treasures. The output may or may not have listed the start before them.
    pub fn treasures(&self, start: Point) -> &[Point] {
        self.places.strip_prefix(&[start]).unwrap_or(&self.places)
    }
}

fn words(line: &str) -> impl Iterator<Item = char> {
    line.chars().filter(|&c| !c.is_ascii_digit() && c != '-')
}

/// Puts back the line ends that were lost, or printed as `\n`.
fn with_line_ends(output: &str) -> String {
    let mut text = output.replace("\\n", "\n").replace("Treasure at", "\nTreasure at");
    // The count then runs on from the last column, as in `column: 52 Treasure(s)`.
    let count = text.matches("Treasure at").count().to_string();
    if let Some(head) = text.rfind(" Treasure(s)").and_then(|end| text[..end].strip_suffix(&count))
        && head.rsplit('\n').next().is_some_and(|line| line.contains("column"))
    {
        text.insert(head.len(), '\n');
    }
    text
}
