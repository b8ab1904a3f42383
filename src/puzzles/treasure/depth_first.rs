//! The exercise's search:
//!
//! ```text
//! dfs(square):
//!     if it holds a treasure: report it
//!     mark it
//!     for down, right, up, left:
//!         if that neighbour is inside the map, no wall and not marked: dfs(neighbour)
//! ```
//!
//! A large map descends millions of calls deep, so the call stack is a `Vec`. Each call on it
//! remembers which neighbour is next, and a neighbour is tested only when its turn comes. That
//! keeps the recursion's order, which a stack of all the open neighbours would not.

use super::Maze;
use super::visit::Line;
use crate::grid::{Grid, Order, Square};
use crate::search::trace::{Event, Sight};

pub(super) struct DepthFirst {
    maze: Maze,
    order: Order,
    marked: Grid<bool>,
    /// The square of the innermost call.
    square: Square,
    /// For each call, the line that it runs next.
    stack: Vec<Line>,
}

impl DepthFirst {
    pub fn new(maze: Maze, order: Order) -> Self {
        let marked = Grid::filled(maze.tiles.shape(), false);
        Self { square: maze.start, stack: vec![Line::Enter], maze, order, marked }
    }
}

impl Iterator for DepthFirst {
    type Item = Event;

    #[inline]
    fn next(&mut self) -> Option<Event> {
        let (square, shape) = (self.square, self.marked.shape());
        let line = self.stack.last_mut()?;
        Some(match *line {
            Line::Enter => {
                self.marked[square] = true;
                *line = self.maze.line_after_entering(square);
                Event::Enter(square)
            }
            Line::Report => {
                *line = Line::Try(0);
                Event::Find(square)
            }
            Line::Try(index @ ..4) => {
                *line = Line::Try(index + 1);
                let direction = self.order.0[usize::from(index)];
                let sight = self.maze.look(square, direction, &self.marked);
                if sight == Sight::Open {
                    self.square = shape.step(square, direction);
                    self.stack.push(Line::Enter);
                }
                Event::Look(square, direction, sight)
            }
            Line::Try(_) => {
                self.stack.pop();
                // The caller's square lies opposite to the direction that it tried last.
                if let Some(&Line::Try(next)) = self.stack.last() {
                    self.square =
                        shape.step(square, self.order.0[usize::from(next - 1)].opposite());
                }
                Event::Back { from: square, to: self.square }
            }
        })
    }
}
