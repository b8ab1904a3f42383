//! From a chain of pushes to every move of the walker.

use super::maze::{Layout, Maze, Push};
use crate::grid::{Direction, Grid, Square};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Move {
    pub direction: Direction,
    pub to: Square,
    pub push: Option<Push>,
}

/// Joins `pushes` by shortest walks, from `S` to `goal`.
pub(crate) fn route(maze: &Maze, pushes: &[Push], goal: Square) -> Vec<Move> {
    let mut walker = Walker {
        maze,
        layout: Layout::first(maze.doors.len()),
        at: maze.start,
        moves: Vec::new(),
        onward: Grid::filled(maze.shape(), None),
    };
    for &push in pushes {
        walker.walk_to(push.from);
        walker.push(push);
    }
    walker.walk_to(goal);
    walker.moves
}

struct Walker<'a> {
    maze: &'a Maze,
    layout: Layout,
    at: Square,
    moves: Vec<Move>,
    /// During a walk, the way on from each square. It is kept so that a short walk is cheap.
    onward: Grid<Option<Direction>>,
}

impl Walker<'_> {
    fn push(&mut self, push: Push) {
        self.layout.turn(push.door);
        self.at = push.to;
        self.moves.push(Move { direction: push.direction, to: push.to, push: Some(push) });
    }

    /// Searches breadth-first from the goal back to the walker, who then follows the arrows.
    fn walk_to(&mut self, goal: Square) {
        let shape = self.maze.shape();
        let mut found = vec![goal];
        let mut done = 0;
        while let Some(&square) = found.get(done).filter(|&&square| square != self.at) {
            done += 1;
            for (direction, next) in shape.neighbours(square) {
                let is_new = next != goal && self.onward[next].is_none();
                if is_new && self.maze.is_open(next, &self.layout) {
                    self.onward[next] = Some(direction.opposite());
                    found.push(next);
                }
            }
        }
        while let Some(direction) = self.onward[self.at] {
            self.at = shape.step(self.at, direction);
            self.moves.push(Move { direction, to: self.at, push: None });
        }
        debug_assert_eq!(self.at, goal, "a chain only pushes doors that are within reach");
        for square in found {
            self.onward[square] = None;
        }
    }
}
