//! Moves that somebody else has chosen, judged one by one.

use super::Maze;
use crate::grid::{Direction, Obstacle, Square};

pub(crate) struct Walk {
    /// The start, and then where each move ends.
    pub squares: Vec<Square>,
    /// Why the next move cannot be made.
    pub blocked: Option<&'static str>,
}

impl Walk {
    /// Goes on until a move is blocked, or an end is reached.
    pub fn new(maze: &Maze, directions: &[Direction]) -> Self {
        let floor = maze.floor();
        let mut walk = Self { squares: vec![maze.start], blocked: None };
        for &direction in directions {
            if maze.is_end(walk.stop()) || walk.blocked.is_some() {
                break;
            }
            let step = floor.exits(walk.stop()).step(direction);
            match step.obstacle {
                None => walk.squares.push(step.to),
                Some(Obstacle::Outside) => walk.blocked = Some("That would leave the map."),
                Some(Obstacle::Wall) => walk.blocked = Some("A wall is in the way."),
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
