//! What a queue would do in place of the exercise's recursion: the nearest squares come first.

use std::collections::VecDeque;

use super::Maze;
use super::visit::Line;
use crate::grid::{Grid, Order, Square};
use crate::search::trace::{Event, Sight};

pub(super) struct BreadthFirst {
    maze: Maze,
    order: Order,
    /// A square is marked as it joins the queue, so that it joins once.
    marked: Grid<bool>,
    queue: VecDeque<Square>,
    /// How far the visit of the queue's first square has come.
    next: Line,
}

impl BreadthFirst {
    pub fn new(maze: Maze, order: Order) -> Self {
        let mut marked = Grid::filled(maze.tiles.shape(), false);
        marked[maze.start] = true;
        Self { queue: VecDeque::from([maze.start]), maze, order, marked, next: Line::Enter }
    }
}

impl Iterator for BreadthFirst {
    type Item = Event;

    fn next(&mut self) -> Option<Event> {
        let square = *self.queue.front()?;
        Some(match self.next {
            Line::Enter => {
                self.next = self.maze.line_after_entering(square);
                Event::Enter(square)
            }
            Line::Report => {
                self.next = Line::Try(0);
                Event::Find(square)
            }
            Line::Try(index) => {
                self.next = Line::Try(index + 1);
                if index == 3 {
                    self.queue.pop_front();
                    self.next = Line::Enter;
                }
                let direction = self.order.0[usize::from(index)];
                let sight = self.maze.look(square, direction, &self.marked);
                if sight == Sight::Open {
                    let neighbour = self.marked.shape().step(square, direction);
                    self.marked[neighbour] = true;
                    self.queue.push_back(neighbour);
                }
                Event::Look(square, direction, sight)
            }
        })
    }
}
