//! Finds the maps in a text, among whatever else it holds.

mod bare;
mod character_lists;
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
pub(super) use literal::{Literal, QUOTES, literals};
pub(super) use quoted::rows as quoted_rows;

use super::alphabet::Alphabets;
use super::header::numbers_in;
use super::text::{Boundary, Text};
use character_lists::CharacterList;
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
    /// One string a square. The text has been rewritten to one row a line.
    Characters,
    /// One list a row, with its commas and quotes. Only a maze is read so.
    Cells,
    /// One row a line, under `type octile`.
    MovingAi,
    /// The place at which a list of characters is broken.
    BrokenList,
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

/// The maps of a text, in order. A list of characters may as well be a legend, so it gives way to
/// any other map, as in `pairs = [['s', 't'], ['.', 'X']]⏎⏎S#E`.
pub(super) fn blocks(text: &mut Text, alphabets: &Alphabets) -> Vec<Block> {
    let lists = character_lists::find(text, alphabets);
    let mut blocks = by_rows(text, alphabets, &lists);
    // The first line of `1 2⏎[['s', 't']]`.
    let is_size = |block: &&Block| numbers_in(&text.content()[block.range()]).is_some();
    let rival = blocks.iter().filter(|block| !is_size(block)).map(|block| block.confidence).max();
    let best_list = lists.iter().filter_map(|list| list.confidence).max();
    if rival <= Some(Confidence::Doubtful) && best_list > rival {
        blocks = character_lists::into_blocks(&lists, text);
    }
    if best(&blocks) > Some(Confidence::Doubtful) {
        blocks.retain(|block| block.confidence > Confidence::Doubtful);
    }
    blocks
}

fn best(blocks: &[Block]) -> Option<Confidence> {
    blocks.iter().map(|block| block.confidence).max()
}

/// The maps that are written row by row. Beside quoted maps, bare rows are illustrations, like the
/// first two in `S#⏎#E⏎⏎["S ", " E"]`.
fn by_rows(text: &Text, alphabets: &Alphabets, lists: &[CharacterList]) -> Vec<Block> {
    let mut quoted = quoted::blocks(if text.has(QUOTES) { text.content() } else { "" }, alphabets);
    // The strings in `['s' '.'; 'X' 't']` are squares, and no rows.
    quoted.retain(|block| {
        let next = lists.partition_point(|list| list.extent().end <= block.range().start);
        lists.get(next).is_none_or(|list| block.range().end <= list.extent().start)
    });
    if best(&quoted) == Some(Confidence::Sure) && !text.has_boundary(Boundary::String) {
        return quoted;
    }
    let bare = bare::blocks(text, alphabets);
    if best(&bare) > best(&quoted) { bare } else { with_strings(text, quoted, bare) }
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
