//! Finds maps that are written as lists of single characters: `[['s', '.'], ['X', 't']]`.
//!
//! [`tokens`] says what a square is, [`between`] sums up the code between two, and [`run`] holds a
//! run of them to its brackets. A list is read whole or is an error, so no row is lost.

mod between;
mod run;
mod tokens;

use std::ops::Range;

use super::confidence::Confidence;
use super::{Block, Form, QUOTES};
use crate::read::alphabet::Alphabets;
use crate::read::char_set::CharSet;
use crate::read::text::{Slice, Text};
use tokens::{Comments, tokens};

pub(super) struct CharacterList {
    squares: Vec<Square>,
    /// From the first square to the last.
    range: Range<usize>,
    /// Of the first row.
    width: usize,
    seen: CharSet,
    /// Where it is broken.
    fault: Option<Range<usize>>,
    /// `None` if it is no map.
    pub confidence: Option<Confidence>,
    /// Whether it starts on the last line of the list before it, or on the next.
    touches_previous: bool,
}

/// A list may hold millions, so this is small.
#[derive(Clone, Copy)]
struct Square {
    start: u32,
    starts_row: bool,
}

impl Square {
    fn in_text(self, text: &str) -> Slice<'_> {
        Slice::whole(text).part(self.start as usize..text.len()).character(0)
    }

    /// What stands before it in bare rows.
    fn lead(self) -> &'static str {
        if self.starts_row { "\n" } else { "" }
    }
}

impl CharacterList {
    /// All the text that it accounts for.
    pub fn extent(&self) -> Range<usize> {
        let fault = self.fault.as_ref().unwrap_or(&self.range);
        self.range.start.min(fault.start)..self.range.end
    }

    fn has_rows(&self) -> bool {
        self.squares.iter().any(|square| square.starts_row)
    }

    /// Whether this is a row that a stray bracket or another statement keeps out of a map, like the
    /// last in `[['s', '.']],⏎['X', 't']]`.
    fn is_left_out_of(&self, map: &Self, alphabets: &Alphabets) -> bool {
        let is_whole_grid = self.fault.is_none() && self.has_rows();
        map.confidence.is_some()
            && map.seen.intersects(alphabets.starts)
            && !self.seen.intersects(alphabets.starts)
            && self.seen.is_subset(alphabets.squares)
            && self.width == map.width
            && !is_whole_grid
    }

    /// Makes one broken map of this and the next list, if one is a row of the other.
    fn take_in(&mut self, next: &Self, alphabets: &Alphabets) -> bool {
        let (map, row) =
            if next.is_left_out_of(self, alphabets) { (&*self, next) } else { (next, &*self) };
        // A single row may have the next at any distance: `a = ['s' '.']⏎⏎b = ['X' 't']`.
        let are_one =
            row.is_left_out_of(map, alphabets) && (next.touches_previous || !map.has_rows());
        if are_one {
            let fault = map.fault.clone().unwrap_or(row.range.start..row.range.start + 1);
            (self.fault, self.confidence) =
                (Some(fault), map.confidence.max(Some(Confidence::Slight)));
            (self.range.end, self.seen) = (next.range.end, self.seen | next.seen);
        }
        are_one
    }
}

/// The lists that are meant as maps, in order. Those in comments count if there are no others.
pub(super) fn find(text: &Text, alphabets: &Alphabets) -> Vec<CharacterList> {
    let is_square = |bytes: &[u8]| matches!(*bytes, [b'\'', square, b'\''] | [b'"', square, b'"'] if alphabets.squares.has(square));
    if !text.has(QUOTES) || !text.content().as_bytes().windows(3).any(is_square) {
        return Vec::new();
    }
    let live = maps(text, Comments::Skip, alphabets);
    if live.is_empty() { maps(text, Comments::Read, alphabets) } else { live }
}

fn maps(text: &Text, comments: Comments, alphabets: &Alphabets) -> Vec<CharacterList> {
    let content = text.content();
    let (mut lists, mut start) = (Vec::<CharacterList>::new(), 0);
    // No rewrite may reach across a boundary.
    for end in text.boundary_offsets().chain([content.len()]) {
        let tokens = tokens(Slice::whole(content).part(start..end), comments);
        for list in run::lists(content, tokens, alphabets) {
            if !lists.last_mut().is_some_and(|last| last.take_in(&list, alphabets)) {
                lists.pop_if(|last| last.confidence.is_none());
                lists.push(list);
            }
        }
        start = end;
    }
    lists.pop_if(|last| last.confidence.is_none());
    lists
}

/// Rewrites the whole lists as bare rows. The block of a broken one is its fault.
pub(super) fn into_blocks(lists: &[CharacterList], text: &mut Text) -> Vec<Block> {
    let mut blocks: Vec<Block> = Vec::new();
    text.rewrite(&mut |content, rewrite| {
        for list in lists {
            let confidence = list.confidence.unwrap_or(Confidence::Doubtful);
            let Range { start, end } = list.fault.clone().unwrap_or(list.range.clone());
            let start = rewrite.offset_of(start);
            let form = if list.fault.is_some() { Form::BrokenList } else { Form::Characters };
            for pair in list.squares.windows(2).filter(|_| form == Form::Characters) {
                let between = pair[0].in_text(content).end()..pair[1].start as usize;
                rewrite.replace(between, pair[1].lead());
            }
            // One token may be to blame for the list before it and the list after it.
            if blocks.last().is_none_or(|last| last.range().end <= start) {
                blocks.push(Block::new(start..rewrite.offset_of(end), form, confidence));
            }
        }
    });
    blocks
}
