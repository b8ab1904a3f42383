//! Bars and underscores, with no posts. An underscore is the wall under its square.

use super::{Drawing, Lines, Squares};
use crate::grid::{Direction, Square};

pub(super) fn read(text: &Squares) -> Option<Result<Drawing, Square>> {
    let rows: Vec<_> =
        text.codes.values().chunks(text.codes.shape().columns.max(1) as usize).collect();
    let (top, body) = rows.split_first()?;
    let is_roof = top.contains(&b'_') && !top.contains(&b'|');
    // Without a space, underscores are the floor of a grid whose walls are bars.
    if !is_roof || !body.iter().any(|row| row.contains(&b' ')) || !body.last()?.contains(&b'_') {
        return None;
    }
    let across = lines_across(body)?;
    let down = lines_down(&rows, across)?;
    let mut drawing = Drawing::blank(text, [down, across]);
    let mut visible = (0..).zip(text.codes.values()).filter(|&(_, &code)| code > b' ');
    let fault = visible.find(|&(at, &code)| !add(&mut drawing, at, code));
    Some(fault.map_or(Ok(drawing), |(at, _)| Err(Square(at))))
}

/// The squares are the widest that fit the bars and have an underscore under all their width or none.
fn lines_across(body: &[&[u8]]) -> Option<Lines> {
    let has_bar = |column| body.iter().any(|row| row[column] == b'|');
    let bars = Lines::through(&(0..body[0].len()).map(has_bar).collect::<Vec<_>>())?;
    let width = bars.pitch * bars.squares;
    let fits = |&pitch: &u32| {
        let mut squares = body
            .iter()
            .flat_map(|row| row[bars.first as usize..][..width as usize].chunks(pitch as usize));
        bars.pitch % pitch == 0
            && !squares.any(|square| square[1..].contains(&b'_') && square[1..].contains(&b' '))
    };
    let pitch = (2..=bars.pitch).rev().find(fits)?;
    Some(Lines { first: bars.first, pitch, squares: width / pitch })
}

/// The squares begin under the roof. Only wide ones may be more than a line high.
fn lines_down(rows: &[&[u8]], across: Lines) -> Option<Lines> {
    let is_line = |row: &&[u8]| across.pitch == 2 || row.contains(&b'_');
    Some(Lines { first: 1, ..Lines::through(&rows.iter().map(is_line).collect::<Vec<_>>())? })
}

/// Takes one character of the text, unless it has no place there.
fn add(drawing: &mut Drawing, at: u32, code: u8) -> bool {
    let [down, across] = drawing.lines;
    let (row, column) = (at / drawing.text_columns, at % drawing.text_columns);
    match (code, across.line_at(column), down.square_at(row), across.square_at(column)) {
        (b'|', Some(line), Some(row), _) => drawing.build(row, line, Direction::Left),
        (b'_', None, _, Some(column)) => drawing.build(row / down.pitch, column, Direction::Up),
        // Between two squares these only join the walls.
        (b'_' | b'.' | b',', Some(_), ..) => {}
        (b'|' | b'_', ..) => return false,
        _ => return drawing.mark(row, column, code),
    }
    true
}
