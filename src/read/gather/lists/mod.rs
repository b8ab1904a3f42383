//! Gathers the rows that are written as lists of squares: `[['s', '.'], ['X', 't']]`, `[0 1; 1 0]`.
//!
//! [`tokens`] says what a square is, [`between`] sums up the code between two, and [`run`] holds a
//! run of them to its brackets. A list is read whole or is an error, so no row is lost.

mod between;
mod run;
mod tokens;

use std::ops::Range;

use super::{Block, Confidence, Form};
use crate::read::alphabet::Alphabets;
use crate::read::char_set::CharSet;
use crate::read::text::{Slice, Text};
use tokens::{Comments, quoted, tokens};

pub(in crate::read) struct List {
    /// At least one.
    squares: Vec<Square>,
    /// Of the first row.
    width: usize,
    seen: CharSet,
    /// Where it is broken, so that a row or a square may have been lost.
    pub fault: Option<Range<usize>>,
    /// True if it is laid out as a map is.
    is_a_grid: bool,
    confidence: Option<Confidence>,
    /// True if it starts on the last line of the list before it, or on the next.
    touches_previous: bool,
    /// True if more than brackets and commas stands between the list before it and this one.
    follows_code: bool,
}

/// A list may hold millions, so this is small.
#[derive(Clone, Copy)]
struct Square {
    start: u32,
    length: u16,
    starts_row: bool,
}

impl Square {
    fn of(written: Slice) -> Self {
        Self {
            start: written.start as u32,
            length: written.text.floor_char_boundary(u16::MAX.into()) as u16,
            starts_row: false,
        }
    }

    fn range(self) -> Range<usize> {
        self.start as usize..self.start as usize + usize::from(self.length)
    }

    /// With its quotes.
    fn written(self, text: &str) -> Slice<'_> {
        Slice::whole(text).part(self.range())
    }

    fn symbol_or_all(self, text: &str) -> Slice<'_> {
        let written = self.written(text);
        quoted(written.text).map_or(written, |inside| written.part(inside))
    }

    fn symbol(self, text: &str) -> Slice<'_> {
        self.symbol_or_all(text).character(0)
    }

    /// What stands before it in bare rows.
    fn lead(self) -> &'static str {
        if self.starts_row { "\n" } else { "" }
    }
}

impl List {
    /// From the first square to the last.
    pub fn range(&self) -> Range<usize> {
        self.squares[0].range().start..self.squares[self.squares.len() - 1].range().end
    }

    /// All the text that it accounts for.
    pub(super) fn extent(&self) -> Range<usize> {
        let Range { start, end } = self.range();
        self.fault.as_ref().map_or(start, |fault| start.min(fault.start))..end
    }

    pub(super) fn block(&self) -> Block {
        Block::new(self.range(), Form::Cells, self.confidence)
    }

    /// Each row with its commas and quotes.
    pub fn rows<'a>(&self, text: &'a str) -> impl Iterator<Item = Slice<'a>> {
        self.squares.chunk_by(|_, next| !next.starts_row).map(move |row| {
            Slice::whole(text).part(row[0].range().start..row[row.len() - 1].range().end)
        })
    }

    fn has_rows(&self) -> bool {
        self.squares.iter().any(|square| square.starts_row)
    }

    /// Whether this is a row that a stray bracket or another statement keeps out of a map, like the
    /// last in `[['s', '.']],⏎['X', 't']]`.
    fn is_left_out_of(&self, map: &Self, has_code_between: bool, alphabets: &Alphabets) -> bool {
        let is_whole_grid = self.fault.is_none() && self.has_rows();
        let is_of_a_lettered_map = map.confidence.is_some()
            && map.seen.intersects(alphabets.starts)
            && !self.seen.intersects(alphabets.starts)
            && self.seen.is_subset(alphabets.squares);
        let is_of_a_maze =
            map.is_a_grid && map.width > 2 && !has_code_between && self.seen.is_subset(map.seen);
        (is_of_a_lettered_map || is_of_a_maze) && self.width == map.width && !is_whole_grid
    }

    /// Makes one broken map of this and the next list, if one is a row of the other.
    fn take_in(&mut self, next: &Self, text: &str, alphabets: &Alphabets) -> bool {
        let (map, row) = if next.is_left_out_of(self, next.follows_code, alphabets) {
            (&*self, next)
        } else {
            (next, &*self)
        };
        // A single row may have the next at any distance: `a = ['s' '.']⏎⏎b = ['X' 't']`.
        let are_one = row.is_left_out_of(map, next.follows_code, alphabets)
            && (next.touches_previous || !next.follows_code || !map.has_rows());
        if are_one {
            let fault = map.fault.clone().unwrap_or(row.squares[0].symbol(text).range());
            self.confidence = map.confidence.map(|own| own.max(Confidence::Slight));
            self.fault = Some(fault);
            self.is_a_grid = true;
            self.seen |= next.seen;
            let joint = self.squares.len();
            self.squares.extend(&next.squares);
            self.squares[joint].starts_row = true;
        }
        are_one
    }
}

/// The lists that may be maps, in order. Those in comments count if no other is likely to be one.
pub(super) fn gather(text: &Text, alphabets: &Alphabets) -> Vec<List> {
    if !text.has("[]{}()") {
        return Vec::new();
    }
    let has_a_map =
        |lists: &[List]| lists.iter().any(|list| list.confidence.is_some() || list.width > 2);
    let live = grids(text, Comments::Skip, alphabets);
    if has_a_map(&live) {
        return live;
    }
    Some(grids(text, Comments::Read, alphabets)).filter(|all| has_a_map(all)).unwrap_or(live)
}

fn grids(text: &Text, comments: Comments, alphabets: &Alphabets) -> Vec<List> {
    let content = text.content();
    let mut lists = Vec::<List>::new();
    let mut start = 0;
    // No rewrite may reach across a boundary.
    for end in text.boundary_offsets().chain([content.len()]) {
        let tokens = tokens(Slice::whole(content).part(start..end), comments);
        for list in run::lists(content, tokens, alphabets) {
            if !lists.last_mut().is_some_and(|last| last.take_in(&list, content, alphabets)) {
                lists.pop_if(|last| !last.is_a_grid);
                lists.push(list);
            }
        }
        start = end;
    }
    lists.pop_if(|last| !last.is_a_grid);
    lists
}

/// Rewrites the lettered lists as bare rows. The block of a broken one is its fault.
pub(in crate::read) fn spell_out(lists: &[List], text: &mut Text) -> Vec<Block> {
    let mut blocks: Vec<Block> = Vec::new();
    text.rewrite(&mut |content, rewrite| {
        for list in lists.iter().filter(|list| list.confidence.is_some()) {
            let [first, last] =
                [0, list.squares.len() - 1].map(|at| list.squares[at].symbol(content));
            let Range { start, end } = list.fault.clone().unwrap_or(first.start..last.end());
            let start = rewrite.offset_of(start);
            let form = if list.fault.is_some() { Form::BrokenList } else { Form::Characters };
            for pair in list.squares.windows(2).filter(|_| form == Form::Characters) {
                let between = pair[0].symbol(content).end()..pair[1].symbol(content).start;
                rewrite.replace(between, pair[1].lead());
            }
            // One token may be to blame for the list before it and the list after it.
            if blocks.last().is_none_or(|last| last.range().end <= start) {
                blocks.push(Block::new(start..rewrite.offset_of(end), form, list.confidence));
            }
        }
    });
    blocks
}
