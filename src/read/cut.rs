//! From a block of the text to its header and its rows.

use super::alphabet::Alphabets;
use super::draft::Draft;
use super::find::{Block, Form, is_mostly_map, quoted_rows, row_left_out};
use super::header::Header;
use super::text::{Slice, Text};
use crate::diagnostic::{Diagnostic, Error, Place};

pub(super) fn draft<'a>(
    text: &'a Text<'a>,
    alphabets: &'a Alphabets,
    blocks: &[Block],
    index: usize,
) -> Result<Draft<'a>, Error> {
    let (content, block) = (Slice::whole(text.content()), blocks[index]);
    let slice = content.part(block.range());
    match block.form {
        Form::Bare => {
            // Where the first map has a header, a number above a later one is its header too.
            let opening = content.text[blocks[0].range()]
                .bytes()
                .take(64)
                .find(|byte| !byte.is_ascii_whitespace());
            bare(text, alphabets, slice, opening.is_some_and(|byte| byte.is_ascii_digit()))
        }
        Form::Strict => {
            let body = slice.part(0..slice.text.strip_suffix('\n').unwrap_or(slice.text).len());
            let without_cr = |line: Slice<'a>| {
                line.part(0..line.text.strip_suffix('\r').unwrap_or(line.text).len())
            };
            listed(text, alphabets, block.form, body.lines().map(without_cr))
        }
        Form::Quoted | Form::RunOn => {
            let mut draft =
                listed(text, alphabets, block.form, quoted_rows(content.text, block, alphabets))?;
            let before = index.checked_sub(1).map_or(0, |previous| blocks[previous].range().end)
                ..slice.start;
            let after =
                slice.end()..blocks.get(index + 1).map_or(content.end(), |next| next.range().start);
            if let Some(row) = row_left_out(
                content.part(before),
                content.part(after),
                draft.rows[0].width(),
                alphabets,
            ) {
                draft.complain(|draft| left_out(draft.place(row)));
            }
            Ok(draft)
        }
    }
}

fn left_out(place: Place) -> Diagnostic {
    let message = "This looks like a row of the map beside it, but it is not in that list.";
    Diagnostic::error("row-left-out", place, message)
        .help("Write it as the other rows are written, or put an empty line between them.")
}

/// Rows that are exactly what they seem, after a header if there is one.
fn listed<'a>(
    text: &'a Text<'a>,
    alphabets: &'a Alphabets,
    form: Form,
    rows: impl Iterator<Item = Slice<'a>>,
) -> Result<Draft<'a>, Error> {
    let mut rows = rows.peekable();
    let header = rows.peek().and_then(|&line| Header::on(line));
    let mut draft = Draft::new(text, alphabets, form, rows.skip(usize::from(header.is_some())))?;
    draft.header = header;
    if form == Form::RunOn {
        let message = "This list holds several maps, and does not show where each one ends.";
        let notice = Diagnostic::notice("run-on-maps", draft.place_of_top(), message);
        draft
            .notices
            .push(notice.help("It was cut at each new start. Give each map its own list."));
    }
    Ok(draft)
}

fn bare<'a>(
    text: &'a Text<'a>,
    alphabets: &'a Alphabets,
    block: Slice<'a>,
    expects_header: bool,
) -> Result<Draft<'a>, Error> {
    let shown = block.lines().filter(|line| !line.is_blank());
    let numbers: Vec<_> = shown.map_while(Header::on).collect();
    let header_end = numbers.last().map(|header| header.written.end());
    let lines = block.lines().skip_while(|line| header_end.is_some_and(|end| line.start < end));
    let Some(visible) = VisibleLines::of(lines.clone()) else {
        let message = "This looks like the header of a map, but no rows follow it.";
        let error = Diagnostic::error("header-without-map", text.place(block.range()), message);
        return Err(error.help("Put the rows right under it, or remove it.").into());
    };
    let is_stated = numbers.iter().any(|header| header.rows == visible.last - visible.first + 1);
    let stride = 1 + if is_stated { 0 } else { visible.spacing(lines.clone()) };
    let (top, bottom) = visible.with_floor_rows(lines.clone(), stride);

    // Of the empty lines in a gap, those that the spacing does not explain are rows.
    let mut empty_run = 0;
    let rows = lines.take(bottom + 1).skip(top).filter(|&line| {
        empty_run = if visible.is_empty(line) { empty_run + 1 } else { 0 };
        empty_run % stride == 0
    });
    let mut draft = Draft::new(text, alphabets, Form::Bare, rows)?;
    draft.empty_above = top / stride;
    draft.header = header(text, &numbers, &draft, visible.width, expects_header);
    Ok(draft)
}

