//! Finds maps that are written one row a line.
//!
//! The hard part is the blank line, which may be double spacing, a row of floor, or the gap
//! between two maps.

use std::ops::Range;

use super::row_run::{Piece, RowRun, pieces};
use super::{Block, Confidence, Form, Seam, confidence, is_wall};
use crate::read::alphabet::{Alphabet, Alphabets};
use crate::read::header::numbers_in;
use crate::read::text::{Slice, Text};

pub(super) fn blocks(text: &Text, alphabets: &Alphabets) -> Vec<Block> {
    let mut finder = Finder {
        text: text.content(),
        alphabets,
        blocks: Vec::new(),
        numbers: Vec::new(),
        open: None,
    };
    // Where the blank lines since the last piece of anything else begin and end.
    let mut blanks: Option<Range<usize>> = None;
    for piece in pieces(text, alphabets) {
        if let Piece::Blank(line) = piece {
            blanks = Some(blanks.map_or(line.start, |blanks| blanks.start)..line.end());
            continue;
        }
        let blanks = blanks.take();
        match piece {
            Piece::RowRun(run) => finder.add(run, blanks),
            Piece::Numbers(line) => finder.add_numbers(line, blanks),
            _ => finder.interrupt(blanks),
        }
    }
    finder.interrupt(blanks);
    finder.blocks
}

struct Finder<'a> {
    text: &'a str,
    alphabets: &'a Alphabets,
    blocks: Vec<Block>,
    /// The lines of numbers that wait for a map: one size, or up to two single numbers.
    numbers: Vec<Slice<'a>>,
    open: Option<Open<'a>>,
}

/// The map that is being collected.
#[derive(Clone, Copy)]
struct Open<'a> {
    start: usize,
    has_header: bool,
    /// Its rows down to the likeliest seam below its last start or end.
    head: RowRun<'a>,
    /// The rows under that seam, which may yet turn out to be the top of the next map.
    tail: Option<(Seam, RowRun<'a>)>,
}

impl<'a> Open<'a> {
    fn whole(self) -> RowRun<'a> {
        self.tail.map_or(self.head, |(_, tail)| self.head.joined(tail))
    }
}

impl<'a> Finder<'a> {
    fn add(&mut self, run: RowRun<'a>, blanks: Option<Range<usize>>) {
        let Some(open) = self.open else {
            let above = self.numbers.first().map(|line| line.start).or(blanks.map(|b| b.start));
            let has_header = self.numbers.drain(..).any(is_size);
            let start = above.unwrap_or(run.first.start);
            self.open = Some(Open { start, has_header, head: run, tail: None });
            return;
        };
        let whole = open.whole();
        let gap = self.gap(whole, run);
        let seam = Seam::between(
            whole.last,
            run.first,
            gap.lines().filter(|l| l.text.is_empty()).count(),
            self.alphabets,
        );
        let (head, tail) = match open.tail {
            Some((best, tail)) if best >= seam => (open.head, (best, tail.joined(run))),
            _ => (whole, (seam, run)),
        };
        if stands_apart(whole, run, self.alphabets) || stands_apart(run, whole, self.alphabets) {
            self.part(open, whole, run);
        } else if self.alphabets.clash(whole.seen, run.seen)
            && !is_double_spaced(whole, run, tail.0, seam, self.text)
        {
            self.part(open, head, tail.1);
        } else if self.alphabets.has_start_or_end(run.seen) {
            self.open = Some(Open { head: whole.joined(run), tail: None, ..open });
        } else {
            self.open = Some(Open { head, tail: Some(tail), ..open });
        }
    }

    fn add_numbers(&mut self, line: Slice<'a>, blanks: Option<Range<usize>>) {
        // A number right under a map is its answer, unless a header can be made of it.
        self.close(blanks);
        if is_size(line) || self.numbers.iter().copied().any(is_size) {
            self.drop_numbers();
        } else if self.numbers.len() == 2 {
            self.numbers.remove(0);
        }
        self.numbers.push(line);
    }

