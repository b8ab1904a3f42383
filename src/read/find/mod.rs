//! Finds the maps in a text, among whatever else it holds.

mod bare;
mod classify_line;
mod list_joins;
mod literal;
mod quoted;
mod row_run;

use std::ops::Range;

pub(super) use classify_line::is_mostly_map;
pub(super) use list_joins::are_joined;
pub(super) use literal::{Literal, literals};
pub(super) use quoted::{row_left_out, rows as quoted_rows};

use super::alphabet::Alphabets;
use super::char_set::CharSet;
use super::text::{Boundary, Slice, Text};

/// How a map is written.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Form {
    /// One row a line, with the blank lines around it and any lines of numbers above it.
    Bare,
    /// One string a row.
    Quoted,
    /// The same, in a list of several maps that does not show where this one begins or ends.
    RunOn,
    /// One row a line, and nothing is repaired or guessed.
    Strict,
}

/// Where one map is. A text may hold millions, so this is small and the rows are cut out later.
#[derive(Clone, Copy, Debug)]
pub(super) struct Block {
    start: u32,
    end: u32,
    pub form: Form,
    confidence: Confidence,
    /// Whether all of it stands in a comment. Otherwise rows in comments are left out.
    is_commented: bool,
}

/// How sure it is that a block is meant as a map.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord)]
enum Confidence {
    /// A sketch, a legend or a few words: a map only where there is nothing better.
    Doubtful,
    /// A map, though so little of one that it may be an excerpt.
    Slight,
    Sure,
}

impl Block {
    fn new(range: Range<usize>, form: Form, confidence: Confidence) -> Self {
        Self {
            start: range.start as u32,
            end: range.end as u32,
            form,
            confidence,
            is_commented: false,
        }
    }

    pub fn all_of(text: &str, form: Form) -> Self {
        Self::new(0..text.len(), form, Confidence::Sure)
    }

    pub fn range(self) -> Range<usize> {
        self.start as usize..self.end as usize
    }
}

/// The maps of a text, in order. Beside quoted maps, bare rows are illustrations.
pub(super) fn blocks(text: &Text, alphabets: &Alphabets) -> Vec<Block> {
    let best = |blocks: &[Block]| blocks.iter().map(|block| block.confidence).max();
    let mut blocks = quoted::blocks(text.content(), alphabets);
    if best(&blocks) < Some(Confidence::Sure) || text.has_boundary(Boundary::String) {
        let bare = bare::blocks(text, alphabets);
        blocks = if best(&bare) > best(&blocks) { bare } else { with_strings(text, blocks, bare) };
    }
    if best(&blocks) > Some(Confidence::Doubtful) {
        blocks.retain(|block| block.confidence > Confidence::Doubtful);
    }
    blocks
}

/// The quoted maps, and among them the bare ones that were written as one string.
fn with_strings(text: &Text, quoted: Vec<Block>, bare: Vec<Block>) -> Vec<Block> {
    let is_string = |block: &Block| {
        let line_above = block.range().start.checked_sub(1);
        line_above.and_then(|offset| text.boundary_at(offset)) == Some(Boundary::String)
    };
    let (mut strings, mut blocks) = (bare.into_iter().filter(is_string).peekable(), Vec::new());
    for block in quoted {
        while let Some(string) = strings.next_if(|string| string.start < block.end) {
            blocks.extend((string.end < block.start).then_some(string));
        }
        blocks.push(block);
    }
    blocks.extend(strings);
    blocks
}

/// What some rows amount to. `None` is decoration.
fn confidence<'a>(
    rows: impl Iterator<Item = Slice<'a>>,
    seen: CharSet,
    alphabets: &Alphabets,
) -> Option<Confidence> {
    let rows: Vec<_> = rows.take(3).collect();
    let is_prose = rows.iter().all(|row| classify_line::reads_as_words(row.text));
    let is_sketch = !seen.intersects(alphabets.starts | alphabets.goals);
    let has_goal = seen.intersects(alphabets.goals);
    seen.intersects(alphabets.starts | alphabets.goals | alphabets.landmarks).then_some(match rows
        .len()
    {
        _ if is_prose || is_sketch => Confidence::Doubtful,
        1 if !alphabets.is_complete(seen) || (!has_goal && rows[0].trim().width() == 1) => {
            Confidence::Doubtful
        }
        1 => Confidence::Slight,
        2 if !alphabets.is_complete(seen) => Confidence::Slight,
        _ => Confidence::Sure,
    })
}

/// The signs that one map ends between two rows. More is likelier.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq, PartialOrd, Ord)]
struct Seam {
    empty_lines: usize,
    width_changes: bool,
    walls_meet: bool,
}

impl Seam {
    fn between(above: Slice, below: Slice, empty_lines: usize, alphabets: &Alphabets) -> Self {
        let width_changes = above.width() != below.width();
        Self {
            empty_lines,
            width_changes,
            walls_meet: is_wall(above, alphabets) && is_wall(below, alphabets),
        }
    }
}

fn is_wall(row: Slice, alphabets: &Alphabets) -> bool {
    CharSet::of(row.trim().text).is_subset(alphabets.walls) && !row.is_blank()
}
