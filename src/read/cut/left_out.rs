//! Finds a row that stands beside a list of rows, so that it is reported and not lost.

use crate::read::alphabet::Alphabets;
use crate::read::gather::{is_clean_row, is_mostly_map, literals};
use crate::read::text::Slice;

/// A row of this width on the line above or below a list. `before` and `after` are the text around
/// the list.
pub(super) fn row_left_out<'a>(
    before: Slice<'a>,
    after: Slice<'a>,
    width: usize,
    alphabets: &Alphabets,
) -> Option<Slice<'a>> {
    let is_row = |row: &Slice| row.width() == width && is_clean_row(row.text, alphabets);
    before.line_above_last().into_iter().chain(after.lines().nth(1)).find_map(|line| {
        // The first row in `v = {"   "};⏎v.add("S#E");`.
        let in_another_statement = literals(line.text, alphabets)
            .filter(|literal| literal.is_live)
            .map(|literal| line.part(literal.inside.range()));
        // The first row in `X.t,⏎"...",⏎"s.X"`.
        let without_quotes = (line.trim().text.strip_suffix([',', ']', '}']))
            .filter(|row| is_mostly_map(row, alphabets))
            .map(|row| line.trim().part(0..row.len()));
        in_another_statement.chain(without_quotes).find(is_row)
    })
}
