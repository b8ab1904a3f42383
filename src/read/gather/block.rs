//! Where some rows stand in a text, and how they are written.

use std::ops::Range;

use super::Confidence;

/// How a map is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    /// One row a line, with the blank lines around it and any lines of numbers above it.
    Bare,
    /// One row a line, under `type octile`.
    MovingAi,
    /// One string a row.
    Quoted,
    /// The same, in a list of several maps that does not show where this one begins or ends.
    RunOn,
    /// One list a row, with its commas and quotes.
    Cells,
    /// The same, after the text has been rewritten to one row a line.
    Characters,
    /// The place at which such a list is broken.
    BrokenList,
    /// One row a line, and nothing is repaired or guessed.
    Strict,
}

/// A text may hold millions of blocks, so this is small and the rows are cut out later.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Block {
    start: u32,
    /// Where the lines of numbers above a bare map end.
    body: u32,
    end: u32,
    pub form: Form,
    /// How surely it is a map in one of the alphabets. A maze in other symbols has none.
    pub confidence: Option<Confidence>,
    /// True if it has been claimed as a maze, and not as a lettered map.
    pub is_maze: bool,
    /// True if all of it stands in a comment. Otherwise rows in comments are left out.
    pub(super) is_commented: bool,
}

impl Block {
    pub fn new(range: Range<usize>, form: Form, confidence: Option<Confidence>) -> Self {
        let start = range.start as u32;
        Self {
            start,
            body: start,
            end: range.end as u32,
            form,
            confidence,
            is_maze: false,
            is_commented: false,
        }
    }

    /// The same block, with the lines of numbers that begin at `start` above it.
    pub(super) fn under_numbers(self, start: usize) -> Self {
        Self { start: start as u32, ..self }
    }

    pub fn as_a_maze(self) -> Self {
        Self { is_maze: true, ..self }
    }

    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }

    /// Its range without the lines of numbers. It is empty if a size has no rows under it.
    pub fn body(self) -> Range<usize> {
        self.body as usize..self.end as usize
    }

    /// Puts blocks in the order of the text.
    pub fn sort(blocks: &mut [Self]) {
        blocks.sort_by_key(|block| block.body);
    }

    /// Takes from each block the lines of numbers that are rows of the block before it.
    pub fn keep_apart(blocks: &mut [Self]) {
        for index in 1..blocks.len() {
            if blocks[index].start < blocks[index - 1].end {
                blocks[index].start = blocks[index].body;
            }
        }
    }

    /// The one of some blocks, which are in order, that shares any of this one's rows.
    pub fn overlap_in(self, blocks: &[Self]) -> Option<Self> {
        let next = blocks.get(blocks.partition_point(|other| other.end <= self.body))?;
        (next.body < self.end).then_some(*next)
    }
}
