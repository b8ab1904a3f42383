//! What a search of a maze found.

use std::fmt;

use serde::Serialize;

use super::Maze;
use super::search::{Searched, search};
use crate::grid::Position;
use crate::search::Search;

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
    pub(crate) fn new(maze: &Maze, Searched { route, visited }: &Searched) -> Self {
        let shape = maze.shape();
        let end = match route {
            Some(route) => route.iter().fold(maze.start, |at, &way| shape.step(at, way)),
            None => maze.ends().next().unwrap_or(maze.start),
        };
        Self {
            moves: route.as_ref().map_or(-1, |route| (route.len() as u32).cast_signed()),
            route: route.as_ref().map(|route| route.iter().map(|way| way.letter()).collect()),
            start: shape.position(maze.start),
            end: shape.position(end),
            visited: *visited,
        }
    }
}

pub(crate) fn solve(maze: &Maze, how: Search) -> MazeSolution {
    MazeSolution::new(maze, &search(maze, how, |_| {}))
}

pub(crate) fn fewest_moves(maze: &Maze) -> Option<usize> {
    solve(maze, Search::default()).moves.try_into().ok()
}

impl fmt::Display for MazeSolution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.moves.fmt(f)
    }
}
