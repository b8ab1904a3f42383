//! Where one map ends, when two stand so close that the rows between could be of either.

use crate::read::alphabet::Alphabets;
use crate::read::char_set::CharSet;
use crate::read::text::Slice;

/// The signs that one map ends between two rows, the strongest first. More is likelier.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
pub(super) struct Seam {
    /// `S#E⏎⏎# #⏎⏎⏎S E` is cut at the wider gap.
    pub empty_lines: usize,
    /// `["SE", "# #", "S E"]` is cut where the rows get longer.
    pub width_changes: bool,
    /// `["SE", "##", "##", "SE"]` is cut between the two outer walls.
    pub walls_meet: bool,
}

impl Seam {
    pub fn between(above: Slice, below: Slice, empty_lines: usize, alphabets: &Alphabets) -> Self {
        let width_changes = above.width() != below.width();
        let walls_meet = is_wall(above, alphabets) && is_wall(below, alphabets);
        Self { empty_lines, width_changes, walls_meet }
    }
}

pub(super) fn is_wall(row: Slice, alphabets: &Alphabets) -> bool {
    CharSet::of(row.trim().text).is_subset(alphabets.walls | alphabets.usual.walls)
        && !row.is_blank()
}
