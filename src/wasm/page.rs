//! What only the page uses. None of it is public.

use js_sys::Function;
use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::api::{Steps, options_from, text_from};
use super::convert::to_js;
use super::traces::{DoorTrace, Route, TreasureTrace};
use crate::budget::{Budget, GaveUp};
use crate::document::Document;
use crate::grid::Square;
use crate::puzzles::doors;
use crate::puzzles::treasure::{self, OutputLine};
use crate::puzzles::{Maze, Reading};
use crate::{Diagnostic, Options, Outcome, Place, Position, Puzzle, Report};

/// A map's result in short.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
enum Answer {
    Turns(i32),
    Treasures(usize),
    GaveUp(GaveUp),
    Errors(Vec<Diagnostic>),
}

impl From<Outcome> for Answer {
    fn from(outcome: Outcome) -> Self {
        match outcome {
            Outcome::Doors(solution) => Self::Turns(solution.turns),
            Outcome::Treasure(solution) => Self::Treasures(solution.treasures.len()),
            Outcome::GaveUp(gave_up) => Self::GaveUp(gave_up),
            Outcome::Error(error) => Self::Errors(error.diagnostics().to_vec()),
        }
    }
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct Summary {
    puzzle: Puzzle,
    place: Place,
    /// Rows and columns.
    size: Option<(u32, u32)>,
    answer: Answer,
    stated: Option<i32>,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
enum Trace {
    Doors(Box<DoorTrace>),
    Treasure(TreasureTrace),
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct Recording {
    summary: Summary,
    notices: Vec<Diagnostic>,
    trace: Option<Trace>,
}

/// The maps of one text.
#[wasm_bindgen]
pub struct Paste {
    maps: Document<'static>,
    options: Options,
}

#[wasm_bindgen]
impl Paste {
    #[wasm_bindgen(constructor)]
    pub fn new(
        #[wasm_bindgen(unchecked_param_type = "string")] text: &JsValue,
        #[wasm_bindgen(unchecked_param_type = "Options")] options: &JsValue,
    ) -> Result<Self, JsValue> {
        let options = options_from(options)?;
        Ok(Self { maps: Document::new(text_from(text)?, options.clone())?, options })
    }

    #[wasm_bindgen(getter)]
    pub fn count(&self) -> usize {
        self.maps.len()
    }

    #[wasm_bindgen(unchecked_return_type = "Summary")]
    pub fn summary(&self, index: usize) -> JsValue {
        let reading = self.maps.read(index);
        let size = size_of_maze(&reading);
        let Report { puzzle, outcome, stated, .. } = Report::of(reading, &self.options);
        to_js(&Summary {
            puzzle,
            place: self.maps.maps.place(index),
            size,
            answer: outcome.into(),
            stated,
        })
    }

    /// What `mazetrace trace` prints for one map, after its first line.
    pub fn steps(&self, index: usize) -> Steps {
        Steps(crate::step::steps_of_map(self.maps.read(index), &self.options))
    }

    /// What `mazetrace solve` prints for one map.
    pub fn output(&self, index: usize) -> String {
        format!("{}\n", Report::of(self.maps.read(index), &self.options).outcome)
    }

    /// The way that the traced search first finds to a square of a door map.
    #[wasm_bindgen(unchecked_return_type = "Route | null")]
    pub fn way(&self, index: usize, square: u32) -> JsValue {
        let Ok(Maze::Doors(maze)) = self.maps.read(index).maze else { return JsValue::NULL };
        to_js(&doors::trace::way_to(&maze, Square(square)).map(|moves| Route::new(&maze, &moves)))
    }

    #[wasm_bindgen(unchecked_return_type = "Recording")]
    pub fn record(
        &self,
        index: usize,
        #[wasm_bindgen(unchecked_param_type = "(progress: Progress) => void")]
        on_progress: &Function,
    ) -> JsValue {
        let reading = self.maps.read(index);
        let size = size_of_maze(&reading);
        let Reading { puzzle, maze, notices, stated } = reading;
        let (answer, trace) = match maze {
            Err(error) => (Outcome::Error(error).into(), None),
            Ok(Maze::Doors(maze)) => {
                let report = |progress| _ = on_progress.call1(&JsValue::NULL, &to_js(&progress));
                let trace =
                    doors::trace::record(maze, &Budget::start(self.options.time_limit, &report));
                (Outcome::from(trace.solution()).into(), Some(Trace::Doors(Box::new(trace.into()))))
            }
            Ok(Maze::Treasure(maze)) => {
                let trace = treasure::trace::record(maze, self.options.strategy);
                (Answer::Treasures(trace.found as usize), Some(Trace::Treasure(trace.into())))
            }
        };
        let summary = Summary { puzzle, place: self.maps.maps.place(index), size, answer, stated };
        to_js(&Recording { summary, notices, trace })
    }
}

impl Paste {
    pub(super) fn maze(&self, index: usize) -> Result<Maze, crate::Error> {
        self.maps.read(index).maze
    }

    pub(super) fn options(&self) -> &Options {
        &self.options
    }
}

fn size_of_maze(reading: &Reading) -> Option<(u32, u32)> {
    let shape = match reading.maze.as_ref().ok()? {
        Maze::Doors(maze) => maze.shape(),
        Maze::Treasure(maze) => maze.tiles.shape(),
    };
    Some((shape.rows, shape.columns))
}

#[wasm_bindgen(js_name = startLine)]
pub fn start_line(row: u32, column: u32) -> String {
    OutputLine::Start(Position { row, column }).to_string()
}

#[wasm_bindgen(js_name = treasureLine)]
pub fn treasure_line(row: u32, column: u32) -> String {
    OutputLine::Treasure(Position { row, column }).to_string()
}

#[wasm_bindgen(js_name = totalLine)]
pub fn total_line(count: usize) -> String {
    OutputLine::Total(count).to_string()
}

#[wasm_bindgen(unchecked_return_type = "Example[]")]
pub fn examples() -> JsValue {
    to_js(&crate::examples())
}

#[wasm_bindgen(js_name = checkSize)]
#[expect(clippy::cast_sign_loss, reason = "a file's size is not negative")]
pub fn check_size(bytes: f64) -> Result<(), JsValue> {
    Ok(crate::read::check_size(bytes as u64)?)
}

#[wasm_bindgen]
pub fn decode(bytes: &[u8]) -> String {
    crate::decode(bytes).into_owned()
}
