//! What the page asks of a [`Document`], beyond the library's API.

mod check;
mod codes;

use std::time::Duration;

use serde::Serialize;

pub use check::{Checked, check_report, is_printout};
pub use codes::codes;

use crate::budget::{Budget, GaveUp, Progress};
use crate::diagnostic::{Diagnostic, Error, Place};
use crate::document::Document;
use crate::game::{Game, Route};
use crate::grid::Square;
use crate::key::Endpoint;
use crate::options::Options;
use crate::order::Order;
use crate::puzzle::Puzzle;
use crate::puzzles::maze::{KeyEntry, Role};
use crate::puzzles::{Maze, Reading, Trace};
use crate::read::SIDE_LIMIT;
use crate::report::{Outcome, Report};
use crate::sketch::Sketch;
use crate::visits::{Search, Strategy};

/// A slow map must not hold up the list of all the others.
const TIME_TO_LIST_A_MAP: Duration = Duration::from_millis(250);

/// A map's result in short.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "camelCase")]
enum Answer {
    /// The number that the puzzle asks for.
    Solved(i32),
    GaveUp(GaveUp),
    Errors(Vec<Diagnostic>),
}

impl From<Outcome> for Answer {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Doors(solution) => Self::Solved(solution.turns),
            Outcome::Treasure(solution) => {
                Self::Solved((solution.treasures.len() as u32).cast_signed())
            }
            Outcome::Maze(solution) => Self::Solved(solution.moves),
            Outcome::GaveUp(gave_up) => Self::GaveUp(gave_up),
            Outcome::Error(error) => Self::Errors(error.into_diagnostics()),
        }
    }
}

/// What a list of maps shows of each.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Summary {
    puzzle: Puzzle,
    place: Place,
    /// Rows and columns.
    size: Option<(u32, u32)>,
    answer: Answer,
    stated: Option<i32>,
}

/// All that it takes to play a map.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Recording {
    summary: Summary,
    notices: Vec<Diagnostic>,
    /// While an end is awaited, it is the trace of the maze with both ends on the known one.
    trace: Option<Trace>,
    /// A maze's symbols, even if it has an error.
    key: Option<Vec<KeyEntry>>,
    /// The end that a maze lacks, if that is its only fault.
    #[cfg_attr(feature = "typescript", tsify(type = r#""start" | "end" | null"#))]
    awaited: Option<Role>,
}

fn size_of(maze: &Maze) -> (u32, u32) {
    (maze.shape().rows, maze.shape().columns)
}

/// Whether a text is a piece for a map's row, like `X.t`, and no map of its own, like `s.t`.
pub fn is_part_of_a_row(text: &str) -> bool {
    let is_a_map = |document: Document| {
        let has_rows = document.found.maps.draft(0).is_ok_and(|draft| draft.rows.len() > 1);
        has_rows || document.read(0).maze.is_ok()
    };
    text.len() <= SIDE_LIMIT
        && text.lines().count() == 1
        && !Document::new(text, Options::default()).is_ok_and(is_a_map)
}

impl Document<'_> {
    /// Solves a map without recording the search, and gives up soon.
    pub fn summary(&self, index: usize) -> Summary {
        let options = self.options.clone().time_limit(TIME_TO_LIST_A_MAP);
        let reading = self.read(index);
        let size = reading.maze.as_ref().ok().map(size_of);
        let Report { puzzle, outcome, stated, .. } = Report::of(reading, &options);
        Summary {
            puzzle,
            place: self.found.maps.place(index),
            size,
            answer: outcome.into(),
            stated,
        }
    }

    /// Has a door map with no door read as a maze, unless doors are chosen.
    pub fn prefer_mazes(&mut self) {
        self.keeps_doors = false;
    }

    /// Moves one maze's start or end. The other maps keep theirs, and their numbers.
    pub fn move_ends(&mut self, index: usize, ends: [Option<Endpoint>; 2]) {
        let mut options = self.options.clone();
        options.key.ends = [0, 1].map(|end| ends[end].or(options.key.ends[end]));
        self.moved = (options.chosen_puzzle() == Some(Puzzle::Maze)).then_some((index, options));
    }

    /// Has later searches of one puzzle go another way than the usual one.
    pub fn set_search(&mut self, puzzle: Puzzle, strategy: Strategy, order: Order) {
        self.options.searched_puzzle = Some(puzzle);
        self.options.search = Search { strategy: Some(strategy), order };
    }

    /// Has later searches give up soon, for a picture that needs no answer.
    pub fn limit_time(&mut self) {
        self.allow(TIME_TO_LIST_A_MAP);
    }

    /// Gives later searches another time limit.
    pub fn allow(&mut self, time: Duration) {
        self.options.time_limit = time;
    }

    /// The map that a line of the text belongs to, counted from 1.
    pub fn index_at(&self, line: u32) -> Option<usize> {
        self.found
            .maps
            .first_from(line)
            .filter(|(_, place)| place.line <= line)
            .map(|(index, _)| index)
    }

    /// Solves a map, and packs the search.
    pub fn record(&self, index: usize, on_progress: &dyn Fn(Progress)) -> Recording {
        let Reading { puzzle, maze, notices, stated, legend } = self.read(index);
        let (key, awaited) =
            legend.map_or((None, None), |legend| (Some(legend.key), legend.awaited));
        let (awaited, unfinished) = awaited.unzip();
        let (maze, error) = match maze {
            Ok(maze) => (Some(maze), None),
            Err(error) => (unfinished.map(Maze::Plain), Some(error)),
        };
        let size = maze.as_ref().map(size_of);
        let budget = Budget::start(self.options.time_limit, on_progress);
        let (found, trace) =
            maze.map(|maze| maze.record(self.options.search_of(puzzle), &budget)).unzip();
        let answer = match (error, found) {
            (None, Some(found)) => found.map_or_else(Answer::GaveUp, Answer::Solved),
            (error, _) => Answer::Errors(error.map(Error::into_diagnostics).unwrap_or_default()),
        };
        let summary = Summary { puzzle, place: self.found.maps.place(index), size, answer, stated };
        Recording { summary, notices, trace, key, awaited }
    }

    /// The way that the recorded search finds to a square.
    pub fn way_to(&self, index: usize, square: u32) -> Option<Route> {
        self.read(index).maze.ok()?.way_to(Square(square), &self.options.budget())
    }

    /// A map to walk in, unless it is broken or its puzzle is no game.
    pub fn game(&self, index: usize) -> Option<Box<dyn Game>> {
        self.read(index).maze.ok()?.into_game()
    }

    /// A map to draw on, unless it is broken or cannot be written as one symbol a square.
    pub fn sketch(&self, index: usize) -> Option<Sketch> {
        self.read(index).maze.ok()?.sketch()
    }
}