    fn interrupt(&mut self, blanks: Option<Range<usize>>) {
        self.close(blanks);
        self.drop_numbers();
    }

    /// A size with no rows under it is a map that has lost them.
    fn drop_numbers(&mut self) {
        let sizes = self.numbers.drain(..).filter(|&line| is_size(line));
        self.blocks
            .extend(sizes.map(|line| Block::new(line.range(), Form::Bare, Confidence::Slight)));
    }

    fn close(&mut self, blanks: Option<Range<usize>>) {
        if let Some(open) = self.open.take() {
            let rows = open.whole();
            self.finish(open, rows, blanks.map_or(rows.last.end(), |blanks| blanks.end));
        }
    }

    /// Ends the open map with `above`, and opens the next with `below`.
    fn part(&mut self, open: Open<'a>, above: RowRun<'a>, below: RowRun<'a>) {
        // The upper map keeps the rows of floor that are as wide as it, up to the widest gap.
        let (mut end, mut gap, mut widest) = (above.last.end(), 0, 0);
        let mut last_floor = end;
        for line in self.gap(above, below).lines() {
            gap = if line.width() == above.width { 0 } else { gap + 1 };
            if gap == 0 {
                last_floor = line.end();
            } else if gap > widest {
                (widest, end) = (gap, last_floor);
            }
        }
        let end = if widest == 0 { last_floor } else { end };
        self.finish(open, above, end);
        self.open = Some(Open { start: end + 1, has_header: false, head: below, tail: None });
    }

    fn finish(&mut self, open: Open, rows: RowRun, end: usize) {
        let lines = Slice::whole(self.text).part(rows.first.start..rows.last.end()).lines();
        let confidence = if open.has_header {
            Some(Confidence::Sure)
        } else {
            confidence(lines.filter(|line| !line.is_blank()), rows.seen, self.alphabets)
        };
        self.blocks.extend(
            confidence.map(|confidence| Block::new(open.start..end, Form::Bare, confidence)),
        );
    }

    /// The blank lines between two runs.
    fn gap(&self, above: RowRun, below: RowRun) -> Slice<'a> {
        let start = above.last.end() + 1;
        Slice::whole(self.text).part(start..start.max(below.first.start - 1))
    }
}

fn is_size(line: Slice) -> bool {
    numbers_in(line.text).is_some_and(|(_, columns)| columns.is_some())
}

/// Whether a second start or end is a mistake in one double-spaced map: no gap is wider than the
/// others, and the rows are not each a map of their own.
fn is_double_spaced(above: RowRun, below: RowRun, widest: Seam, seam: Seam, text: &str) -> bool {
    if below.rows > 1 || above.rows < 2 || widest != seam || seam.width_changes || seam.walls_meet {
        return false;
    }
    let mut lines = text[above.first.end() + 1..].split('\n');
    lines.by_ref().take(seam.empty_lines).all(str::is_empty)
        && lines.next() != Some("")
        && seam.empty_lines > 0
}

/// Whether `other` is plainly no part of `map`, though only blank lines lie between them.
fn stands_apart(map: RowRun, other: RowRun, alphabets: &Alphabets) -> bool {
    let facing = if map.first.start < other.first.start { map.last } else { map.first };
    // With its trailing spaces stripped, any part of a map may be narrower than the rest.
    let is_unstripped = !alphabets.shown_by(map.seen).any(Alphabet::has_spaces_for_squares)
        || map.has_trailing_spaces;
    let is_foreign = alphabets.has_foreign(other.seen) && other.rows == 1;
    alphabets.is_whole_map(map.seen)
        && map.rows > 1
        && map.width != other.width
        && !alphabets.has_start_or_end(other.seen)
        && (is_unstripped || is_foreign || is_wall(facing, alphabets))
        && map.last.start - map.first.start < (map.width + 1) * map.rows
}
