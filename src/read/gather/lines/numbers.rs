//! Tells a line of numbers, such as a size, a count or an answer, from a row of digits.

use super::run::RowRun;
use crate::read::alphabet::Alphabets;
use crate::read::char_set::CharSet;
use crate::read::gather::row::Row;
use crate::read::header::numbers_in;
use crate::read::text::Slice;

/// True if the first line of a run is a size or a label, and no row.
pub(super) fn is_a_size_or_a_label<'a>(
    line: Row,
    below: impl Iterator<Item = Slice<'a>>,
    alphabets: &Alphabets,
) -> bool {
    if !line.seen.intersects(CharSet::DIGITS) {
        return false;
    }
    let mut below = below.map(|line| Row::of(line, alphabets));
    let next = below.next();
    // A size may take two lines: `2⏎2⏎s.⏎.t`.
    let after_a_number =
        next.filter(|next| next.width <= 4 && may_be_a_header(*next)).and_then(|_| below.next());
    is_size(line, next, CharSet::EMPTY)
        || (may_be_a_header(line)
            && next.into_iter().chain(after_a_number).any(|row| line.is_label_of(row)))
        || next.is_some_and(|row| line.is_label_of(row) && !line.is_in_alphabet)
}

/// True if the line right under a run is numbers, and no row.
pub(super) fn ends_a_run<'a>(
    line: Row,
    run: &RowRun,
    mut below: impl Iterator<Item = Slice<'a>>,
    alphabets: &Alphabets,
) -> bool {
    let above = run.last;
    let is_under_letters = above.is_in_alphabet
        && (alphabets.is_lettered(run.lettered)
            || !(run.seen.intersects(CharSet::DIGITS) || line.is_as_wide_as(above)));
    // A judge's input ends with a size of nothing.
    let is_closing = ["0 0", "0 0 0"].contains(&line.slice.text.trim_ascii_end())
        && !(run.seen.intersects(CharSet::DIGITS) && above.seen.intersects(CharSet::of(" \t,")))
        && !(above.seen.has(b' ') && line.is_as_wide_as(above));
    let mut is_label = || {
        line.is_label_of(above)
            && !line.is_in_alphabet
            && below.next().is_some_and(|next| line.is_label_of(Row::of(next, alphabets)))
    };
    is_closing
        || is_size(line, Some(above), run.seen)
        || (may_be_a_header(line) && is_under_letters)
        || is_label()
}

/// True if a run is just a short number, or a few digits that each have a line. The text `above` it may
/// announce it as a map all the same.
pub(super) fn is_a_stray_number(run: &[Row], above: &str) -> bool {
    let size = above.strip_suffix('\n').and_then(|above| numbers_in(above.rsplit('\n').next()?));
    let is_short = matches!((run.len(), run[0].width), (1, ..=4) | (2 | 3, 1));
    is_short
        && run.iter().all(|line| may_be_a_header(*line) || line.slice.trim().text == "-1")
        && size != Some((run.len(), Some(run[0].width)))
}

fn may_be_a_header(line: Row) -> bool {
    numbers_in(line.slice.text).is_some()
}

/// Two numbers are a size, but `11111 1` is a row if it fits the one `beside` it, or those `above`.
fn is_size(row: Row, beside: Option<Row>, above: CharSet) -> bool {
    let is_as_wide = beside.is_some_and(|beside| row.is_as_wide_as(beside));
    // Where zeros are floor, spaces part the squares, and `11 11` is no row.
    let is_walls_and_floor = row.seen == CharSet::of("1 ") && !above.intersects(CharSet::of("0#."));
    // Where digits are costs, the `x` in `124x92` is a square.
    let is_of_costs = is_as_wide && row.width > 4 && !row.seen.intersects(CharSet::of(" ,;\t"));
    !is_of_costs
        && numbers_in(row.slice.text).is_some_and(|(_, columns)| columns.is_some())
        && !(is_walls_and_floor && (is_as_wide || row.seen.is_subset(above)))
}

/// The rows of a grid with two columns look like sizes. Gives their number, if the size `above`
/// announces them.
pub(super) fn height_of_pairs(above: &str, from_here: &str) -> Option<usize> {
    let is_pair = |line: &str| ["0 0", "0 1", "1 0", "1 1"].contains(&line.trim_ascii_end());
    let size = above.strip_suffix('\n').filter(|_| from_here.get(..3).is_some_and(is_pair))?;
    let size = size.rsplit('\n').next()?.trim_ascii_end();
    let height = if size == "2" { 2 } else { size.strip_suffix(" 2")?.parse().ok()? };
    let mut lines = from_here.lines();
    let has_them = height > 1
        && lines.by_ref().take(height).take_while(|line| is_pair(line)).count() == height;
    // If other rows follow, the pairs were their ends.
    let is_end = lines
        .next()
        .is_none_or(|line| line.is_empty() || numbers_in(line).is_some() && !line.starts_with('0'));
    (has_them && is_end).then_some(height)
}
