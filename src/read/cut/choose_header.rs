//! Picks the header among the numbers above a bare map. A single number may instead count the
//! maps, number this one, or answer the one before.

use crate::read::draft::Draft;
use crate::read::gather::is_mostly_map;
use crate::read::header::Header;
use crate::read::text::Slice;

/// The header of a lettered map. `first_map_has_header` is about the first map of the text.
pub(super) fn choose_header<'a>(
    numbers: &[Header<'a>],
    draft: &Draft<'a>,
    width: usize,
    first_map_has_header: bool,
) -> Option<Header<'a>> {
    let (&last, earlier) = numbers.split_last()?;
    if last.columns.is_some() {
        return Some(last);
    }
    let rows = draft.rows.len();
    let pair = earlier.last().map(|first| first.followed_by(last, draft.text));

    // The rows and the columns. In `2⏎2⏎s.⏎t` they say how long the last row should be.
    let fitting_pair = pair.filter(|pair| pair.fits(rows, width));
    // The number of maps, and then the rows: `5⏎1⏎s.t`.
    let fitting_count = (last.rows == rows).then_some(last);
    // A column of floor was stripped: `1⏎4⏎⏎S#E`.
    let wider_pair = pair.filter(|pair| pair.rows == rows);
    // A row of floor was stripped to an empty line: `2⏎⏎S#E`.
    let higher_count = (last.rows > rows && last.rows - rows <= draft.empty_above).then_some(last);

    // The 0 in `S E⏎0⏎S#E` answers the map above. The 2 in `1⏎s.t⏎2⏎s.t` is a header like the 1.
    let is_answer = |header: Header| !first_map_has_header && follows_a_row(header, draft);
    // A number right above the rows is their header even if it is wrong: `7⏎s.t`.
    let touches_the_map = |&header: &Header| draft.empty_above == 0 && !is_answer(header);
    let wrong_header = || pair.filter(touches_the_map).or(Some(last).filter(touches_the_map));

    fitting_pair.or(fitting_count).or(wider_pair).or(higher_count).or_else(wrong_header)
}

/// The header of a maze, which is the one pair among the last lines of numbers. Any pair in
/// `9 13⏎1 1⏎7 11` may be a position.
pub(super) fn size_above(mut above: Slice<'_>) -> Option<Header<'_>> {
    let lines = std::iter::from_fn(|| {
        let line = above.line_above_last()?;
        above = above.part(0..line.end());
        Some(line)
    });
    let numbers = lines.take(3).filter(|line| !line.is_blank()).map_while(Header::on);
    let mut pairs = numbers.filter(|header| header.columns.is_some());
    pairs.next().filter(|_| pairs.next().is_none())
}

fn follows_a_row(header: Header, draft: &Draft) -> bool {
    let mut lines_above = draft.text.content()[..header.written.start].rsplit('\n');
    lines_above.nth(1).is_some_and(|line| is_mostly_map(line, draft.alphabets))
}
