//! Moves that somebody else has chosen, judged one by one.

use super::Maze;
use crate::grid::{Direction, Square};
use crate::search::trace::Sight;

pub(crate) struct Walk {
    /// The start, and then where each move ends.
    pub squares: Vec<Square>,
    /// Why the next move cannot be made.
    pub blocked: Option<&'static str>,
}

impl Walk {
    /// Goes on until a move is blocked, or an end is reached.
    pub fn new(maze: &Maze, directions: &[Direction]) -> Self {
        let mut walk = Self { squares: vec![maze.start], blocked: None };
        for &direction in directions {
            if maze.is_end(walk.stop()) || walk.blocked.is_some() {
                break;
            }
            match maze.step(walk.stop(), direction) {
                Ok(to) => walk.squares.push(to),
                Err(Sight::Outside) => walk.blocked = Some("That would leave the map."),
                Err(_) => walk.blocked = Some("A wall is in the way."),
            }
        }
        walk
    }

    pub fn moves(&self) -> usize {
        self.squares.len() - 1
    }

    pub fn stop(&self) -> Square {
        self.squares[self.moves()]
    }
}
