//! A program's search, or one with a known mistake, packed for the page.

use super::Case;
use super::habits::{AtTreasure, Habits};
use super::searcher::{Act, Halt, Searcher};
use super::view::View;
use crate::check::visits::{FirstDifference, Log};
use crate::grid::Point;
use crate::search::trace::SearchTrace;

/// A search that goes back and forth is played for this many visits.
const ENOUGH_TO_SEE: usize = 200;

impl Case {
    /// Plays a search with these habits. Without habits, it plays the program's own visits, if
    /// there are any.
    pub fn replay(&self, habits: Option<Habits>) -> Option<(SearchTrace, Option<FirstDifference>)> {
        let (visits, is_cut) = match habits {
            Some(habits) => self.visits_with(habits),
            None => self
                .log
                .as_ref()
                .map(|log| (log.visits(self.right.start.into()).collect(), log.is_cut))?,
        };
        let reports = habits.is_none_or(|habits| habits.at_treasure != AtTreasure::Overlooks);
        let right = self.right_search();
        Some((right.retrace(&visits, reports), right.first_difference(&visits, is_cut)))
    }

    /// The visits of a search with these habits, and whether it was stopped before its end. If it
    /// reads outside the map, that square is the last.
    fn visits_with(&self, habits: Habits) -> (Vec<Point>, bool) {
        let mut visits = Vec::new();
        let Some(view) = View::of(&self.maze, habits.reading) else { return (visits, false) };
        let most = if habits.course.never_marks { ENOUGH_TO_SEE } else { Log::MOST_VISITS };
        let outcome = Searcher::new(&view, habits).run(|act| {
            if let Act::Visit(at) = act {
                visits.push(at);
            }
            visits.len() < most
        });
        if let Err(Halt::ReadOutside(at)) = outcome {
            visits.push(at);
        }
        (visits, outcome == Err(Halt::Stopped))
    }
}
