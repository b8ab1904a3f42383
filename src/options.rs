//! How a text is read and searched.

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use crate::budget::{Budget, Progress};
use crate::order::Order;
use crate::puzzle::Puzzle;
use crate::visits::{Search, Strategy};

/// The options of [`solve`](crate::solve) and [`trace`](crate::trace).
///
/// ```
/// use mazetrace::{Options, Puzzle};
///
/// let options = Options::default().puzzle(Puzzle::Doors).strict(true);
/// assert!(mazetrace::solve("SE", &options)?.all(|report| report.outcome.is_error()));
/// # Ok::<(), mazetrace::Error>(())
/// ```
#[derive(Clone)]
#[must_use]
pub struct Options {
    pub(crate) puzzle: Option<Puzzle>,
    pub(crate) is_strict: bool,
    pub(crate) time_limit: Duration,
    pub(crate) search: Search,
    on_progress: Arc<dyn Fn(Progress) + Send + Sync>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            puzzle: None,
            is_strict: false,
            time_limit: Self::TIME_LIMIT,
            search: Search::default(),
            on_progress: Arc::new(|_| {}),
        }
    }
}

impl Options {
    /// How long one door search may take, unless another limit is set.
    pub const TIME_LIMIT: Duration = Duration::from_secs(10);

    /// Reads every map as this puzzle. Otherwise its characters decide.
    pub fn puzzle(self, puzzle: impl Into<Option<Puzzle>>) -> Self {
        Self { puzzle: puzzle.into(), ..self }
    }

    /// Takes one map exactly as written, and only if the contest or the exercise would.
    pub fn strict(self, is_strict: bool) -> Self {
        Self { is_strict, ..self }
    }

    /// Sets how long each door search may take before it gives up.
    pub fn time_limit(self, time_limit: Duration) -> Self {
        Self { time_limit, ..self }
    }

    /// Has the treasure search try its neighbours in another order than the exercise's.
    pub fn order(self, order: Order) -> Self {
        Self { search: Search { order, ..self.search }, ..self }
    }

    /// Has the treasure search go breadth-first, which the exercise's does not.
    pub fn breadth_first(self, is_breadth_first: bool) -> Self {
        let strategy = if is_breadth_first { Strategy::BreadthFirst } else { Strategy::DepthFirst };
        Self { search: Search { strategy, ..self.search }, ..self }
    }

    /// Has a long door search call `report` about ten times a second.
    pub fn on_progress(self, report: impl Fn(Progress) + Send + Sync + 'static) -> Self {
        Self { on_progress: Arc::new(report), ..self }
    }

    pub(crate) fn budget(&self) -> Budget<'_> {
        Budget::start(self.time_limit, &*self.on_progress)
    }
}

impl fmt::Debug for Options {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.debug_struct("Options")
            .field("puzzle", &self.puzzle)
            .field("is_strict", &self.is_strict)
            .field("time_limit", &self.time_limit)
            .field("search", &self.search)
            .finish_non_exhaustive()
    }
}
