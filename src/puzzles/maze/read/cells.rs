//! Tells how a row is parted into squares, and parts it.

use crate::read::char_set::CharSet;
use crate::read::draft::Draft;
use crate::read::gather::Form;
use crate::read::symbols;
use crate::read::text::Slice;

const SEPARATORS: CharSet = CharSet::of(",;\t");
const VISIBLE_FLOORS: CharSet = CharSet::of(".-_0");

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Separator {
    /// `#..A#`
    None,
    /// `# . . A #`, in which a space may be a square too.
    EveryOther,
    /// `#,.,,A,#` or `'#', '.'`. An empty cell is a space.
    Cells,
}

impl Separator {
    /// The rows have lost their margin.
    pub fn of(draft: &Draft) -> Self {
        let (rows, seen) = (&draft.rows, draft.seen);
        if draft.form == Form::Cells {
            return Self::Cells;
        }
        if !matches!(draft.form, Form::Bare | Form::Quoted)
            || !seen.intersects(SEPARATORS | CharSet::of(" "))
        {
            return Self::None;
        }
        let count = |test: &dyn Fn(&str) -> bool| rows.iter().filter(|row| test(row.text)).count();
        let is_listed = |row: &str| is_apart(row) && SEPARATORS.count_in(row.trim_ascii()) > 0;
        // The spaces in `S # E` are floor. A floor of dots, or an outer wall, shows that they are not.
        let is_full = |row: &str| row.len() > 4 && !row.trim_ascii_end().contains("     ");
        let has_other_floor = seen.intersects(VISIBLE_FLOORS) && !is_food(rows);
        let is_spaced =
            has_other_floor || (rows.len() > 2 && is_full(rows[0].text) && is_walled(rows));
        let has_even_columns = |row: &str| symbols(row).skip(1).step_by(2).all(|(_, c)| c == ' ');
        // The spaces in `10 3⏎1 15` part numbers, while those in `111 1` are floor.
        let are_numbers = seen.is_subset(CharSet::of("0123456789 ,;\t"))
            && has_other_digits(rows)
            && count(&|row| cell_count(row) > 1) == rows.len();
        // A spreadsheet may write `0.0,1.0`.
        let has_decimals = |row: &str| {
            let mut cells = row.split([',', ';', '\t', ' ']).filter(|cell| !cell.is_empty());
            !row.trim_ascii().is_empty()
                && cells.all(|cell| matches!(cell.as_bytes(), [b'0'..=b'9', b'.', b'0']))
        };
        if 2 * count(&is_listed) > rows.len()
            || are_numbers
            || 2 * count(&has_decimals) > rows.len()
        {
            Self::Cells
        } else if !is_spaced || count(&is_apart) < rows.len() {
            Self::None
        } else if count(&has_even_columns) == rows.len() {
            Self::EveryOther
        } else if count(&|row| cell_count(row) == cell_count(rows[0].text)) == rows.len() {
            Self::Cells
        } else {
            Self::None
        }
    }

    /// Gives each square's symbol and its place. A cell with more in it has no symbol.
    pub fn part<'a>(self, row: Slice<'a>, take: &mut dyn FnMut(Option<char>, Slice<'a>)) {
        if self == Self::Cells {
            return cells(row, take);
        }
        for (index, (at, symbol)) in symbols(row.text).enumerate() {
            if self == Self::None || index % 2 == 0 {
                take(Some(symbol), row.part(at..at + symbol.len_utf8()));
            }
        }
    }
}

/// Whether more squares than two marks have another digit than 0 and 1.
fn has_other_digits(rows: &[Slice]) -> bool {
    rows.iter().map(|row| CharSet::of("23456789").count_in(row.text)).sum::<usize>() > 2
}

/// Whether one dot stands among wide gaps. It is then Pacman's food, and the gaps are the floor.
fn is_food(rows: &[Slice]) -> bool {
    let mut dots =
        rows.iter().map(|row| VISIBLE_FLOORS.count_in(row.text)).filter(|&dots| dots > 0);
    (dots.next(), dots.next()) == (Some(1), None)
        && rows
            .iter()
            .any(|row| row.text.starts_with(' ') || row.text.trim_ascii_end().contains("  "))
}

/// Whether the rows are alike in the number of their symbols, or the first and last have no gap.
fn is_walled(rows: &[Slice]) -> bool {
    let most = rows.iter().map(|row| cell_count(row.text)).max().unwrap_or(0);
    let is_whole = |row: &Slice| cell_count(row.text) + 1 >= most && most > 2;
    is_whole(&rows[0]) && is_whole(&rows[rows.len() - 1])
}

fn cell_count(row: &str) -> usize {
    let mut count = 0;
    cells(Slice::whole(row), &mut |_, _| count += 1);
    count
}

/// Whether no two symbols touch.
fn is_apart(row: &str) -> bool {
    let mut was_visible = false;
    symbols(row).all(|(_, symbol)| {
        let is_visible = !(SEPARATORS | CharSet::of(" '\"")).has_char(symbol);
        !(std::mem::replace(&mut was_visible, is_visible) && is_visible)
    })
}

fn cells<'a>(row: Slice<'a>, take: &mut dyn FnMut(Option<char>, Slice<'a>)) {
    // A tab after a comma, or at the start of a line, is only spacing.
    let spacing = CharSet::of(if row.text.contains(',') { " \n\t" } else { " \n" });
    let bytes = row.text.as_bytes();
    let skip = |at: usize| at + bytes[at..].iter().take_while(|&&byte| spacing.has(byte)).count();
    let mut at = skip(0);
    while at < bytes.len() {
        let quoted = if matches!(bytes[at..], [b'\'' | b'"', _, ..]) { 2 } else { 0 };
        let is_end = |&byte: &u8| (SEPARATORS | spacing).has(byte);
        let rest = &bytes[at + quoted..];
        let end = at + quoted + rest.iter().position(is_end).unwrap_or(rest.len());
        let cell = row.part(at..end);
        take(symbol_in(cell.text), cell);
        at = skip(end);
        if bytes.get(at).is_some_and(is_end) {
            at = skip(at + 1);
        }
    }
}

fn symbol_in(cell: &str) -> Option<char> {
    let inside = match *cell.as_bytes() {
        // numpy writes `1.`, and Python `1.0`.
        [b'0'..=b'9', b'.'] | [b'0'..=b'9', b'.', b'0'] => &cell[..1],
        [quote @ (b'\'' | b'"'), .., last] if last == quote => &cell[1..cell.len() - 1],
        _ => cell,
    };
    let mut all = symbols(inside);
    let first = all.next().map_or(' ', |(_, symbol)| symbol);
    all.next().is_none().then_some(first)
}
