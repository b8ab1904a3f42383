//! Cuts a list of strings that holds several maps.

use super::literal::Literal;
use crate::read::alphabet::Alphabets;
use crate::read::char_set::CharSet;
use crate::read::gather::seam::{Seam, is_wall};

/// Where the first map of a list ends.
pub(super) struct Cut {
    pub index: usize,
    /// Whether it could as well end elsewhere, as in `["SE", "# ", "SE"]`.
    pub is_guess: bool,
}

/// `None` if the list is one map. A second start, after a complete map, belongs to the next.
pub(super) fn first_cut(text: &str, list: &[Literal], alphabets: &Alphabets) -> Option<Cut> {
    // The cut falls after the first map's last start or end, and before the row that clashes.
    let (mut seen, mut earliest) = (CharSet::EMPTY, 1);
    let mut last_gap = None;
    let latest = list.iter().enumerate().position(|(index, literal)| {
        let in_row = literal.row_characters(alphabets);
        if alphabets.is_complete(seen) && alphabets.clash(seen, in_row) {
            return true;
        }
        if alphabets.is_complete(seen)
            && seam(text, list[index - 1], *literal, alphabets).empty_lines > 0
        {
            last_gap = Some(index);
        }
        seen |= in_row;
        if alphabets.has_start_or_end(in_row) {
            earliest = index + 1;
        }
        false
    })?;
    if !starts_with_a_whole_map(&list[latest..], alphabets) {
        // The end in `["s.",⏎⏎"E#", " S"]` did not clash, but belongs to the second start.
        let index = last_gap.filter(|&gap| starts_with_a_whole_map(&list[gap..], alphabets))?;
        return Some(Cut { index, is_guess: false });
    }
    let seam_at = |index: usize| (seam(text, list[index - 1], list[index], alphabets), index);
    let (seam, index) = (earliest..=latest).map(seam_at).max()?;
    let has_sign = seam != Seam::default();
    // With no end to repeat as well, `["s.t", "..s"]` is likelier one map with a slip.
    let is_likelier_a_slip = !has_sign && !seen.intersects(alphabets.ends);
    (!is_likelier_a_slip).then_some(Cut { index, is_guess: !has_sign && latest > earliest })
}

/// Where an empty line parts the mazes of one list, once an outer wall has shut the first.
pub(super) fn first_gap(text: &str, list: &[Literal], alphabets: &Alphabets) -> Option<usize> {
    let mut has_a_mark = false;
    let is_gap = |pair: &[Literal]| {
        let above = pair[0].inside;
        has_a_mark |= CharSet::of(above.text).intersects(alphabets.usual.marks());
        has_a_mark
            && text[pair[0].end()..pair[1].start()].contains("\n\n")
            && is_wall(above, alphabets)
    };
    list.windows(2).position(is_gap).map(|above| above + 1)
}

/// The second start in `["S E", "#S#"]` has no end, so it is a mistake and no new map.
fn starts_with_a_whole_map(list: &[Literal], alphabets: &Alphabets) -> bool {
    let (mut seen, mut starts) = (CharSet::EMPTY, 0);
    let rows = list.iter().map(|literal| literal.row_characters(alphabets));
    let mut up_to_next_start = rows.take_while(|in_row| {
        starts += usize::from(in_row.intersects(alphabets.starts));
        starts < 2
    });
    up_to_next_start.any(|in_row| {
        seen |= in_row;
        alphabets.is_whole_map(seen)
    })
}

fn seam(text: &str, above: Literal, below: Literal, alphabets: &Alphabets) -> Seam {
    let empty_lines = text[above.end()..below.start()].matches('\n').count().saturating_sub(1);
    Seam::between(above.inside, below.inside, empty_lines, alphabets)
}