/// Where, among a block's lines, there is something to see.
#[derive(Clone, Copy)]
struct VisibleLines {
    first: usize,
    last: usize,
    width: usize,
}

impl VisibleLines {
    fn of<'a>(lines: impl Iterator<Item = Slice<'a>>) -> Option<Self> {
        let shown = lines.enumerate().filter(|(_, line)| !line.is_blank());
        shown.map(|(index, line)| Self { first: index, last: index, width: line.width() }).reduce(
            |above, line| Self { first: above.first, width: above.width.max(line.width), ..line },
        )
    }

    /// A word processor leaves one space on an empty line.
    fn is_empty(self, line: Slice) -> bool {
        line.is_blank() && line.text.len() < self.width.min(2)
    }

    fn is_floor(self, line: Slice) -> bool {
        line.text.len() == self.width && line.text.bytes().all(|byte| byte == b' ')
    }

    /// How many empty lines follow every row. It takes three rows to tell.
    fn spacing<'a>(self, lines: impl Iterator<Item = Slice<'a>>) -> usize {
        let is_row = |&(index, line): &(usize, Slice)| {
            self.is_floor(line)
                || ((self.first..=self.last).contains(&index) && !self.is_empty(line))
        };
        let (mut rows, mut previous, mut narrowest) = (0, None, usize::MAX);
        for (index, _) in lines.enumerate().filter(is_row) {
            narrowest = previous.map_or(narrowest, |previous| narrowest.min(index - previous - 1));
            (rows, previous) = (rows + 1, Some(index));
        }
        if rows < 3 { 0 } else { narrowest }
    }

    /// The first and the last line of the map. Floor counts there only if it is as wide as the map.
    fn with_floor_rows<'a>(
        self,
        lines: impl Iterator<Item = Slice<'a>>,
        stride: usize,
    ) -> (usize, usize) {
        let (mut top, mut bottom) = (self.first % stride, self.last);
        for (index, line) in lines.enumerate() {
            if index < self.first && index % stride == self.first % stride && !self.is_floor(line) {
                top = index + stride;
            } else if index == bottom + stride && self.is_floor(line) {
                bottom = index;
            }
        }
        (top, bottom)
    }
}

/// The header among the numbers above a map. A single number may instead count the maps, number
/// this one, or answer the one before.
fn header<'a>(
    text: &'a Text,
    numbers: &[Header<'a>],
    draft: &Draft,
    width: usize,
    expects_header: bool,
) -> Option<Header<'a>> {
    let (&last, earlier) = numbers.split_last()?;
    if last.columns.is_some() {
        return Some(last);
    }
    let follows_a_map = |header: Header| {
        let mut lines_above = text.content()[..header.written.start].rsplit('\n');
        lines_above.nth(1).is_some_and(|line| is_mostly_map(line, draft.alphabets))
    };
    let pair = earlier.last().map(|first| first.followed_by(last, text));
    let rows = draft.rows.len();
    let fitting = pair.filter(|pair| pair.fits(rows, width)).or(last.fits(rows, 0).then_some(last));
    let is_close =
        |header: &Header| draft.empty_above == 0 && (expects_header || !follows_a_map(*header));
    let with_floor_rows = last.rows > rows && last.rows - rows <= draft.empty_above;
    let stripped = pair.filter(|pair| pair.rows == rows).or(with_floor_rows.then_some(last));
    fitting.or(stripped).or(pair.filter(is_close)).or(Some(last).filter(is_close))
}
