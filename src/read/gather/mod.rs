//! Finds the blocks of rows in a text, among whatever else it holds. Whether a block is a map, and
//! of which puzzle, is for the puzzles to claim.
//!
//! [`lists`], [`strings`] and [`lines`] each know one way of writing rows. [`row`] tells rows from
//! the prose around them.

mod block;
mod confidence;
mod lines;
mod lists;
mod row;
mod seam;
mod strings;

use std::sync::Arc;

pub(crate) use block::{Block, Form};
pub(crate) use confidence::Confidence;
pub(super) use lists::{List, spell_out};
pub(super) use row::{is_clean_row, is_mostly_map, looks_like_squares};
pub(super) use strings::{Literal, are_joined, literals, rows as quoted_rows};

use super::alphabet::Alphabets;
use super::text::Text;
use super::unwrap::unwrap;

/// A text and its blocks. Each kind is in order, and blocks of different kinds may overlap: the lines
/// of a list are rows too, of a sort.
pub(crate) struct Gathered<'a> {
    pub text: Text<'a>,
    pub alphabets: Alphabets,
    pub(super) lists: Arc<[List]>,
    pub strings: Vec<Block>,
    pub lines: Vec<Block>,
}

impl<'a> Gathered<'a> {
    pub fn from(mut text: Text<'a>, alphabets: Alphabets) -> Self {
        unwrap(&mut text, &alphabets);
        let lists = lists::gather(&text, &alphabets);
        let mut strings = strings::gather(&text, &alphabets);
        // The strings in `['s' '.'; 'X' 't']` are squares, and no rows.
        strings.retain(|block| {
            let next = lists.partition_point(|list| list.extent().end <= block.range().start);
            lists.get(next).is_none_or(|list| block.range().end <= list.extent().start)
        });
        let lines = lines::gather(&text, &alphabets);
        Self { text, alphabets, lists: lists.into(), strings, lines }
    }

    /// How many blocks there are.
    pub fn len(&self) -> usize {
        self.lists.len() + self.strings.len() + self.lines.len()
    }

    pub fn lists(&self) -> impl DoubleEndedIterator<Item = Block> {
        self.lists.iter().map(List::block)
    }
}
