//! What the page's Draw, Try it and Check modes use. None of it is public.

use serde::Serialize;
use tsify::Tsify;
use wasm_bindgen::prelude::*;

use super::convert::{to_js, type_error};
use super::page::Paste;
use super::traces::Route;
use crate::grid::{Direction, Square};
use crate::puzzle::Puzzle;
use crate::puzzles::Maze;
use crate::puzzles::doors;
use crate::recipe::Recipe;
use crate::sketch::{Sketch, Tool};
use crate::verdict::{CheckError, Verdict};

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct Checked {
    verdict: Verdict,
    /// As much of the user's route as can be walked, if the answer is one.
    route: Option<Route>,
}

#[wasm_bindgen]
impl Paste {
    #[wasm_bindgen(unchecked_return_type = "Checked | { gaveUp: GaveUp }")]
    pub fn check(&self, index: usize, answer: &str) -> Result<JsValue, JsValue> {
        let maze = self.maze(index)?;
        let route = match (&maze, doors::check::route_in(answer)) {
            (Maze::Doors(maze), Some(route)) => Some(Route::new(maze, &maze.walk(route).0)),
            _ => None,
        };
        match maze.judge(answer, &self.options().budget()) {
            Ok(verdict) => Ok(to_js(&Checked { verdict, route })),
            Err(CheckError::Map(error) | CheckError::Answer(error)) => Err(error.into()),
            Err(CheckError::GaveUp(gave_up)) => Ok(to_js(&crate::Outcome::GaveUp(gave_up))),
        }
    }

    pub fn game(&self, index: usize) -> Result<Game, JsValue> {
        let Maze::Doors(maze) = self.maze(index)? else { return Err(type_error("a door map")) };
        Ok(Game(maze))
    }

    pub fn easel(&self, index: usize) -> Result<Easel, JsValue> {
        Ok(Easel(self.maze(index)?.sketch()))
    }
}

#[derive(Serialize, Tsify)]
#[tsify(missing_as_null)]
struct Walked {
    route: Route,
    /// Why the move after the route's last cannot be made.
    blocked: Option<String>,
}

/// A door maze to walk in. Moves are the letters U, D, L and R, from the start.
#[wasm_bindgen]
pub struct Game(doors::Maze);

#[wasm_bindgen]
impl Game {
    #[wasm_bindgen(unchecked_return_type = "Walked")]
    pub fn walk(&self, moves: &str) -> JsValue {
        let (moves, blocked) = self.0.walk(directions(moves));
        to_js(&Walked {
            route: Route::new(&self.0, &moves),
            blocked: blocked.map(|why| why.to_string()),
        })
    }

    /// The further moves to a square: a walk without a push, or one push.
    #[wasm_bindgen(js_name = movesTo)]
    pub fn moves_to(&self, moves: &str, square: u32) -> Option<String> {
        let maze = self.0.after(&self.0.walk(directions(moves)).0);
        let beside = maze.shape().neighbours(maze.start).find(|&(_, next)| next.0 == square);
        beside.map(|(direction, _)| direction.letter().to_string()).or_else(|| {
            Some(
                doors::free_walk(&maze, Square(square))?
                    .iter()
                    .map(|step| step.direction.letter())
                    .collect(),
            )
        })
    }

    /// The further moves of a best route. There are none if the search gives up.
    #[wasm_bindgen(js_name = bestRest)]
    pub fn best_rest(&self, moves: &str) -> Option<String> {
        let maze = self.0.after(&self.0.walk(directions(moves)).0);
        doors::solve(&maze, &crate::Options::default().budget()).ok()?.route
    }
}

fn directions(letters: &str) -> impl Iterator<Item = Direction> {
    letters.chars().filter_map(Direction::of_letter)
}

/// A map to draw on.
#[wasm_bindgen]
pub struct Easel(Sketch);

#[wasm_bindgen]
impl Easel {
    pub fn blank(
        #[wasm_bindgen(unchecked_param_type = "Puzzle")] puzzle: &str,
        rows: usize,
        columns: usize,
    ) -> Self {
        Self(crate::puzzles::blank(Puzzle::named(puzzle).unwrap_or(Puzzle::Doors), (rows, columns)))
    }

    /// Why a tool cannot be used on a square, if it cannot.
    pub fn objection(
        &self,
        #[wasm_bindgen(unchecked_param_type = "Tool")] tool: &str,
        square: usize,
    ) -> Option<String> {
        Self(self.0.clone()).apply(tool, square)
    }

    /// Uses a tool on a square, or gives the objection.
    pub fn apply(
        &mut self,
        #[wasm_bindgen(unchecked_param_type = "Tool")] tool: &str,
        square: usize,
    ) -> Option<String> {
        let tool = match tool {
            "wall" => Tool::Wall,
            "door" => Tool::Door,
            "start" => Tool::Start,
            "end" => Tool::End,
            "treasure" => Tool::Treasure,
            _ => Tool::Erase,
        };
        let columns = self.0.size().1;
        self.0.apply(tool, (square / columns, square % columns)).err()
    }

    pub fn resize(&mut self, rows: usize, columns: usize) {
        self.0.resize((rows, columns));
    }

    pub fn text(&self) -> String {
        self.0.to_string()
    }
}

#[wasm_bindgen]
pub fn generate(
    #[wasm_bindgen(unchecked_param_type = "Puzzle")] puzzle: &str,
    seed: u32,
) -> Option<String> {
    Recipe::new(Puzzle::named(puzzle)?, seed.into()).generate().ok()
}
