//! Finds maps that are written one row a line.

use std::ops::Range;

use super::confidence::Confidence;
use super::row_run::{Piece, RowRun, pieces};
use super::seam::Seam;
use super::{Block, Form, gap};
use crate::read::alphabet::Alphabets;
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
        match piece {
            Piece::Blank(line) => {
                blanks = Some(blanks.map_or(line.start, |blanks| blanks.start)..line.end());
            }
            Piece::RowRun(run) => finder.add(run, blanks.take()),
            Piece::Numbers(line) => finder.add_numbers(line, blanks.take()),
            Piece::Boundary | Piece::Prose => finder.interrupt(blanks.take()),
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
        let (text, alphabets, whole) = (self.text, self.alphabets, open.whole());
        let seam = gap::seam(text, whole, run, alphabets);
        let (head, likeliest, tail) = match open.tail {
            Some((best, tail)) if best >= seam => (open.head, best, tail.joined(run)),
            _ => (whole, seam, run),
        };
        // The second start in `S#⏎#E⏎⏎##⏎SE`.
        let starts_another_map = || {
            alphabets.clash(whole.seen, run.seen)
                && !gap::is_double_spacing(text, whole, run, seam, likeliest)
        };
        if gap::stands_apart(whole, run, alphabets) || gap::stands_apart(run, whole, alphabets) {
            self.part(open, whole, run);
        } else if starts_another_map() {
            self.part(open, head, tail);
        } else if alphabets.has_start_or_end(run.seen) {
            self.open = Some(Open { head: whole.joined(run), tail: None, ..open });
        } else {
            self.open = Some(Open { head, tail: Some((likeliest, tail)), ..open });
        }
    }

    /// A line of numbers ends a map. Whether it is the next one's header is settled on cutting.
    fn add_numbers(&mut self, line: Slice<'a>, blanks: Option<Range<usize>>) {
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

    /// A size with no rows under it is a map that has lost them: `4 5⏎Thanks!`.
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
        let end = gap::end_of_upper_map(self.text, above, below);
        self.finish(open, above, end);
        self.open = Some(Open { start: end + 1, has_header: false, head: below, tail: None });
    }

    fn finish(&mut self, open: Open, rows: RowRun, end: usize) {
        let lines = Slice::whole(self.text).part(rows.first.start..rows.last.end()).lines();
        // Under a size, even `1 3⏎...` is meant as a map, and is told that it has no start.
        let confidence = if open.has_header {
            Some(Confidence::Sure)
        } else {
            Confidence::of(lines.filter(|line| !line.is_blank()), rows.seen, self.alphabets)
        };
        self.blocks.extend(
            confidence.map(|confidence| Block::new(open.start..end, Form::Bare, confidence)),
        );
    }
}

fn is_size(line: Slice) -> bool {
    numbers_in(line.text).is_some_and(|(_, columns)| columns.is_some())
}
