//! Holds a maze to the size that stands above it, so that a part is not taken for the whole.

use super::sheet::SymbolGrid;
use crate::diagnostic::Diagnostic;
use crate::grid::Shape;
use crate::read::draft::Draft;
use crate::read::gather::Form;
use crate::read::header::Header;
use crate::read::text::Slice;

pub(super) fn check(draft: &mut Draft, sheet: &SymbolGrid) {
    let Shape { rows, columns } = sheet.shape();
    let (rows, columns) = (rows as usize, columns as usize);
    let is_moving_ai = draft.form == Form::MovingAi;
    let header = if is_moving_ai { moving_ai_header(draft) } else { draft.header };
    let Some(header) = header.filter(|_| sheet.drawing.is_none()) else { return };
    // A size may leave out the outer wall, or count a generator's cells, and may start with the width.
    let ways: [fn(usize) -> usize; 3] =
        [|side| side, |side| side.saturating_sub(2), |side| side / 2];
    let fits = |way: &fn(usize) -> usize| {
        header.fits(way(rows), way(columns)) || header.fits(way(columns), way(rows))
    };
    if !ways[..if is_moving_ai { 1 } else { 3 }].iter().any(fits) {
        let error = header.mismatch(draft.text, rows, columns);
        let fix = error.fix.clone().filter(|_| !is_moving_ai);
        draft.complain(|_| Diagnostic { fix, ..error });
    }
}

/// `height 9⏎width 13`, which stands above `map`.
fn moving_ai_header<'a>(draft: &Draft<'a>) -> Option<Header<'a>> {
    let above =
        |line: Slice| Slice::whole(draft.text.content()).part(0..line.end()).line_above_last();
    let second = above(above(draft.rows[0])?)?;
    let first = above(second)?;
    let number = |name| {
        [first, second]
            .iter()
            .find_map(|line| line.text.strip_prefix(name)?.trim_ascii().parse().ok())
    };
    Some(Header { written: first, rows: number("height")?, columns: number("width") })
}
