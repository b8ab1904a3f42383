//! The lines `visit ROW COLUMN`, by which a user's program tells where it goes.

use std::borrow::Cow;

use crate::check::numbers::{coordinate, leading_number};
use crate::grid::Point;

const WORD: &str = "visit";
const SEPARATORS: [char; 9] = [' ', '\t', ',', ':', '(', ')', '[', ']', '\''];

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Log {
    /// The visits as they were printed. There is at least one.
    visits: Vec<Point>,
    /// True if the program may have gone on after the last.
    pub is_cut: bool,
}

impl Log {
    pub const MOST_VISITS: usize = 1_000_000;

    /// It is `None` if there are no visits.
    pub fn of(visits: Vec<Point>, is_cut: bool) -> Option<Self> {
        (!visits.is_empty()).then_some(Self { visits, is_cut })
    }

    /// The visits in a text, and its other lines.
    pub fn split_from(text: &str) -> (Option<Self>, Cow<'_, str>) {
        let mut log = Self { visits: Vec::new(), is_cut: false };
        let mut rest = String::new();
        if !text.as_bytes().windows(WORD.len()).any(|at| at.eq_ignore_ascii_case(WORD.as_bytes())) {
            return (None, text.into());
        }
        for line in text.split_inclusive(if text.contains('\n') { '\n' } else { '\r' }) {
            // A prompt may stand before it, as in `File name: visit 4 1`.
            let lower_case = line.to_ascii_lowercase();
            let mut visits = lower_case.split(WORD).skip(1).filter_map(leading_point).peekable();
            if visits.peek().is_none() {
                rest += line;
            }
            log.visits.extend(visits.by_ref().take(Self::MOST_VISITS - log.visits.len()));
            log.is_cut |= visits.next().is_some();
        }
        ((!log.visits.is_empty()).then_some(log), rest.into())
    }

    /// The log of a program that may have made more visits. Its last line may be only a part of one.
    pub fn cut_short(mut self) -> Self {
        self.visits.truncate(self.len().saturating_sub(1).max(1));
        Self { is_cut: true, ..self }
    }

    pub(super) fn with_only(&self, visits: Vec<Point>) -> Self {
        Self { visits, is_cut: self.is_cut }
    }

    pub fn len(&self) -> usize {
        self.visits.len()
    }

    /// The visits, counted from 1. A log whose first visit is one row and column short of the start
    /// is taken to count from 0.
    pub fn visits(&self, start: Point) -> impl Iterator<Item = Point> {
        let shift = i32::from(self.visits[0].shifted(1, 1) == start);
        self.visits.iter().map(move |visit| visit.shifted(shift, shift))
    }
}

fn leading_point(text: &str) -> Option<Point> {
    let (row, rest) = leading_number(text.trim_start_matches(SEPARATORS))?;
    let (column, _) = leading_number(rest.trim_start_matches(SEPARATORS))?;
    Some(Point { row: coordinate(row), column: coordinate(column) })
}
