//! From a chain of pushes to every move of the walker.

use super::maze::{Layout, Maze, Push};
use crate::grid::{Direction, Grid, Square};

#[derive(Clone, Copy, Debug)]
pub(crate) struct Move {
    pub direction: Direction,
    pub to: Square,
    pub push: Option<Push>,
}

/// Each move as U, D, L or R.
pub(super) fn letters(moves: &[Move]) -> String {
    moves.iter().map(|step| step.direction.letter()).collect()
}

/// Joins `pushes` by shortest walks, from `S` to `goal`.
pub(crate) fn route(maze: &Maze, pushes: &[Push], goal: Square) -> Vec<Move> {
    let mut walker = Walker::new(maze);
    for &push in pushes {
        walker.walk_to(push.from);
        walker.push(push);
    }
    walker.walk_to(goal);
    debug_assert_eq!(walker.at, goal, "a chain leads all the way");
    walker.moves
}

/// A shortest walk from `S` that pushes no door, if there is one.
pub(super) fn free_walk(maze: &Maze, goal: Square) -> Option<Vec<Move>> {
    let mut walker = Walker::new(maze);
    if maze.is_open(goal, &walker.layout) {
        walker.walk_to(goal);
    }
    (walker.at == goal).then_some(walker.moves)
}

struct Walker<'a> {
    maze: &'a Maze,
    layout: Layout,
    at: Square,
    moves: Vec<Move>,
    /// During a walk, the way on from each square. It is kept so that a short walk is cheap.
    onward: Grid<Option<Direction>>,
}

impl<'a> Walker<'a> {
    fn new(maze: &'a Maze) -> Self {
        let (layout, onward) = (Layout::first(maze.doors.len()), Grid::filled(maze.shape(), None));
        Self { maze, layout, at: maze.start, moves: Vec::new(), onward }
    }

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

        for square in found {
            self.onward[square] = None;
        }
    }
}
