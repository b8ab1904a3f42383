//! Tells a map from a sketch, a legend or decoration.

use super::row::reads_as_words;
use crate::read::alphabet::Alphabets;
use crate::read::char_set::CharSet;
use crate::read::text::Slice;

/// How sure it is that a block is meant as a map in one of the alphabets.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
pub(crate) enum Confidence {
    /// A sketch, a legend or a few words: a map only where there is nothing better.
    Doubtful,
    /// A map, though so little of one that it may be an excerpt.
    Slight,
    Sure,
}

impl Confidence {
    /// What some rows amount to, which hold the characters `seen`. `None` is decoration.
    pub(super) fn of<'a>(
        rows: impl Iterator<Item = Slice<'a>>,
        seen: CharSet,
        alphabets: &Alphabets,
    ) -> Option<Self> {
        let rows: Vec<_> = rows.take(3).collect();
        let has_goal = seen.intersects(alphabets.goals);
        let is_complete = alphabets.is_complete(seen);

        // A door that is drawn to explain it: `|⏎O⏎|⏎⏎is a door in⏎⏎S E`.
        let is_sketch = !seen.intersects(alphabets.starts) && !has_goal;
        // A frame or a banner: `####⏎#  #⏎####`.
        let is_decoration = is_sketch && !seen.intersects(alphabets.landmarks);
        // The first list in `["See", "so"]⏎["S#", " E"]`.
        let is_prose = rows.iter().all(|row| reads_as_words(row.text));
        // The first line in `E⏎is the end of⏎S#⏎ E`, and the same with an S.
        let is_legend =
            matches!(rows[..], [row] if !is_complete || (!has_goal && row.trim().width() == 1));
        // The rows in `Why ["S#", " O"] in⏎S#⏎ E` must not hide the map.
        let may_be_an_excerpt = rows.len() == 1 || (rows.len() == 2 && !is_complete);

        if is_decoration {
            None
        } else if is_sketch || is_prose || is_legend {
            Some(Self::Doubtful)
        } else if may_be_an_excerpt {
            Some(Self::Slight)
        } else {
            Some(Self::Sure)
        }
    }
}
