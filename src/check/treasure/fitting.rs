//! Tests whether a search with some habits does just what a program did.

use rustc_hash::FxHashSet;

use super::Case;
use super::claim::Claim;
use super::habits::{Count, Habits, InputHabits, List, OutputHabits, Wording};
use super::searcher::{Act, Halt, Searcher};
use super::view::View;
use crate::check::visits::Log;
use crate::check::{Effort, Stop, TooLong};
use crate::grid::Point;

/// Only a search that forgets its marks makes more visits than four a square.
const MOST_EXTRA_VISITS: usize = 200_000;
/// A search that makes this many extra visits is taken to run for ever.
const ENDLESS_EXTRA_VISITS: usize = 10_000;

impl Case {
    pub(super) fn is_what_comes_of(
        &self,
        habits: Habits,
        effort: &mut Effort,
    ) -> Result<bool, TooLong> {
        let area = self.maze.tiles.shape().area();
        effort
            .spend(if habits.reading == InputHabits::AsWritten { area / 16 } else { area } + 16)?;
        let Some(view) = View::of(&self.maze, habits.reading) else {
            return Ok(self.has_no_start());
        };
        let writing = habits.writing;
        let claim = self.claim.as_ref().filter(|_| writing.wording != Wording::Nothing);
        let start = writing.in_output(view.start);
        if self.claim.as_ref().is_some_and(|claim| !is_worded(claim, writing.wording, start)) {
            return Ok(false);
        }

        let mut logged = self.log.as_ref().map(|log| log.visits(writing.in_log(view.start)));
        let is_cut = self.log.as_ref().is_some_and(|log| log.is_cut);
        let lists_finds = matches!(writing.list, List::Found | List::FoundThenTheRest);
        let listed = claim.filter(|_| lists_finds).map(|claim| claim.treasures(start));
        let mut visits = 0;
        let mut found = Vec::new();
        let mut has_strayed = false;
        let most_visits = 4 * area + self.log.as_ref().map_or(0, Log::len) + MOST_EXTRA_VISITS;
        let is_open_ended = self.claim.is_none() && self.stop.is_none();
        let mut has_outlasted = false;
        // Without marks, a recursion that never ends comes to its limit first.
        let is_endless = self.stop.is_some_and(|stop| {
            stop.is_endless() || (stop == Stop::Recursion && habits.course.never_marks)
        });
        let outcome = Searcher::new(&view, habits).run(|act| {
            match act {
                Act::Visit(at) => {
                    visits += 1;
                    match logged.as_mut().map(Iterator::next) {
                        Some(None) if is_cut => has_outlasted = is_open_ended,
                        Some(visit) => has_strayed = visit != Some(writing.in_log(at)),
                        None => {}
                    }
                    has_outlasted |= is_endless && visits > 4 * area + ENDLESS_EXTRA_VISITS;
                }
                Act::Report(at) => {
                    has_strayed = listed.is_some_and(|listed| {
                        listed.get(found.len()) != Some(&writing.in_output(at))
                    });
                    found.push(at);
                }
            }
            !has_strayed && !has_outlasted && visits < most_visits
        });
        effort.spend(4 * visits)?;

        let has_visits_left = logged.is_some_and(|mut rest| rest.next().is_some());
        Ok(match outcome {
            Err(Halt::Stopped) if !has_strayed && !has_outlasted => return Err(TooLong),
            Err(Halt::Stopped) => has_outlasted && !has_strayed,
            _ if has_visits_left => false,
            // Visits alone do not tell how the program ended.
            Err(Halt::ReadOutside(_)) => self.stop == Some(Stop::Index) || is_open_ended,
            Ok(()) => {
                self.stop.is_none() && claim.is_none_or(|claim| says(claim, &view, writing, found))
            }
        })
    }

    /// True if the program behaved as one does that has not found the start in its map.
    fn has_no_start(&self) -> bool {
        let start = self.right.start.into();
        let is_lost = |claim: &Claim| {
            claim.places.len() < 2
                && claim.places != [start]
                && claim.count.is_none_or(|count| count == 0)
        };
        let has_crashed = matches!(self.stop, Some(Stop::Index | Stop::Crash));
        self.log.as_ref().is_none_or(|log| log.len() == 1)
            && (has_crashed || self.claim.as_ref().is_some_and(is_lost))
    }
}

fn is_worded(claim: &Claim, wording: Wording, start: Point) -> bool {
    match wording {
        Wording::Exact => claim.is_exact && claim.places.first() == Some(&start),
        Wording::Any => !claim.is_empty(),
        Wording::Nothing => claim.is_blank,
    }
}

/// True if a program that has found these treasures would write this claim.
fn says(claim: &Claim, view: &View, writing: OutputHabits, mut listed: Vec<Point>) -> bool {
    if writing.list == List::FoundThenTheRest {
        let found: FxHashSet<_> = listed.iter().copied().collect();
        listed.extend(view.treasures().filter(|at| !found.contains(at)));
    } else if writing.list != List::Found {
        listed = view.treasures().collect();
    }
    if writing.list == List::AllByColumns {
        listed.sort_by_key(|at| at.column);
    }
    let count = match writing.count {
        Count::Listed => listed.len(),
        Count::Zero => 0,
        Count::All => view.treasures().count(),
    };
    let written = listed.into_iter().map(|at| writing.in_output(at));
    claim.count.is_none_or(|claimed| claimed.try_into() == Ok(count))
        && written.eq(claim.treasures(writing.in_output(view.start)).iter().copied())
}
