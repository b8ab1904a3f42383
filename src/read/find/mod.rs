//! Finds the maps in a text, among whatever else it holds.

mod bare;
mod classify_line;
mod confidence;
mod gap;
mod left_out;
mod list_joins;
mod literal;
mod quoted;
mod row_run;
mod seam;
mod split_list;

use std::ops::Range;

pub(super) use classify_line::is_mostly_map;
pub(super) use left_out::row_left_out;
pub(super) use list_joins::are_joined;
pub(super) use literal::{Literal, literals};
pub(super) use quoted::rows as quoted_rows;

use super::alphabet::Alphabets;
use super::text::{Boundary, Text};
use confidence::Confidence;

/// How a map is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    /// One row a line, with the blank lines around it and any lines of numbers above it.
    Bare,
    /// One string a row.
    Quoted,
    /// The same, in a list of several maps that does not show where this one begins or ends.
    RunOn,
    /// One row a line, and nothing is repaired or guessed.
    Strict,
}

/// Where one map is. A text may hold millions, so this is small and the rows are cut out later.
#[derive(Clone, Copy, Debug)]
pub(super) struct Block {
    start: u32,
    end: u32,
    pub form: Form,
    confidence: Confidence,
    /// Whether all of it stands in a comment. Otherwise rows in comments are left out.
    is_commented: bool,
}

impl Block {
    fn new(range: Range<usize>, form: Form, confidence: Confidence) -> Self {
        Self {
            start: range.start as u32,
            end: range.end as u32,
            form,
            confidence,
            is_commented: false,
        }
    }

    pub fn all_of(text: &str, form: Form) -> Self {
        Self::new(0..text.len(), form, Confidence::Sure)
    }

    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// The maps of a text, in order. Beside quoted maps, bare rows are illustrations, like the first
/// two in `S#⏎#E⏎⏎["S ", " E"]`.
pub(super) fn blocks(text: &Text, alphabets: &Alphabets) -> Vec<Block> {
    let best = |blocks: &[Block]| blocks.iter().map(|block| block.confidence).max();
    let mut blocks = quoted::blocks(text.content(), alphabets);
    if best(&blocks) < Some(Confidence::Sure) || text.has_boundary(Boundary::String) {
        let bare = bare::blocks(text, alphabets);
        blocks = if best(&bare) > best(&blocks) { bare } else { with_strings(text, blocks, bare) };
    }
    if best(&blocks) > Some(Confidence::Doubtful) {
        blocks.retain(|block| block.confidence > Confidence::Doubtful);
    }
    blocks
}

/// The quoted maps, and among them the bare ones that were written as one string. Both maps count
/// in `a = "S#\n#E"⏎b = ["S ", " E"]`.
fn with_strings(text: &Text, quoted: Vec<Block>, bare: Vec<Block>) -> Vec<Block> {
    let is_string = |block: &Block| {
        let line_above = block.range().start.checked_sub(1);
        line_above.and_then(|offset| text.boundary_at(offset)) == Some(Boundary::String)
    };
    let (mut strings, mut blocks) = (bare.into_iter().filter(is_string).peekable(), Vec::new());
    for block in quoted {
        while let Some(string) = strings.next_if(|string| string.start < block.end) {
            blocks.extend((string.end < block.start).then_some(string));
        }
        blocks.push(block);
    }
    blocks.extend(strings);
    blocks
}
