//! Cuts a text into runs of rows that touch, and what lies between them.

use super::classify_line::{belongs_beside, is_mostly_map, reads_as_words};
use crate::read::alphabet::Alphabets;
use crate::read::char_set::CharSet;
use crate::read::header::numbers_in;
use crate::read::text::{Slice, Text};

pub(super) enum Piece<'a> {
    RowRun(RowRun<'a>),
    /// A line of one or two numbers, which may be a header.
    Numbers(Slice<'a>),
    Blank(Slice<'a>),
    Boundary,
    Prose,
}

/// Rows with no blank line between them.
#[derive(Clone, Copy)]
pub(super) struct RowRun<'a> {
    pub first: Slice<'a>,
    pub last: Slice<'a>,
    pub rows: usize,
    pub width: usize,
    pub seen: CharSet,
    pub has_trailing_spaces: bool,
}

impl<'a> RowRun<'a> {
    fn of(row: Slice<'a>, alphabets: &Alphabets) -> Self {
        let (width, has_trailing_spaces) = (row.width(), row.text.ends_with(' '));
        // The letters of the remark in `S #⏎### ends here⏎⏎# E` are no starts and ends.
        let seen = if is_mostly_map(row.text, alphabets) {
            CharSet::of(row.text)
        } else {
            CharSet::UNKNOWN
        };
        Self { first: row, last: row, rows: 1, width, seen, has_trailing_spaces }
    }

    pub fn joined(self, below: Self) -> Self {
        Self {
            first: self.first,
            last: below.last,
            rows: self.rows + below.rows,
            width: self.width.max(below.width),
            seen: self.seen | below.seen,
            has_trailing_spaces: self.has_trailing_spaces || below.has_trailing_spaces,
        }
    }
}

pub(super) fn pieces<'a>(text: &'a Text, alphabets: &Alphabets) -> impl Iterator<Item = Piece<'a>> {
    let mut lines = Slice::whole(text.content()).lines();
    let mut boundaries = text.boundary_offsets().peekable();
    std::iter::from_fn(move || {
        let line = lines.next()?;
        if boundaries.next_if_eq(&line.start).is_some() {
            return Some(Piece::Boundary);
        }
        if line.is_blank() {
            return Some(Piece::Blank(line));
        }
        if numbers_in(line.text).is_some() {
            return Some(Piece::Numbers(line));
        }
        // The first line of `#??#⏎S##E`.
        let is_damaged_row_above = |next: Slice| {
            is_row(next, alphabets) && belongs_beside(line.text, next.text, alphabets)
        };
        if !is_row(line, alphabets) && !lines.clone().next().is_some_and(is_damaged_row_above) {
            return Some(Piece::Prose);
        }
        let mut run = RowRun::of(line, alphabets);
        let mut ahead = lines.clone();
        while let Some(next) =
            ahead.next().filter(|&next| goes_on(run, next, ahead.clone(), alphabets))
        {
            run = run.joined(RowRun::of(next, alphabets));
            lines = ahead.clone();
        }
        Some(Piece::RowRun(run))
    })
}

fn is_row(line: Slice, alphabets: &Alphabets) -> bool {
    is_mostly_map(line.text, alphabets)
        && !reads_as_words(line.text)
        && numbers_in(line.text).is_none()
}

/// Whether `line`, right under a run, is one more of its rows.
fn goes_on<'a>(
    run: RowRun,
    line: Slice,
    below: impl Iterator<Item = Slice<'a>>,
    alphabets: &Alphabets,
) -> bool {
    if line.is_blank() {
        return false;
    }
    if is_row(line, alphabets) {
        return true;
    }
    let above = run.last;
    let belongs = if numbers_in(line.text).is_some() {
        is_zeros_under_a_wing(line, above) || is_digit_on_floor(line, above)
    } else {
        belongs_beside(line.text, above.text, alphabets)
    };
    belongs || is_inside_a_map(run, line, below, alphabets)
}

/// The second row of ` |S⏎ 0⏎ |⏎E` looks like a number.
fn is_zeros_under_a_wing(line: Slice, above: Slice) -> bool {
    above.text.contains('|') && line.text.bytes().all(|byte| matches!(byte, b'0' | b' '))
}

/// So does the damaged row in `S E⏎ 7 `.
fn is_digit_on_floor(line: Slice, above: Slice) -> bool {
    line.width() == above.width() && line.trim().width() == 1 && above.width() > 2
}

/// Anything at all in the middle of a map is a damaged row: `S  E⏎????⏎####`.
fn is_inside_a_map<'a>(
    run: RowRun,
    line: Slice,
    below: impl Iterator<Item = Slice<'a>>,
    alphabets: &Alphabets,
) -> bool {
    let rows = below.take_while(|&line| is_row(line, alphabets));
    rows.map(|row| RowRun::of(row, alphabets)).reduce(RowRun::joined).is_some_and(|rest| {
        let lines_up = [rest.first.width(), line.width()].contains(&run.last.width());
        // The title in `S#E⏎Next⏎S E`.
        let parts_two_maps = alphabets.clash(run.seen, rest.seen);
        lines_up && !parts_two_maps
    })
}
