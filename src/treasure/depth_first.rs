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

use super::event::{Event, Line, Sight};
use super::{Maze, Order};
use crate::grid::{Grid, Square};

/// One call of `dfs`, and the line that it runs next.
struct Call {
    square: Square,
    next: Line,
}

pub(super) struct DepthFirst {
    maze: Maze,
    order: Order,
    marked: Grid<bool>,
    stack: Vec<Call>,
}

impl DepthFirst {
    pub fn new(maze: Maze, order: Order) -> Self {
        let marked = Grid::filled(maze.tiles.shape(), false);
        Self { stack: vec![Call { square: maze.start, next: Line::Enter }], maze, order, marked }
    }
}

impl Iterator for DepthFirst {
    type Item = Event;

    #[inline]
    fn next(&mut self) -> Option<Event> {
        let call = self.stack.last_mut()?;
        let square = call.square;
        Some(match call.next {
            Line::Enter => {
                self.marked[square] = true;
                call.next = self.maze.line_after_entering(square);
                Event::Enter(square)
            }
            Line::Report => {
                call.next = Line::Try(0);
                Event::Find(square)
            }
            Line::Try(index @ ..4) => {
                call.next = Line::Try(index + 1);
                let direction = self.order.0[usize::from(index)];
                let sight = self.maze.look(square, direction, &self.marked);
                if sight == Sight::Open {
                    let square = self.marked.shape().step(square, direction);
                    self.stack.push(Call { square, next: Line::Enter });
                }
                Event::Look(square, direction, sight)
            }
            Line::Try(_) => {
                self.stack.pop();
                Event::Leave(square)
            }
        })
    }
}
