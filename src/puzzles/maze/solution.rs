//! What a search of a maze found.

use std::fmt;

use serde::Serialize;

use super::{Maze, search};
use crate::grid::Position;
use crate::puzzles::squares::SquareProblem;
use crate::search::{Problem, Search, SearchChoice};

/// The result of an ordinary maze. It displays as its number of moves.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct MazeSolution {
    /// How long the route is, or -1.
    pub moves: i32,
    /// Each move as U, D, L or R.
    pub route: Option<String>,
    /// Where the search starts.
    pub start: Position,
    /// The end that the route leads to. Without a route, the first in reading order.
    pub end: Position,
    /// How many squares the search visited, with the start and the end.
    pub visited: u32,
}

impl MazeSolution {
    /// What a search has found, once it is over.
    pub(crate) fn of(search: &Search<SquareProblem>) -> Self {
        let problem = search.problem();
        let route = search.route();
        let end = search.goal().or_else(|| problem.floor.goals().next()).unwrap_or(problem.start());
        Self {
            moves: route.as_ref().map_or(-1, |route| (route.len() as u32).cast_signed()),
            route: route.map(|route| route.iter().map(|way| way.letter()).collect()),
            start: problem.floor.shape.position(problem.start()),
            end: problem.floor.shape.position(end),
            visited: search.visited(),
        }
    }
}

pub(crate) fn solve(maze: &Maze, choice: SearchChoice) -> MazeSolution {
    MazeSolution::of(&search(maze, choice))
}

pub(crate) fn fewest_moves(maze: &Maze) -> Option<usize> {
    solve(maze, SearchChoice::default()).moves.try_into().ok()
}

impl fmt::Display for MazeSolution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.moves.fmt(f)
    }
}
