//! What one line or string looks like on its own.

mod edges;
mod lettered;

pub(super) use edges::rows_among;
pub(in crate::read) use lettered::{belongs_beside, is_clean_row, is_mostly_map, reads_as_words};

use crate::read::alphabet::{Alphabets, UsualSymbols, Wanted};
use crate::read::char_set::CharSet;
use crate::read::header::numbers_in;
use crate::read::symbols;
use crate::read::text::Slice;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Look {
    /// Mostly walls, floor and marks: `#..A#`.
    Squares,
    /// Other symbols: `#?=?#`, `o   o`.
    Symbols,
    /// Words or numbers, unless its neighbours show that they are squares: `Maze 1`, `wooow`.
    Prose,
}

#[derive(Clone, Copy)]
pub(super) struct Row<'a> {
    pub slice: Slice<'a>,
    /// In symbols, without trailing spaces.
    pub width: usize,
    /// Without the spaces around it, unless they are all.
    pub seen: CharSet,
    pub look: Look,
    /// True if it is mostly in one of the alphabets.
    pub is_mostly_map: bool,
    /// True if it is so, and is neither a word nor a size.
    pub is_in_alphabet: bool,
}

impl<'a> Row<'a> {
    pub fn of(slice: Slice<'a>, alphabets: &Alphabets) -> Self {
        let text = slice.text.trim_ascii_end();
        let seen = CharSet::of(if text.is_empty() { slice.text } else { text.trim_ascii() });
        let width =
            if seen.intersects(CharSet::UNKNOWN) { symbols(text).count() } else { text.len() };
        let is_mostly_map = lettered::is_mostly_map_with(slice.text, seen, alphabets);
        let is_in_alphabet =
            is_mostly_map && !reads_as_words(slice.text) && numbers_in(slice.text).is_none();
        let is_terrain =
            (seen - CharSet::SPACING).is_subset(alphabets.usual.terrain - CharSet::UNKNOWN);
        let is_code = || {
            text.ends_with(':') || text.trim_ascii_start().starts_with("/*") || text.ends_with("*/")
        };
        let look = if is_code() && !is_in_alphabet {
            Look::Prose
        } else if is_terrain {
            Look::Squares
        } else {
            look_of(text, seen, &alphabets.usual)
        };
        Self { slice, width, seen, look, is_mostly_map, is_in_alphabet }
    }

    /// Its characters, if it is in an alphabet. The letters of a remark are no starts and ends.
    pub fn lettered(self) -> CharSet {
        if self.is_mostly_map { self.seen } else { CharSet::EMPTY }
    }

    /// True if it is a row on its own evidence.
    pub fn is_squares(self) -> bool {
        self.look == Look::Squares || self.is_in_alphabet
    }

    pub fn visible(self) -> CharSet {
        self.seen - CharSet::SPACING
    }

    /// With its trailing spaces.
    pub fn full_width(self) -> usize {
        self.width + self.slice.text.len() - self.slice.text.trim_ascii_end().len()
    }

    pub fn is_as_wide_as(self, other: Self) -> bool {
        self.width == other.width || self.full_width() == other.full_width()
    }

    /// True if both hold only numbers, and equally many: `10 3 1⏎4 2 1`.
    pub fn has_as_many_numbers_as(self, other: Self) -> bool {
        let count = |row: Self| {
            row.slice
                .text
                .split(|c: char| !c.is_ascii_digit())
                .filter(|word| !word.is_empty())
                .count()
        };
        (self.seen | other.seen).is_subset(CharSet::DIGITS | CharSet::SPACING)
            && count(self) > 2
            && count(self) == count(other)
    }

    /// Whether it is the `11` or the `#1` above a much wider row.
    pub fn is_label_of(self, next: Self) -> bool {
        self.seen.intersects(CharSet::DIGITS)
            && self.width <= 4
            && 2 * self.width <= next.full_width()
    }
}

/// True if a line is more likely a row of some map than anything else.
pub(in crate::read) fn looks_like_squares(line: &str, alphabets: &Alphabets) -> bool {
    let row = Row::of(Slice::whole(line), alphabets);
    let is_in_other_symbols = alphabets.wanted != Wanted::Lettered
        && (row.look == Look::Squares || (row.seen.is_subset(CharSet::DIGITS) && row.width > 3))
        && !row.visible().is_subset(CharSet::of("-"));
    is_in_other_symbols || is_mostly_map(line, alphabets)
}

fn look_of(text: &str, seen: CharSet, usual: &UsualSymbols) -> Look {
    let squares = usual.squares();
    let mut known = 0;
    let mut unknown = 0;
    let mut letters = 0;
    for (_, symbol) in symbols(text) {
        // The walls in `XXX` spell nothing.
        let is_wall = symbol.is_ascii() && usual.terrain.has_char(symbol);
        letters = if !is_wall && symbol.is_alphabetic() { letters + 1 } else { 0 };
        if letters > 2 {
            return Look::Prose;
        } else if !CharSet::SPACING.has_char(symbol) {
            let is_known = squares.has_char(symbol) && (symbol.is_ascii() || letters == 0);
            *(if is_known { &mut known } else { &mut unknown }) += 1;
        }
    }
    if known > unknown {
        Look::Squares
    } else if seen.is_subset(CharSet::DIGITS | CharSet::SPACING) {
        Look::Prose
    } else {
        Look::Symbols
    }
}
