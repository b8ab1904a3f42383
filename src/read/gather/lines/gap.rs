//! Tells what the blank lines between two runs of rows are: double spacing, rows of floor, or the
//! end of a map.

use super::run::RowRun;
use crate::read::alphabet::{Alphabet, Alphabets};
use crate::read::char_set::CharSet;
use crate::read::gather::row::Row;
use crate::read::gather::seam::{Seam, is_wall};
use crate::read::text::Slice;

/// No editor puts more empty lines after every line.
const MOST_SPACING: usize = 8;

pub(super) struct Gap<'a> {
    pub text: &'a str,
    pub alphabets: &'a Alphabets,
    pub above: RowRun<'a>,
    pub below: RowRun<'a>,
    /// A lettered map needs a start, so rows without one belong to a neighbour. A maze needs no marks.
    pub is_in_lettered_rows: bool,
}

impl Gap<'_> {
    pub fn seam(&self) -> Seam {
        let lines = between(self.text, self.above, self.below).lines();
        let empty_lines = lines.filter(|line| line.text.is_empty()).count();
        Seam::between(self.above.last.slice, self.below.first.slice, empty_lines, self.alphabets)
    }

    pub fn has_a_mark_below(&self) -> bool {
        if self.is_in_lettered_rows {
            self.alphabets.has_start_or_end(self.below.lettered)
        } else {
            self.below.seen.intersects(self.alphabets.usual.marks())
        }
    }

    /// True if a second start or end begins another map, as in `S#⏎#E⏎⏎##⏎SE`.
    pub fn has_a_mark_on_both_sides(&self) -> bool {
        let Self { above, below, alphabets, .. } = *self;
        if self.is_in_lettered_rows {
            return alphabets.clash(above.lettered, below.lettered);
        }
        let both_have = |marks| above.seen.intersects(marks) && below.seen.intersects(marks);
        both_have(alphabets.usual.starts) || both_have(alphabets.usual.ends)
    }

    /// True if the run below is just the next row of a double-spaced map. Then its start or end is a
    /// mistake and no new map, as in `s..⏎⏎..t⏎⏎..s`. `likeliest` is the best seam that there is to cut at.
    pub fn is_double_spacing(&self, likeliest: Seam) -> bool {
        let seam = self.seam();
        let is_plain_gap = seam.empty_lines > 0 && !seam.width_changes && !seam.walls_meet;
        self.above.rows > 1 && is_plain_gap && seam == likeliest && self.keeps_single_rows_apart()
    }

    /// True if a single row stands below, as far away as the first two rows above are from each other.
    fn keeps_single_rows_apart(&self) -> bool {
        let empty_lines_under = |run: RowRun| {
            self.text[run.first.slice.end()..]
                .bytes()
                .skip(1)
                .take(MOST_SPACING)
                .take_while(|&byte| byte == b'\n')
                .count()
        };
        (self.below.rows == 1 || empty_lines_under(self.below) > 0)
            && empty_lines_under(self.above) == self.seam().empty_lines
    }

    /// True if the runs belong to different maps, whatever marks they have.
    pub fn separates_maps(&self) -> bool {
        let Self { above, below, alphabets, .. } = *self;
        if !self.is_in_lettered_rows {
            return !self.is_inside_a_maze();
        }
        above.lettered.is_empty()
            || below.lettered.is_empty()
            || stands_apart(above, below, alphabets)
            || stands_apart(below, above, alphabets)
    }

    /// Blank lines may stand in a maze as rows of floor, or by mistake.
    fn is_inside_a_maze(&self) -> bool {
        let Self { above, below, .. } = *self;
        let is_double_spaced = self.keeps_single_rows_apart()
            && above.first.full_width() > 1
            && (self.lines_up() || (self.may_be_stripped() && above.rows > 1));
        self.is_a_row(above.last)
            && self.is_a_row(below.first)
            && ((self.is_marked(above) && self.is_marked(below))
                || self.has_floor_as_wide_as(above.last)
                || is_double_spaced
                || self.is_a_mistake())
    }

    /// True if one run is not a whole maze, and the other may be the rest of it.
    fn is_a_mistake(&self) -> bool {
        let Self { above, below, .. } = *self;
        let terrain = self.alphabets.usual.terrain - CharSet::of(" ");
        // The stars are another wall: `A #⏎# B⏎⏎***`.
        let is_part_of =
            |part: RowRun, whole: RowRun| !(part.seen - whole.seen).intersects(terrain);
        let is_ascii = |run: RowRun| !run.seen.intersects(CharSet::UNKNOWN);
        let has_a_lone_row = self.lines_up()
            && above.rows.min(below.rows) == 1
            && above.width > 2
            && self.seam().empty_lines < 2;
        (self.is_marked(above) || self.is_marked(below) || has_a_lone_row)
            && (self.lines_up() || self.may_be_stripped())
            && is_ascii(above) == is_ascii(below)
            && (is_part_of(above, below) || is_part_of(below, above))
            && !self.is_shut(above, above.last)
            && !self.is_shut(below, below.first)
    }

    fn lines_up(&self) -> bool {
        self.above.last.is_as_wide_as(self.below.first)
    }

    /// Only a floor of spaces gets lost at the end of a row.
    fn may_be_stripped(&self) -> bool {
        !(self.above.seen | self.below.seen).has(b'.')
    }

    fn is_marked(&self, run: RowRun) -> bool {
        run.seen.intersects(self.alphabets.usual.marks())
    }

    /// True if a run is a whole maze, whose outer wall is its `edge`. Bars are the walls of a drawing.
    fn is_shut(&self, run: RowRun, edge: Row) -> bool {
        let walls = self.alphabets.usual.walls.count_in(edge.slice.text);
        self.is_marked(run) && ((walls + 1 >= edge.width && edge.width > 3) || run.seen.has(b'|'))
    }

    fn has_floor_as_wide_as(&self, row: Row) -> bool {
        let mut blanks = between(self.text, self.above, self.below).lines();
        row.full_width() > 1 && blanks.any(|line| line.text.len() == row.full_width())
    }

    /// True if a line beside the gap is a row, and no title or divider.
    fn is_a_row(&self, line: Row) -> bool {
        let is_a_divider = line.seen == CharSet::of("-")
            && self.above.last.full_width() != self.below.first.full_width();
        (line.is_squares() && !is_a_divider) || self.has_floor_as_wide_as(line)
    }
}

