//! From a block of the text to its header and its rows.

use super::draft::Draft;
use super::find::{Block, Form, is_mostly_map, quoted_rows};
use super::header::Header;
use super::text::{Slice, Text};
use crate::diagnostic::{Diagnostic, Error};

pub(super) fn draft<'a>(text: &'a Text<'a>, block: Block) -> Result<Draft<'a>, Error> {
    let slice = Slice::whole(text.content()).part(block.range());
    match block.form {
        Form::Bare => bare(text, slice),
        Form::Strict => {
            let body = slice.part(0..slice.text.strip_suffix('\n').unwrap_or(slice.text).len());
            let without_cr = |line: Slice<'a>| {
                line.part(0..line.text.strip_suffix('\r').unwrap_or(line.text).len())
            };
            listed(text, block.form, body.lines().map(without_cr))
        }
        Form::Quoted | Form::RunOn => listed(text, block.form, quoted_rows(slice)),
    }
}

/// Rows that are exactly what they seem, after a header if there is one.
fn listed<'a>(
    text: &'a Text<'a>,
    form: Form,
    rows: impl Iterator<Item = Slice<'a>>,
) -> Result<Draft<'a>, Error> {
    let mut rows = rows.peekable();
    let header = rows.peek().and_then(|&line| Header::on(line));
    let mut draft = Draft::new(text, form, rows.skip(usize::from(header.is_some())))?;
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

fn bare<'a>(text: &'a Text<'a>, block: Slice<'a>) -> Result<Draft<'a>, Error> {
    let visible = block.lines().filter(|line| !line.is_blank());
    let numbers: Vec<_> = visible.clone().map_while(Header::on).collect();
    let mut rows = visible.skip(numbers.len());
    let Some(first) = rows.next() else {
        let message = "This looks like the header of a map, but no rows follow it.";
        let error = Diagnostic::error("header-without-map", text.place(block.range()), message);
        return Err(error.help("Put the rows right under it, or remove it.").into());
    };
    let (last, width) = rows.fold((first, first.width()), |(_, w), row| (row, w.max(row.width())));

    let content = Slice::whole(text.content());
    let core = content.part(first.start..last.end());
    let is_empty = move |line: &Slice| line.is_blank() && line.text.len() < width.min(2);
    let lines = core.lines().count();
    let is_stated = numbers.iter().any(|header| header.rows == lines);
    let spacing = if is_stated { 0 } else { spacing(core, is_empty) };

    // A row of floor at the top or the bottom counts only if it is as wide as the map.
    let is_floor = |line: &&str| line.len() == width && line.bytes().all(|byte| byte == b' ');
    let below_numbers = numbers.last().and_then(|header| {
        let end = header.written.end();
        content.text[end..].find('\n').map(|line_end| end + line_end + 1)
    });
    let above = content.text[below_numbers.unwrap_or(block.start)..first.start].rsplit('\n');
    let below = content.text[last.end()..block.end()].split('\n');
    let stride = spacing + 1;
    let reach = |lines: &mut dyn Iterator<Item = &str>| {
        let (mut length, mut reached) = (0, 0);
        for (index, line) in lines.enumerate().skip(1) {
            length += line.len() + 1;
            if index % stride == 0 {
                if !is_floor(&line) {
                    break;
                }
                reached = length;
            }
        }
        reached
    };
    let (up, down) = (reach(&mut above.clone()), reach(&mut below.clone()));

    // Of the empty lines in a gap, those that the spacing does not explain are rows.
    let mut empty_run = 0;
    let rows = content.part(first.start - up..last.end() + down).lines().filter(|line| {
        empty_run = if is_empty(line) { empty_run + 1 } else { 0 };
        empty_run % stride == 0
    });
    let mut draft = Draft::new(text, Form::Bare, rows)?;
    let lines_above = above.count() - 1;
    let rows_above = draft.rows.iter().take_while(|row| row.start < first.start).count();
    draft.empty_above = (lines_above / stride).saturating_sub(rows_above);
    draft.header = header(text, &numbers, &draft, width);
    Ok(draft)
}

/// How many empty lines follow every row. It takes three rows to tell.
fn spacing(rows: Slice, is_empty: impl Fn(&Slice) -> bool) -> usize {
    let (mut gaps, mut narrowest, mut run) = (0, usize::MAX, 0);
    for line in rows.lines().skip(1) {
        if is_empty(&line) {
            run += 1;
        } else {
            (gaps, narrowest, run) = (gaps + 1, narrowest.min(run), 0);
        }
    }
    if gaps < 2 { 0 } else { narrowest }
}

/// The header among the numbers above a map. A single number may instead count the maps, number
/// this one, or answer the one before.
fn header<'a>(
    text: &'a Text,
    numbers: &[Header<'a>],
    draft: &Draft,
    width: usize,
) -> Option<Header<'a>> {
    let (&last, earlier) = numbers.split_last()?;
    if last.columns.is_some() {
        return Some(last);
    }
    let follows_a_map = |header: Header| {
        let mut lines_above = text.content()[..header.written.start].rsplit('\n');
        lines_above.nth(1).is_some_and(is_mostly_map)
    };
    let pair = earlier.last().map(|first| first.followed_by(last, text));
    let rows = draft.rows.len();
    let fitting = pair.filter(|pair| pair.fits(rows, width)).or(last.fits(rows, 0).then_some(last));
    let is_close = |header: &Header| draft.empty_above == 0 && !follows_a_map(*header);
    let with_floor_rows = last.rows > rows && last.rows - rows <= draft.empty_above;
    let stripped = pair.filter(|pair| pair.rows == rows).or(with_floor_rows.then_some(last));
    fitting.or(stripped).or(pair.filter(is_close)).or(Some(last).filter(is_close))
}
