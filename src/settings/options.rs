//! How a text is read and searched.

use std::fmt;
use std::sync::Arc;
use std::time::Duration;

use super::{Endpoint, Settings};
use crate::budget::{Budget, Progress};
use crate::grid::Order;
use crate::puzzle::Puzzle;
use crate::search::Strategy;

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
    pub(crate) settings: Settings,
    pub(crate) is_strict: bool,
    pub(crate) time_limit: Duration,
    on_progress: Arc<dyn Fn(Progress) + Send + Sync>,
}

impl Default for Options {
    fn default() -> Self {
        Self {
            settings: Settings::default(),
            is_strict: false,
            time_limit: Self::TIME_LIMIT,
            on_progress: Arc::new(|_| {}),
        }
    }
}

impl From<Settings> for Options {
    fn from(settings: Settings) -> Self {
        Self { settings, ..Self::default() }
    }
}

impl Options {
    /// How long one door search may take, unless another limit is set.
    pub const TIME_LIMIT: Duration = Duration::from_secs(10);

    /// Reads every map as this puzzle. Otherwise its characters decide.
    pub fn puzzle(mut self, puzzle: impl Into<Option<Puzzle>>) -> Self {
        self.settings.puzzle = puzzle.into();
        self
    }

    /// Says which symbols are a maze's walls. Every other one is then floor.
    ///
    /// Like [`start`](Self::start) and [`end`](Self::end), it has every map read as a maze, unless
    /// another [`puzzle`](Self::puzzle) is chosen.
    ///
    /// ```
    /// let options = mazetrace::Options::default().wall("w").start('q').end('z');
    /// let report = mazetrace::solve("qwz\nooo", &options)?.next().unwrap();
    /// assert_eq!(report.outcome.to_string(), "4");
    /// # Ok::<(), mazetrace::Error>(())
    /// ```
    pub fn wall(mut self, symbols: &str) -> Self {
        self.settings.wall = Some(symbols.to_owned());
        self
    }

    /// Gives a maze's start, as a `char` or a [`Position`](crate::Position).
    pub fn start(mut self, endpoint: impl Into<Endpoint>) -> Self {
        self.settings.start = Some(endpoint.into());
        self
    }

    /// Gives a maze's end, likewise. If its symbol stands more than once, the nearest counts.
    pub fn end(mut self, endpoint: impl Into<Endpoint>) -> Self {
        self.settings.end = Some(endpoint.into());
        self
    }

    /// Takes one map exactly as written, and only if the contest or the exercise would.
    pub fn strict(self, is_strict: bool) -> Self {
        Self { is_strict, ..self }
    }

    /// Sets how long each door search may take before it gives up.
    pub fn time_limit(self, time_limit: Duration) -> Self {
        Self { time_limit, ..self }
    }

    /// Sets the order in which the search of a maze or a treasure map tries a square's neighbours.
    pub fn order(mut self, order: Order) -> Self {
        self.settings.order = Some(order);
        self
    }

    /// Chooses the search. Otherwise a maze's is breadth-first, and a treasure map's depth-first.
    ///
    /// A treasure map takes only those two, and a door map has a search of its own.
    pub fn search(mut self, strategy: impl Into<Option<Strategy>>) -> Self {
        self.settings.search = strategy.into();
        self
    }

    /// Sets a function that a long door search calls about ten times a second.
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
            .field("settings", &self.settings)
            .field("is_strict", &self.is_strict)
            .field("time_limit", &self.time_limit)
            .finish_non_exhaustive()
    }
}
