//! A door maze that somebody walks by hand. Moves are the letters U, D, L and R, from the start.

use serde::Serialize;

use super::maze::Maze;
use super::packed::Route;
use super::route::{Move, free_walk, letters};
use super::solution::solve;
use super::walker::Blocked;
use crate::answer::route_in;
use crate::budget::Budget;
use crate::grid::{Direction, Square};
use crate::options::Options;

/// How far some moves get.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub struct Walked {
    route: Route,
    /// Why the move after the route's last cannot be made.
    blocked: Option<String>,
    /// Whether the route ends on `E`.
    is_won: bool,
}

impl Walked {
    fn new(maze: &Maze, moves: &[Move], blocked: Option<Blocked>) -> Self {
        Self {
            route: Route::new(maze, moves),
            blocked: blocked.map(|why| why.to_string()),
            is_won: moves.last().is_some_and(|last| last.to == maze.end),
        }
    }

    /// As much of an answer as can be walked, if it is a route.
    pub(crate) fn of_answer(maze: &Maze, answer: &str) -> Option<Self> {
        let (moves, blocked) = maze.walk(route_in(answer)?);
        Some(Self::new(maze, &moves, blocked))
    }
}

/// It keeps no moves: each question comes with all of them.
pub struct Game(pub(crate) Maze);

impl Game {
    /// Makes moves until one is blocked or the game is won.
    pub fn walk(&self, letters: &str) -> Walked {
        let (moves, blocked) = self.moves(letters);
        match moves.iter().position(|step| step.to == self.0.end) {
            Some(arrival) => Walked::new(&self.0, &moves[..=arrival], None),
            None => Walked::new(&self.0, &moves, blocked),
        }
    }

    /// The further moves to a square: one step, or else a walk without a push.
    pub fn moves_to(&self, so_far: &str, square: u32) -> Option<String> {
        let maze = self.after(so_far);
        match maze.shape().direction_between(maze.start, Square(square)) {
            Some(direction) => Some(direction.letter().into()),
            None => free_walk(&maze, Square(square)).as_deref().map(letters),
        }
    }

    /// The further moves of a best route. There are none if the search gives up.
    pub fn best_rest(&self, so_far: &str) -> Option<String> {
        solve(&self.after(so_far), &Budget::start(Options::TIME_LIMIT, &|_| {})).ok()?.route
    }

    fn moves(&self, letters: &str) -> (Vec<Move>, Option<Blocked>) {
        self.0.walk(letters.chars().filter_map(Direction::of_letter))
    }

    fn after(&self, letters: &str) -> Maze {
        self.0.after(&self.moves(letters).0)
    }
}
