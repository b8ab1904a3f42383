//! From rows to a rectangle of symbols.

use super::cells::Separator;
use super::margins;
use crate::diagnostic::{Diagnostic, counted};
use crate::grid::{Grid, Shape, Square};
use crate::read::checks::{check_width, usual_width};
use crate::read::draft::Draft;
use crate::read::find::Form;
use crate::read::header::Header;
use crate::read::limits::SIDE_LIMIT;
use crate::read::text::Slice;

/// Stands where a faulty row has no symbol.
pub(super) const MISSING: u8 = 0;

/// One byte a square. An ASCII symbol is itself, and the others are numbered from 128.
pub(super) struct Squares {
    pub codes: Grid<u8>,
    others: Vec<char>,
    separator: Separator,
    /// How many rows are not as wide as the rectangle.
    pub uneven_rows: usize,
}

impl Squares {
    /// Complains of what is no rectangle, but makes one all the same, so that its symbols can be shown.
    pub fn of(draft: &mut Draft) -> Self {
        // The first line of `111⏎0A0⏎1B1` is no size.
        let is_row = |own: &mut Header| {
            own.columns.is_none() && own.written.text.len() == draft.rows[0].text.len()
        };
        if let Some(header) = draft.header.take_if(is_row).filter(|own| own.rows > draft.rows.len())
        {
            draft.rows.insert(0, header.written);
        }
        let has_spaces = draft.form == Form::Bare && margins::trim(draft);
        let separator = Separator::of(draft);
        let mut codes = Vec::with_capacity(draft.rows.iter().map(|row| row.text.len()).sum());
        let mut others = Vec::new();
        let mut widths = Vec::new();
        let mut faults = Vec::new();
        for &row in &draft.rows {
            let start = codes.len();
            if separator == Separator::None && row.text.is_ascii() {
                codes.extend_from_slice(row.text.as_bytes());
            } else {
                separator.part(row, &mut |symbol, cell| {
                    let code = symbol.and_then(|symbol| code_of(symbol, &mut others));
                    faults.extend((code.is_none() && faults.is_empty()).then_some((cell, symbol)));
                    codes.push(code.unwrap_or(MISSING));
                });
            }
            widths.push(codes.len() - start);
        }
        for (cell, symbol) in faults {
            draft.complain(|draft| bad_cell(draft, cell, symbol));
        }
        if let Err(error) = check_width(draft, &widths) {
            draft.complain(|_| error.diagnostics()[0].clone());
        }

        // Only spaces get lost: to an editor, or as the empty cells of a spreadsheet.
        let has_blanks = match separator {
            Separator::None => has_spaces,
            _ => draft.form == Form::Bare && codes.contains(&b' '),
        };
        let (columns, filler) = width(draft, &widths, has_blanks);
        let uneven_rows = widths.iter().filter(|&&width| width != columns).count();
        if uneven_rows > 0 {
            let (ragged, mut start) = (std::mem::take(&mut codes), 0);
            for (row, width) in widths.iter().enumerate() {
                codes.extend_from_slice(&ragged[start..start + width]);
                codes.resize((row + 1) * columns, filler);
                start += width;
            }
        }
        let shape = Shape { rows: widths.len() as u32, columns: columns as u32 };
        Self { codes: Grid::new(shape, codes), others, separator, uneven_rows }
    }

    pub fn symbol(&self, code: u8) -> char {
        code.checked_sub(128).map_or(code.into(), |index| self.others[usize::from(index)])
    }

    /// Where a square is written, or the end of its row.
    pub fn slice<'a>(&self, draft: &Draft<'a>, square: Square) -> Slice<'a> {
        let position = self.codes.shape().position(square);
        let row = draft.rows[position.row as usize - 1];
        let (mut found, mut column) = (row.part(row.text.len()..row.text.len()), 0);
        self.separator.part(row, &mut |_, cell| {
            column += 1;
            if column == position.column {
                found = cell;
            }
        });
        found
    }
}

fn code_of(symbol: char, others: &mut Vec<char>) -> Option<u8> {
    if symbol.is_ascii() {
        return Some(symbol as u8);
    }
    let index = others.iter().position(|&other| other == symbol).unwrap_or(others.len());
    let code = u8::try_from(128 + index).ok()?;
    others.extend((index == others.len()).then_some(symbol));
    Some(code)
}

fn bad_cell(draft: &Draft, cell: Slice, symbol: Option<char>) -> Diagnostic {
    let (code, message) = match symbol {
        Some(_) => ("too-many-symbols", "This maze has too many different symbols."),
        None => ("crowded-cell", "This cell holds more than one symbol."),
    };
    Diagnostic::error(code, draft.place(cell), message)
        .help("Write each square as one symbol: a wall, floor, the start or the end.")
}

/// The width of the rectangle, and what short rows are filled with.
fn width(draft: &mut Draft, widths: &[usize], has_blanks: bool) -> (usize, u8) {
    let stated = draft.header.filter(|header| header.rows == widths.len()).and_then(|h| h.columns);
    let padded = widths.iter().copied().chain(stated).max().unwrap_or(0);
    // One long line must not be able to call up a huge maze.
    let is_modest =
        padded <= SIDE_LIMIT && padded * widths.len() <= 16 * widths.iter().sum::<usize>();
    if has_blanks && is_modest {
        return (padded.max(1), b' ');
    }
    let usual = stated.filter(|stated| widths.contains(stated));
    let usual =
        usual.unwrap_or_else(|| if padded > SIDE_LIMIT { widths[0] } else { usual_width(widths) });
    for (row, &width) in widths.iter().enumerate().filter(|&(_, &width)| width != usual) {
        draft.complain(|draft| {
            let message = format!(
                "This row has {}, but the other rows have {usual}.",
                counted(width, "square")
            );
            Diagnostic::error("uneven-rows", draft.place(draft.rows[row]), message)
                .help("Make every row the same length.")
        });
    }
    let fair = 16 * widths.iter().sum::<usize>() / widths.len();
    (usual.min(fair).clamp(1, SIDE_LIMIT), MISSING)
}
