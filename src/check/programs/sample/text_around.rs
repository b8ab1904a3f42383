//! The text around a sample's squares. Its numbers that give the size or an end change with the maze.

use std::ops::Range;

use super::ends_of;
use super::squares::Drawn;
use crate::grid::{Position, Shape};
use crate::puzzles::maze::{Maze, Notation};
use crate::read::Maps;
use crate::read::facts::{Fact, Subject};

pub(super) struct TextAround {
    /// What stands before the squares, and then what stands after them.
    text: String,
    squares_at: usize,
    numbers: Vec<Number>,
    has_a_size: bool,
}

struct Number {
    range: Range<usize>,
    value: u32,
    meaning: Option<Meaning>,
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Meaning {
    Constant,
    Rows,
    Columns,
    /// The start is end 0. The first row and column have the number `first`.
    RowOf {
        end: usize,
        first: u32,
    },
    ColumnOf {
        end: usize,
        first: u32,
    },
}

impl TextAround {
    /// `moving` says for the start and the end whether the text states its position.
    pub fn of(maps: &Maps, notation: &Notation, maze: &Maze, moving: [bool; 2]) -> Self {
        let content = maps.text.content();
        let facts = maps.facts(0);
        let Range { start, end } = notation.range;
        // The sample's own answer would be false for any other maze.
        let answer =
            facts.iter().find(|it| it.subject == Subject::Answer && it.written.start > end);
        let last = answer.map_or(content.len(), |answer| answer.written.start);
        let last =
            content[end..last].rfind('\n').filter(|_| answer.is_some()).map_or(last, |at| end + at);
        let before = content[..start].trim_start_matches('\n');
        let text = format!("{before}{}\n", content[end..last].trim_end_matches('\n'));

        let in_text = |fact: &Fact| match fact.written.start {
            at if at < start => at.saturating_sub(start - before.len()),
            at => at - end + before.len(),
        };
        let mut around = Self {
            numbers: [
                numbers_in(&text, 0..before.len()),
                numbers_in(&text, before.len()..text.len()),
            ]
            .into_iter()
            .flatten()
            .collect(),
            squares_at: before.len(),
            has_a_size: maps.draft(0).is_ok_and(|draft| draft.header.is_some()),
            text,
        };
        for fact in facts.iter().filter(|fact| fact.subject == Subject::Breaks) {
            around.claim(in_text(fact), &[(maze.rules.breaks(), Meaning::Constant)]);
        }
        let named = |end| {
            let subjects = [Subject::End(end), Subject::RowOf(end), Subject::Entrance];
            facts.iter().find(|fact| subjects.contains(&fact.subject)).map(in_text)
        };
        // A position under a name is surer than the size, and that is surer than a bare position.
        let positions = ends_of(maze).map(|square| maze.shape().position(square));
        let ends = || (0..2).filter(|&end| moving[end]);
        for (end, from) in ends().filter_map(|end| Some((end, named(end)?))) {
            around.claim_position(from, end, positions[end]);
        }
        around.claim_size(maze.shape());
        for end in ends().filter(|&end| named(end).is_none()) {
            around.claim_position(0, end, positions[end]);
        }
        around
    }

    /// False if the text gives a size in a way that we cannot write.
    pub fn may_change_size(&self) -> bool {
        let is_a_side = |it: &Number| matches!(it.meaning, Some(Meaning::Rows | Meaning::Columns));
        !self.has_a_size || self.numbers.iter().any(is_a_side)
    }

    pub fn gives_both_sides(&self) -> bool {
        let gives = |side| self.numbers.iter().any(|it| it.meaning == Some(side));
        gives(Meaning::Rows) && gives(Meaning::Columns)
    }

    /// The text gives `size` as the size of the squares.
    pub fn filled(&self, squares: &str, Drawn { symbols, ends }: &Drawn, size: Shape) -> String {
        let shape = symbols.shape();
        let mut text = self.text.clone();
        let (before, after) = self
            .numbers
            .split_at(self.numbers.partition_point(|it| it.range.start < self.squares_at));
        let rewrite = |text: &mut String, number: &Number| {
            let value = match number.meaning {
                Some(Meaning::Rows) => size.rows,
                Some(Meaning::Columns) => size.columns,
                Some(Meaning::RowOf { end, first }) => shape.position(ends[end]).row - 1 + first,
                Some(Meaning::ColumnOf { end, first }) => {
                    shape.position(ends[end]).column - 1 + first
                }
                Some(Meaning::Constant) | None => return,
            };
            text.replace_range(number.range.clone(), &value.to_string());
        };
        // Working backwards leaves the earlier places as they are.
        for number in after.iter().rev() {
            rewrite(&mut text, number);
        }
        text.insert_str(self.squares_at, squares);
        for number in before.iter().rev() {
            rewrite(&mut text, number);
        }
        text
    }

    fn claim_size(&mut self, Shape { rows, columns }: Shape) {
        let sides = [(rows, Meaning::Rows), (columns, Meaning::Columns)];
        if !self.claim(0, &sides) && !self.claim(0, &[sides[1], sides[0]]) {
            for side in sides {
                self.claim(0, &[side]);
            }
        }
    }

    fn claim_position(&mut self, from: usize, end: usize, Position { row, column }: Position) {
        for first in [0, 1] {
            let pair = [
                (row - 1 + first, Meaning::RowOf { end, first }),
                (column - 1 + first, Meaning::ColumnOf { end, first }),
            ];
            if self.claim(from, &pair) {
                return;
            }
        }
    }

    /// Gives their meanings to the first free numbers in a row that have these values.
    fn claim(&mut self, from: usize, wanted: &[(u32, Meaning)]) -> bool {
        let fits = |numbers: &[Number]| {
            numbers.iter().zip(wanted).all(|(number, &(value, _))| {
                number.range.start >= from && number.meaning.is_none() && number.value == value
            })
        };
        let Some(first) = self.numbers.windows(wanted.len()).position(fits) else { return false };
        for (number, &(_, meaning)) in self.numbers[first..].iter_mut().zip(wanted) {
            number.meaning = Some(meaning);
        }
        true
    }
}

/// The digits in a name, as in `maze2`, are no number.
fn numbers_in(text: &str, range: Range<usize>) -> Vec<Number> {
    let mut numbers = Vec::new();
    let mut at = range.start;
    while let Some(skipped) = text[at..range.end].find(|c: char| c.is_ascii_digit()) {
        let start = at + skipped;
        at = start + text[start..range.end].bytes().take_while(u8::is_ascii_digit).count();
        let word = text[..start].trim_end_matches('x');
        let is_in_a_name = word.ends_with(|c: char| c.is_alphabetic() || c == '_');
        let value = text[start..at].parse().ok().filter(|_| !is_in_a_name);
        numbers.extend(value.map(|value| Number { range: start..at, value, meaning: None }));
    }
    numbers
}