/// The blank lines between two runs.
fn between<'a>(text: &'a str, above: RowRun, below: RowRun) -> Slice<'a> {
    let start = above.end() + 1;
    Slice::whole(text).part(start..start.max(below.start() - 1))
}

/// Where the upper of two maps ends. It keeps the rows of floor that are as wide as it, down to the
/// widest gap: the spaces in `S#E⏎   ⏎⏎S E` are its way round the wall.
pub(super) fn end_of_upper_map(text: &str, above: RowRun, below: RowRun) -> usize {
    let (mut end, mut gap, mut widest) = (above.end(), 0, 0);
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

/// Whether `other` is plainly no part of `map`, like the dots in `s.⏎.t⏎⏎...`.
fn stands_apart(map: RowRun, other: RowRun, alphabets: &Alphabets) -> bool {
    // A map with many empty lines may go on after one more: `s.⏎⏎..⏎⏎..⏎⏎.t⏎⏎.` has a short row.
    let is_compact =
        map.rows > 1 && map.last.slice.start - map.start() < (map.width + 1) * map.rows;
    is_compact
        && !keeps_the_spacing(map, other)
        && map.width != other.width
        && !alphabets.has_start_or_end(other.lettered)
        && alphabets.is_whole_map(map.lettered)
        && !may_be_a_stripped_part(map, other, alphabets)
}

/// Whether `other` is no further from `map` than its rows are from each other: `s..⏎⏎..t⏎⏎..`.
fn keeps_the_spacing(map: RowRun, other: RowRun) -> bool {
    let (above, below) = if map.start() < other.start() { (map, other) } else { (other, map) };
    let pitch = (map.last.slice.start - map.start()) / (map.rows - 1);
    map.width + (below.start() - above.end()) <= pitch
}

/// Without its trailing spaces, a part of a map may have any width: `S #⏎# E⏎⏎#`.
fn may_be_a_stripped_part(map: RowRun, other: RowRun, alphabets: &Alphabets) -> bool {
    let facing = if map.start() < other.start() { map.last } else { map.first };
    // Nothing was stripped from `S# ⏎# E⏎⏎#`.
    let may_be_stripped = !map.has_trailing_spaces
        && alphabets.shown_by(map.lettered).any(Alphabet::has_spaces_for_squares);
    // The last line of `S #⏎# E⏎⏎#@##`.
    let is_stray_line = other.rows == 1 && alphabets.has_foreign(other.lettered);
    // A wall closes the map in `S E⏎###⏎⏎#`.
    let is_walled_off = is_wall(facing.slice, alphabets);
    may_be_stripped && !is_stray_line && !is_walled_off
}
