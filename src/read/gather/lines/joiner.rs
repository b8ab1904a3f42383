//! Makes blocks of runs of rows, of the blank lines between them and of the numbers above them.

use std::ops::Range;

use super::gap;
use super::run::RowRun;
use crate::read::alphabet::Alphabets;
use crate::read::char_set::CharSet;
use crate::read::gather::row::is_mostly_map;
use crate::read::gather::seam::Seam;
use crate::read::gather::{Block, Confidence, Form};
use crate::read::header::numbers_in;
use crate::read::text::Slice;

pub(super) struct Joiner<'a> {
    text: &'a str,
    alphabets: &'a Alphabets,
    blocks: Vec<Block>,
    /// The lines of numbers that wait for a map: one size, or up to two single numbers.
    numbers: Vec<Slice<'a>>,
    /// Where the blank lines since the last line of anything else begin and end.
    blanks: Option<Range<usize>>,
    open: Option<Open<'a>>,
    ahead: RowsAhead,
}

/// The map that is being collected.
#[derive(Clone, Copy)]
struct Open<'a> {
    /// Where the numbers above it begin, and where the rest does.
    start: usize,
    body: usize,
    has_size: bool,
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

/// The lettered rows that follow, with only blank lines between them. The door of `S#⏎⏎##⏎⏎-O-E`
/// tells what the first gap is too.
#[derive(Default)]
struct RowsAhead {
    end: usize,
    are_lettered: bool,
}

impl RowsAhead {
    /// `seen` holds the characters of the rows above. One character may be a slip.
    fn from(mut seen: CharSet, text: Slice, alphabets: &Alphabets) -> Self {
        let mut ahead = Self { end: text.start, are_lettered: false };
        for line in text.lines() {
            seen |= CharSet::of(line.text);
            if (seen - alphabets.characters).len() > 1
                || !(line.is_blank() || is_mostly_map(line.text, alphabets))
            {
                break;
            }
            ahead.end = line.end();
            ahead.are_lettered |= alphabets.is_lettered(seen & alphabets.characters);
        }
        ahead
    }
}

impl<'a> Joiner<'a> {
    pub fn new(text: &'a str, alphabets: &'a Alphabets) -> Self {
        Self {
            text,
            alphabets,
            blocks: Vec::new(),
            numbers: Vec::new(),
            blanks: None,
            open: None,
            ahead: RowsAhead::default(),
        }
    }

    pub fn into_blocks(mut self) -> Vec<Block> {
        self.interrupt();
        self.blocks
    }

    pub fn add_blank(&mut self, line: Slice) {
        self.blanks =
            Some(self.blanks.take().map_or(line.start, |blanks| blanks.start)..line.end());
    }

    /// A line that is no row ends a map. Whether numbers are the next one's header is settled on cutting.
    pub fn add_other(&mut self, line: Slice<'a>) {
        if numbers_in(line.text).is_none() {
            return self.interrupt();
        }
        self.close();
        if is_size(line) || self.numbers.iter().copied().any(is_size) {
            self.report_unused_sizes();
        } else if self.numbers.len() == 2 {
            self.numbers.remove(0);
        }
        self.numbers.push(line);
    }

    /// Adds rows that the lines above them have announced.
    pub fn add_whole(&mut self, rows: Range<usize>, form: Form) {
        self.numbers.clear();
        self.close();
        self.blocks.push(Block::new(rows, form, None));
    }

    pub fn interrupt(&mut self) {
        self.close();
        self.report_unused_sizes();
    }

    pub fn add(&mut self, run: RowRun<'a>) {
        if self.blanks.is_none() {
            self.close();
        }
        let blanks = self.blanks.take();
        let Some(open) = self.open else {
            let body = blanks.map_or(run.start(), |blanks| blanks.start);
            let start = self.numbers.first().map_or(body, |line| line.start);
            let has_size = self.numbers.drain(..).any(is_size);
            self.open = Some(Open { start, body, has_size, head: run, tail: None });
            return;
        };
        let whole = open.whole();
        let gap = gap::Gap {
            is_in_lettered_rows: self.are_lettered(whole, run),
            text: self.text,
            alphabets: self.alphabets,
            above: whole,
            below: run,
        };
        let seam = gap.seam();
        let (head, likeliest, tail) = match open.tail {
            Some((best, tail)) if best >= seam => (open.head, best, tail.joined(run)),
            _ => (whole, seam, run),
        };
        if gap.separates_maps() {
            self.split(&open, whole, run);
        } else if gap.has_a_mark_on_both_sides() && !gap.is_double_spacing(likeliest) {
            self.split(&open, head, tail);
        } else if gap.has_a_mark_below() {
            self.open = Some(Open { head: whole.joined(run), tail: None, ..open });
        } else {
            self.open = Some(Open { head, tail: Some((likeliest, tail)), ..open });
        }
    }

    fn are_lettered(&mut self, above: RowRun, below: RowRun) -> bool {
        let alphabets = self.alphabets;
        if below.start() >= self.ahead.end {
            self.ahead = RowsAhead::from(
                above.lettered,
                Slice::whole(self.text).part(below.start()..self.text.len()),
                alphabets,
            );
        }
        self.ahead.are_lettered
            || [above, below].iter().any(|run| alphabets.is_lettered(run.lettered))
    }

    /// A size with no rows under it is a map that has lost them: `4 5⏎Thanks!`.
    fn report_unused_sizes(&mut self) {
        let block = |size: Slice| {
            Block::new(size.end()..size.end(), Form::Bare, Some(Confidence::Slight))
                .under_numbers(size.start)
        };
        self.blocks.extend(self.numbers.drain(..).filter(|&line| is_size(line)).map(block));
    }

    fn close(&mut self) {
        let blanks = self.blanks.take();
        if let Some(open) = self.open.take() {
            let rows = open.whole();
            self.finish(&open, rows, blanks.map_or(rows.end(), |blanks| blanks.end));
        }
    }

    /// Ends the open map with `above`, and opens the next with `below`.
    fn split(&mut self, open: &Open<'a>, above: RowRun<'a>, below: RowRun<'a>) {
        let end = gap::end_of_upper_map(self.text, above, below);
        self.finish(open, above, end);
        let start = end + 1;
        self.open = Some(Open { start, body: start, has_size: false, head: below, tail: None });
    }

    fn finish(&mut self, open: &Open, rows: RowRun, end: usize) {
        let lines = Slice::whole(self.text).part(rows.start()..rows.end()).lines();
        // Under a size, even `1 3⏎...` is meant as a map, and is told that it has no start.
        let confidence = if open.has_size && !rows.lettered.is_empty() {
            Some(Confidence::Sure)
        } else {
            Confidence::of(lines.filter(|line| !line.is_blank()), rows.lettered, self.alphabets)
        };
        self.blocks
            .push(Block::new(open.body..end, Form::Bare, confidence).under_numbers(open.start));
    }
}

fn is_size(line: Slice) -> bool {
    numbers_in(line.text).is_some_and(|(_, columns)| columns.is_some())
}
