//! Reads a treasure map.

use super::Maze;
use crate::diagnostic::{Diagnostic, Error, counted};
use crate::grid::{Grid, Shape, Tile};
use crate::read::alphabet::Alphabet;
use crate::read::char_set::CharSet;
use crate::read::checks::{UniqueSquare, check_characters, check_width, usual_width};
use crate::read::draft::Draft;
use crate::read::gather::Form;
use crate::read::limits::PROBLEM_LIMIT;
use crate::read::text::Slice;

pub(crate) const ALPHABET: Alphabet = Alphabet {
    name: "treasure",
    outline: "rows of ., X and t, with an s",
    in_words: "., X, s and t",
    squares: CharSet::of(".Xx#SsTt"),
    strict: CharSet::of(".Xst"),
    terrain: CharSet::of(".Xx#"),
    walls: CharSet::of("Xx#"),
    starts: CharSet::of("Ss"),
    ends: CharSet::EMPTY,
    goals: CharSet::of("Tt"),
    landmarks: CharSet::EMPTY,
    distinctive: CharSet::of("XxTt"),
    hints: CharSet::of("s"),
    unlike_a_maze: &[CharSet::of("Ss"), CharSet::of("stXx")],
    spacing: CharSet::of(" ,;\t"),
};

pub(crate) fn read(draft: &mut Draft) -> Result<Maze, Error> {
    let separator = match draft.form {
        Form::Strict => {
            check_strict_header(draft);
            None
        }
        // The space in `[['s', ' ', 't']]` is meant as a square.
        Form::Characters => None,
        _ => {
            drop_blank_space(draft);
            separator(draft)
        }
    };
    let count = |row: &Slice| separator.map_or_else(|| row.width(), |s| row.split(s).count());
    let widths: Vec<usize> = draft.rows.iter().map(count).collect();
    check_width(draft, &widths)?;

    if let Some(separator) = separator {
        check_characters(draft, &ALPHABET, ALPHABET.characters());
        check_cells(draft, separator);
    } else {
        check_characters(draft, &ALPHABET, ALPHABET.squares);
    }
    let columns = check_shape(draft, &widths);
    let starts: Vec<_> = draft.find(ALPHABET.starts).take(PROBLEM_LIMIT + 1).collect();
    UniqueSquare::start('s').only(draft, &starts);
    if !draft.is_sound() {
        return Err(draft.failure());
    }

    let shape = Shape { rows: widths.len() as u32, columns: columns as u32 };
    let (mut tiles, mut start) = (Vec::with_capacity(shape.area()), 0);
    for byte in draft.rows.iter().flat_map(|row| row.text.bytes()) {
        if ALPHABET.starts.has(byte) {
            start = tiles.len();
        }
        if ALPHABET.goals.has(byte) {
            tiles.push(Tile::Goal);
        } else if ALPHABET.walls.has(byte) {
            tiles.push(Tile::Wall);
        } else if ALPHABET.squares.has(byte) {
            tiles.push(Tile::Floor);
        }
    }
    Ok(Maze { tiles: Grid::new(shape, tiles), start: crate::grid::Square(start as u32) })
}

fn check_strict_header(draft: &mut Draft) {
    let first_line = draft.text.content().lines().next().unwrap_or_default();
    let size = draft.header.and_then(|header| Some(format!("{} {}", header.rows, header.columns?)));
    if size.as_deref() != Some(first_line) {
        draft.complain(|draft| {
            let message = "The first line is not the header that the exercise asks for.";
            Diagnostic::error("no-header", draft.text.place(0..first_line.len()), message)
                .help("Write the number of rows, one space, and the number of columns.")
        });
    }
}

/// Spaces mean nothing around a treasure map's rows, and blank lines are no rows.
fn drop_blank_space(draft: &mut Draft) {
    let inner = draft.rows.iter().skip_while(|row| row.is_blank());
    let gap =
        inner.clone().zip(inner.skip(1)).find(|(row, next)| row.is_blank() && !next.is_blank());
    if let (Some((&gap, _)), None) = (gap, draft.header) {
        let message = "An empty line stands inside this map. It was skipped.";
        let notice = Diagnostic::notice("empty-line", draft.place(gap), message);
        draft
            .notices
            .push(notice.help("Remove it, or give the rows below it a start of their own."));
    }
    if draft.rows.iter().any(|row| !row.is_blank()) {
        draft.rows.retain(|row| !row.is_blank());
    }
    draft.rows.iter_mut().for_each(|row| *row = row.trim());
}

/// The character that separates the cells, if one stands between most of them.
fn separator(draft: &Draft) -> Option<char> {
    if draft.seen.is_subset(ALPHABET.squares) {
        return None;
    }
    let count = |c: char| draft.rows.iter().map(|row| row.text.matches(c).count()).sum::<usize>();
    let gaps = draft.rows.iter().map(|row| row.text.len().saturating_sub(1)).sum::<usize>();
    [',', ';', '\t', ' '].into_iter().find(|&separator| 4 * count(separator) > gaps)
}

fn check_cells(draft: &mut Draft, separator: char) {
    let cells = draft.rows.iter().flat_map(|row| row.split(separator)).map(Slice::trim);
    let is_bad = |cell: &Slice| cell.width() != 1 || matches!(cell.text, "," | ";");
    for cell in cells.filter(is_bad).take(PROBLEM_LIMIT).collect::<Vec<_>>() {
        let (code, message) = match cell.width() {
            0 | 1 => ("empty-cell", "This cell is empty.".to_owned()),
            width => ("crowded-cell", format!("This cell holds {width} characters.")),
        };
        draft.complain(|draft| {
            Diagnostic::error(code, draft.place(cell), message)
                .help("Give each cell one character, and write a dot for floor.")
        });
    }
}

/// Checks the rows against each other and against the header, and gives their width.
fn check_shape(draft: &mut Draft, widths: &[usize]) -> usize {
    let stated = draft.header.and_then(|header| header.columns).filter(|c| widths.contains(c));
    let (rows, columns) = (widths.len(), stated.unwrap_or_else(|| usual_width(widths)));
    let witness = if stated.is_some() { "the header says" } else { "the other rows have" };
    for (row, &width) in widths.iter().enumerate().filter(|&(_, &width)| width != columns) {
        draft.complain(|draft| {
            let message =
                format!("This row has {}, but {witness} {columns}.", counted(width, "square"));
            Diagnostic::error("uneven-rows", draft.place(draft.rows[row]), message)
                .help("Make every row the same length.")
        });
    }
    let Some(header) = draft.header.filter(|header| !header.fits(rows, columns)) else {
        return columns;
    };
    if header.columns.is_some() && header.fits(columns, rows) && draft.form != Form::Strict {
        let message = "The header gives the columns first. The rows were read as they stand.";
        let notice = Diagnostic::notice("swapped-header", draft.place(header.written), message)
            .help("The exercise's first line is the rows, then the columns.");
        draft.notices.push(header.corrected(notice, draft.text, rows, columns));
    } else {
        draft.complain(|draft| header.mismatch(draft.text, rows, columns));
    }
    columns
}

/// The count in the first of the exercise's outputs in a text.
pub(crate) fn stated_answer(text: &str) -> Option<i32> {
    let text = text.to_ascii_lowercase();
    let (before, _) = text.split_once(" treasure(s) found")?;
    before.rsplit(char::is_whitespace).next()?.parse().ok()
}
