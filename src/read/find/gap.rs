//! Tells what the blank lines between two runs of rows are: double spacing, rows of floor, or the
//! end of a map.

use super::row_run::RowRun;
use super::seam::{Seam, is_wall};
use crate::read::alphabet::{Alphabet, Alphabets};
use crate::read::text::Slice;

/// The blank lines between two runs.
fn between<'a>(text: &'a str, above: RowRun, below: RowRun) -> Slice<'a> {
    let start = above.last.end() + 1;
    Slice::whole(text).part(start..start.max(below.first.start - 1))
}

pub(super) fn seam(text: &str, above: RowRun, below: RowRun, alphabets: &Alphabets) -> Seam {
    let empty_lines = between(text, above, below).lines().filter(|line| line.text.is_empty());
    Seam::between(above.last, below.first, empty_lines.count(), alphabets)
}

/// Where the upper of two maps ends. It keeps the rows of floor that are as wide as it, down to the
/// widest gap: the spaces in `S#E⏎   ⏎⏎S E` are its way round the wall.
pub(super) fn end_of_upper_map(text: &str, above: RowRun, below: RowRun) -> usize {
    let (mut end, mut gap, mut widest) = (above.last.end(), 0, 0);
    let mut last_floor = end;
    for line in between(text, above, below).lines() {
        gap = if line.width() == above.width { 0 } else { gap + 1 };
        if gap == 0 {
            last_floor = line.end();
        } else if gap > widest {
            (widest, end) = (gap, last_floor);
        }
    }
    if widest == 0 { last_floor } else { end }
}

/// Whether `below` is just the next row of a double-spaced map. Then its start or end is a mistake
/// and no new map, as in `s..⏎⏎..t⏎⏎..s`. `likeliest` is the best seam that there is to cut at.
pub(super) fn is_double_spacing(
    text: &str,
    above: RowRun,
    below: RowRun,
    seam: Seam,
    likeliest: Seam,
) -> bool {
    let is_one_more_row = above.rows > 1 && below.rows == 1;
    let is_plain_gap = seam.empty_lines > 0 && !seam.width_changes && !seam.walls_meet;
    let is_like_the_first_gap = || {
        let mut lines = text[above.first.end() + 1..].split('\n');
        lines.by_ref().take(seam.empty_lines).all(str::is_empty) && lines.next() != Some("")
    };
    is_one_more_row && is_plain_gap && seam == likeliest && is_like_the_first_gap()
}

/// Whether `other` is plainly no part of `map`, like the dots in `s.⏎.t⏎⏎...`.
pub(super) fn stands_apart(map: RowRun, other: RowRun, alphabets: &Alphabets) -> bool {
    // A map with many empty lines may go on after one more: `s.⏎⏎..⏎⏎..⏎⏎.t⏎⏎.` has a short row.
    let is_compact = map.rows > 1 && map.last.start - map.first.start < (map.width + 1) * map.rows;
    is_compact
        && !keeps_the_spacing(map, other)
        && map.width != other.width
        && !alphabets.has_start_or_end(other.seen)
        && alphabets.is_whole_map(map.seen)
        && !may_be_a_stripped_part(map, other, alphabets)
}

/// Whether `other` is no further from `map` than its rows are from each other: `s..⏎⏎..t⏎⏎..`.
fn keeps_the_spacing(map: RowRun, other: RowRun) -> bool {
    let (above, below) =
        if map.first.start < other.first.start { (map, other) } else { (other, map) };
    let pitch = (map.last.start - map.first.start) / (map.rows - 1);
    map.width + (below.first.start - above.last.end()) <= pitch
}

/// Without its trailing spaces, a part of a map may have any width: `S #⏎# E⏎⏎#`.
fn may_be_a_stripped_part(map: RowRun, other: RowRun, alphabets: &Alphabets) -> bool {
    let facing = if map.first.start < other.first.start { map.last } else { map.first };
    // Nothing was stripped from `S# ⏎# E⏎⏎#`.
    let may_be_stripped = !map.has_trailing_spaces
        && alphabets.shown_by(map.seen).any(Alphabet::has_spaces_for_squares);
    // The last line of `S #⏎# E⏎⏎#@##`.
    let is_stray_line = other.rows == 1 && alphabets.has_foreign(other.seen);
    // A wall closes the map in `S E⏎###⏎⏎#`.
    let is_walled_off = is_wall(facing, alphabets);
    may_be_stripped && !is_stray_line && !is_walled_off
}
