//! An ordinary maze that somebody walks by hand.

use std::iter;

use super::walk::Walk;
use super::{Maze, solve};
use crate::grid::{Direction, Square};
use crate::host::Uint32Array;
use crate::puzzles::game::{Game, Pushes, Route, Walked};
use crate::search::SearchChoice;

/// Makes moves until one is blocked, or an end is reached.
pub(crate) fn walked(maze: &Maze, directions: &[Direction]) -> Walked {
    let walk = Walk::new(maze, directions);
    let route = Route {
        squares: walk.squares.iter().map(|square| square.0).collect(),
        letters: directions[..walk.moves()].iter().map(|direction| direction.letter()).collect(),
        pushes: Pushes::default(),
        push_moves: Uint32Array::default(),
    };
    Walked { route, blocked: walk.blocked.map(str::to_owned), is_won: maze.is_end(walk.stop()) }
}

fn directions(letters: &str) -> Vec<Direction> {
    letters.chars().filter_map(Direction::of_letter).collect()
}

impl Game for Maze {
    fn play(&self, letters: &str) -> Walked {
        walked(self, &directions(letters))
    }

    /// A tap moves the walker only in a straight line. Otherwise a tap on the end would solve the
    /// maze.
    fn moves_to(&self, so_far: &str, square: u32) -> Option<String> {
        let from = Walk::new(self, &directions(so_far)).stop();
        let floor = self.floor();
        Direction::ALL.into_iter().find_map(|direction| {
            let mut line = iter::successors(Some(from), |&at| {
                let step = floor.exits(at).step(direction);
                step.obstacle.is_none().then_some(step.to)
            });
            let moves = line.position(|at| at == Square(square))?;
            Some(iter::repeat_n(direction.letter(), moves).collect())
        })
    }

    fn best_rest(&self, so_far: &str) -> Option<String> {
        let start = Walk::new(self, &directions(so_far)).stop();
        solve(&Self { start, ..self.clone() }, SearchChoice::default()).route
    }
}
