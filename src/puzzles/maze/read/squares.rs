//! From rows to a rectangle of symbols.

use super::cells::Separator;
use super::margins;
use super::table::{BLOCKS, FLOORS, WALLS};
use crate::diagnostic::{Diagnostic, counted};
use crate::grid::{Grid, Shape, Square};
use crate::read::checks::{check_width, usual_width};
use crate::read::draft::Draft;
use crate::read::gather::Form;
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
    /// The wall's symbol, if it always stands twice and was not taken as one square.
    pub doubled_wall: Option<char>,
    /// How many empty rows and columns were left out before the first, and how many cells a square has.
    skipped: [u32; 2],
    stride: u32,
}

impl Squares {
    /// Complains of what is no rectangle, but makes one all the same, so that its symbols can be shown.
    pub fn of(draft: &mut Draft, given_wall: Option<&str>) -> Self {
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
        let is_spreadsheet = draft.form == Form::Bare && separator == Separator::Cells;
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
        if has_spaces && separator == Separator::None {
            margins::complain_of_collapsed_spaces(draft, &widths);
        }
        let (columns, filler) = width(draft, &widths, has_blanks);
        // Nothing follows the last comma of a spreadsheet's row if its last cell is empty.
        let is_even = |width: usize| {
            width == columns || (is_spreadsheet && has_blanks && width + 1 == columns)
        };
        let uneven_rows = widths.iter().filter(|&&width| !is_even(width)).count();
        if widths.iter().any(|&width| width != columns) {
            let (ragged, mut start) = (std::mem::take(&mut codes), 0);
            for (row, width) in widths.iter().enumerate() {
                codes.extend_from_slice(&ragged[start..start + width]);
                codes.resize((row + 1) * columns, filler);
                start += width;
            }
        }
        let shape = Shape { rows: widths.len() as u32, columns: columns as u32 };
        let codes = Grid::new(shape, codes);
        let mut squares = Self {
            codes,
            others,
            separator,
            uneven_rows,
            doubled_wall: None,
            skipped: [0; 2],
            stride: 1,
        };
        if is_spreadsheet {
            squares.leave_out_empty_margins();
        } else if let Some(wall) = squares.wall_in_pairs() {
            let is_asked = |given: &str| given.chars().filter(|&own| own == wall).count() > 1;
            if given_wall.map_or(BLOCKS.contains(wall), is_asked) {
                squares.join_pairs();
            } else {
                squares.doubled_wall = Some(wall);
            }
        }
        squares
    }

    pub fn has_joined_pairs(&self) -> bool {
        self.stride == 2
    }

    fn rows(&self) -> impl Iterator<Item = &[u8]> {
        self.codes.values().chunks(self.codes.shape().columns as usize)
    }

    /// Where empty cells are floor, those around the maze may be too, unless a wall keeps them out.
    fn leave_out_empty_margins(&mut self) {
        let rows: Vec<_> = self.rows().collect();
        let filled = |count: usize, is_filled: &dyn Fn(&usize) -> bool| {
            Some((0..count).find(is_filled)?..(0..count).rfind(is_filled)? + 1)
        };
        let down = filled(rows.len(), &|&row| rows[row].iter().any(|&code| code != b' '));
        let across = filled(rows[0].len(), &|&column| rows.iter().any(|row| row[column] != b' '));
        let Some((down, across)) = down.zip(across) else { return };
        let kept: Vec<_> = rows[down.clone()].iter().map(|row| &row[across.clone()]).collect();
        let sides = kept.iter().flat_map(|row| [&row[0], &row[row.len() - 1]]);
        let gaps =
            sides.chain(kept[0]).chain(kept[kept.len() - 1]).filter(|&&code| code == b' ').count();
        if gaps <= 2 {
            let shape = Shape { rows: down.len() as u32, columns: across.len() as u32 };
            self.codes = Grid::new(shape, kept.concat());
            self.skipped = [down.start as u32, across.start as u32];
        }
    }

    /// The wall in the first row, if it fills whole pairs of columns only, and some lie inside the maze.
    fn wall_in_pairs(&self) -> Option<char> {
        let Shape { rows, columns } = self.codes.shape();
        let wall = *self.rows().next()?.iter().find(|&&code| WALLS.contains(self.symbol(code)))?;
        let is_whole = |pair: &[u8]| (pair[0] == wall) == (pair[1] == wall);
        let is_in_pairs = self.separator == Separator::None
            && rows >= 3
            && columns >= 6
            && columns % 2 == 0
            && self.codes.values().chunks(2).all(is_whole);
        // A rectangle of plain rows may be in pairs by chance, if it has few walls.
        let is_walled = || self.rows().filter(|row| row[0] == wall).count() + 2 >= rows as usize;
        (is_in_pairs && is_walled()).then(|| self.symbol(wall))
    }

    /// A mark beside floor stands for its pair.
    fn join_pairs(&mut self) {
        let Shape { rows, columns } = self.codes.shape();
        let one = |pair: &[u8]| pair[usize::from(FLOORS.contains(self.symbol(pair[0])))];
        self.codes = Grid::new(
            Shape { rows, columns: columns / 2 },
            self.codes.values().chunks(2).map(one).collect(),
        );
        self.stride = 2;
    }

    pub fn symbol(&self, code: u8) -> char {
        code.checked_sub(128).map_or(code.into(), |index| self.others[usize::from(index)])
    }

    /// Where a square is written, or the end of its row.
    pub fn slice<'a>(&self, draft: &Draft<'a>, square: Square) -> Slice<'a> {
        let position = self.codes.shape().position(square);
        let row = draft.rows[(self.skipped[0] + position.row) as usize - 1];
        let (mut found, mut column) = (row.part(row.text.len()..row.text.len()), 0);
        self.separator.part(row, &mut |_, cell| {
            column += 1;
            if column == self.skipped[1] + (position.column - 1) * self.stride + 1 {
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
        None if cell.text.parse::<i64>().is_ok() => {
            let message = "This number is not one digit.";
            return Diagnostic::error("crowded-cell", draft.place(cell), message)
                .help("Write each square as one symbol. A symbol can be given any cost.");
        }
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
