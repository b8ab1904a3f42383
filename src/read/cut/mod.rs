//! From a block of the text to its header and its rows.

mod choose_header;
mod left_out;
mod touching;
mod visible_lines;

use std::ops::Range;

use super::Maps;
use super::draft::Draft;
use super::gather::{Block, Form, quoted_rows};
use super::header::Header;
use super::text::Slice;
use crate::diagnostic::{Diagnostic, Error, Place};
use choose_header::{choose_header, size_above};
use left_out::row_left_out;
use visible_lines::VisibleLines;

/// The rows of a block. `around` is the text between the maps before and after it.
pub(super) fn draft<'a>(
    maps: &'a Maps<'a>,
    block: Block,
    around: Range<usize>,
) -> Result<Draft<'a>, Error> {
    let Maps { text, alphabets, .. } = maps;
    let content = Slice::whole(text.content());
    let slice = content.part(block.range());
    match block.form {
        Form::Bare => bare(maps, block),
        Form::Strict => {
            let body = slice.part(0..slice.text.strip_suffix('\n').unwrap_or(slice.text).len());
            let without_cr = |line: Slice<'a>| {
                line.part(0..line.text.strip_suffix('\r').unwrap_or(line.text).len())
            };
            let has_header = body.lines().next().and_then(Header::on).is_some();
            listed(maps, block.form, has_header, body.lines().map(without_cr))
        }
        Form::Characters | Form::MovingAi => Draft::new(text, alphabets, block.form, slice.lines()),
        Form::Cells => {
            let list =
                &maps.lists[maps.lists.partition_point(|list| list.range().start < slice.start)];
            let mut draft = Draft::new(text, alphabets, block.form, list.rows(content.text))?;
            if let Some(fault) = list.fault.clone() {
                draft.complain(|_| broken_list(text.place(fault)));
            }
            Ok(draft)
        }
        Form::BrokenList => Err(broken_list(text.place(block.range())).into()),
        Form::Quoted | Form::RunOn => {
            let mut draft = listed(
                maps,
                block.form,
                block.body() != block.range(),
                quoted_rows(content.text, block, alphabets),
            )?;
            let before = around.start..slice.start;
            let after = slice.end()..around.end;
            if let Some(row) = row_left_out(
                content.part(before),
                content.part(after),
                draft.rows[0].width(),
                alphabets,
            ) {
                draft.complain(|draft| left_out(draft.place(row)));
            }
            draft.notices.extend(wrapped_column(&draft, slice));
            Ok(draft)
        }
    }
}

fn starts_with_a_number(block: &str) -> bool {
    // Every map asks this of the first, so it must not take long.
    let first = block.bytes().take(64).find(|byte| !byte.is_ascii_whitespace());
    first.is_some_and(|byte| byte.is_ascii_digit())
}

fn left_out(place: Place) -> Diagnostic {
    let message = "This looks like a row of the map beside it, but it is not in that list.";
    Diagnostic::error("row-left-out", place, message)
        .help("Write it as the other rows are written, or put an empty line between them.")
}

/// The lines of `{'s', '.',⏎'X', 't'}` may be meant as rows.
fn wrapped_column(draft: &Draft, list: Slice) -> Option<Diagnostic> {
    let is_column = draft.rows.iter().all(|row| row.width() == 1);
    (is_column && (2..draft.rows.len()).contains(&list.lines().count())).then(|| {
        let message = "This list of characters has no rows in it, so it was read as one column.";
        Diagnostic::notice("one-column", draft.place_of_top(), message)
            .help("If its lines are the rows, put brackets around each.")
    })
}

fn broken_list(place: Place) -> Diagnostic {
    let message = "This list has a wrong or missing square, quote or bracket here.";
    Diagnostic::error("broken-list", place, message).help(
        "Write each square as one digit, or as one character in quotes. \
         Put brackets around each row, and one pair around all the rows.",
    )
}

/// Rows that are exactly what they seem, after a header if there is one.
fn listed<'a>(
    maps: &'a Maps<'a>,
    form: Form,
    has_header: bool,
    mut rows: impl Iterator<Item = Slice<'a>>,
) -> Result<Draft<'a>, Error> {
    let header = if has_header { rows.next().and_then(Header::on) } else { None };
    let mut draft = Draft::new(&maps.text, &maps.alphabets, form, rows)?;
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

fn bare<'a>(maps: &'a Maps<'a>, block: Block) -> Result<Draft<'a>, Error> {
    let Maps { text, alphabets, .. } = maps;
    let content = Slice::whole(text.content());
    let above = content.part(block.range().start..block.body().start);
    let numbers: Vec<_> = above.lines().filter_map(Header::on).collect();
    let lines = content.part(block.body()).lines();
    let Some(visible) = VisibleLines::of(lines.clone()) else {
        let message = "This looks like the header of a map, but no rows follow it.";
        let error = Diagnostic::error("header-without-map", text.place(block.range()), message);
        return Err(error.help("Put the rows right under it, or remove it.").into());
    };
    // The header in `5⏎S#⏎⏎##⏎⏎#E` counts the empty lines, so they are no double spacing.
    let counts_every_line =
        numbers.iter().any(|header| header.rows == visible.last - visible.first + 1);
    let stride = 1 + if counts_every_line { 0 } else { visible.spacing(lines.clone()) };
    let (top, bottom) = visible.with_floor_rows(content.part(block.body()), stride);

    // Of the empty lines in a gap, those that the spacing does not explain are rows.
    let mut empty_run = 0;
    let rows = lines.take(bottom + 1).skip(top).filter(|&line| {
        empty_run = if visible.is_empty(line) { empty_run + 1 } else { 0 };
        empty_run % stride == 0
    });
    let mut draft = Draft::new(text, alphabets, Form::Bare, rows)?;
    draft.empty_above = top / stride;
    draft.header = if block.is_maze {
        size_above(content.part(0..draft.rows[0].start))
    } else {
        choose_header(&numbers, &draft, visible.width, starts_with_a_number(maps.lines_of(0)))
    };
    if draft.header.is_none() && stride == 1 {
        touching::note_lines(&mut draft, visible.width);
    }
    Ok(draft)
}
