//! The maps that the page runs a program on, with all that it needs to call that program.

use serde::Serialize;

use super::{SUITE_SEED, SUITE_SIZE, Sample, Task, report, suite};
use crate::grid::Square;
use crate::puzzle::Puzzle;
use crate::puzzles::Maze;
use crate::puzzles::maze::Goal;

/// A hundred maps for one task.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Exam {
    puzzle: Puzzle,
    /// The first lines of a report on these maps.
    heading: String,
    maps: Vec<ExamMap>,
    /// What the maps have in common, if that may hide a mistake.
    caveat: Option<String>,
}

#[derive(Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
struct ExamMap {
    /// What a script reads.
    text: String,
    /// What it reads if it takes the number of columns first, where the sample leaves that open.
    text_with_columns_first: Option<String>,
    /// What a function is given: the rows, with one character a square, and for a maze the rest.
    rows: Vec<String>,
    /// The row and the column, counted from 0.
    start: Option<[u32; 2]>,
    end: Option<[u32; 2]>,
    breaks: Option<u32>,
}

impl Exam {
    /// The suite of the door problem or the treasure exercise.
    pub(crate) fn of(puzzle: Puzzle) -> Self {
        let map = |text: String| {
            let rows = text.lines().skip(usize::from(puzzle.sketch_rules().has_header));
            ExamMap { rows: rows.map(str::to_owned).collect(), text, ..ExamMap::default() }
        };
        let maps = suite(puzzle, SUITE_SEED, SUITE_SIZE).into_iter().flatten().map(map).collect();
        Self { puzzle, heading: report::heading(&Task::from(puzzle)), maps, caveat: None }
    }

    /// It is `None` if fewer than a hundred mazes can be made.
    pub(crate) fn like(sample: Sample) -> Option<Self> {
        let sample = sample.in_any_shape();
        let map = |text: String| {
            let Maze::Ordinary(maze) = sample.task().read(&text).ok()? else { return None };
            let shape = maze.shape();
            let from_0 = |Square(at)| [at / shape.columns, at % shape.columns];
            let end = shape.squares().find(|&it| maze.goal == Goal::End && maze.is_end(it));
            let symbols = sample.symbols_of(&text)?;
            Some(ExamMap {
                rows: symbols
                    .values()
                    .chunks(shape.columns as usize)
                    .map(String::from_iter)
                    .collect(),
                text_with_columns_first: sample.with_columns_first(&symbols, &maze),
                start: Some(from_0(maze.start)),
                end: end.map(from_0),
                breaks: maze.rules.breaks,
                text,
            })
        };
        let maps: Vec<_> = sample.maps(SUITE_SEED, SUITE_SIZE).filter_map(map).collect();
        (maps.len() == SUITE_SIZE).then(|| Self {
            puzzle: Puzzle::Maze,
            heading: report::heading(sample.task()),
            maps,
            caveat: sample.caveat(),
        })
    }
}
