//! What every search keeps: the way by which it came to each square.

use super::Maze;
use crate::grid::{Direction, Grid, Square};
use crate::order::Order;
use crate::visits::{Event, Sight};

pub(super) struct Explorer<'a, Watch> {
    pub maze: &'a Maze,
    pub directions: [Direction; 4],
    pub visited: u32,
    /// The last move of the way to each square that has been reached. The start's means nothing.
    way_in: Grid<Option<Direction>>,
    watch: Watch,
}

impl<'a, Watch: FnMut(Event)> Explorer<'a, Watch> {
    pub fn new(maze: &'a Maze, order: Order, watch: Watch) -> Self {
        let mut way_in = Grid::filled(maze.shape(), None);
        way_in[maze.start] = Some(Direction::Down);
        Self { maze, directions: order.0, visited: 0, way_in, watch }
    }

    /// Visits a square, and says whether it is an end.
    #[inline]
    pub fn visit(&mut self, square: Square) -> bool {
        self.visited += 1;
        (self.watch)(Event::Enter(square));
        let is_end = self.maze.is_end(square);
        if is_end {
            (self.watch)(Event::Find(square));
        }
        is_end
    }

    /// The neighbour, if it is open and has not been reached before.
    #[inline]
    pub fn reach(&mut self, from: Square, direction: Direction) -> Option<Square> {
        self.reach_again_if(from, direction, |_| false)
    }

    /// The same, but this way replaces an earlier one if it `is_better`.
    #[inline]
    pub fn reach_again_if(
        &mut self,
        from: Square,
        direction: Direction,
        is_better: impl FnOnce(Square) -> bool,
    ) -> Option<Square> {
        let (sight, reached) = match self.maze.step(from, direction) {
            Err(obstacle) => (obstacle, None),
            Ok(to) if self.way_in[to].is_some() && !is_better(to) => (Sight::Seen, None),
            Ok(to) => {
                self.way_in[to] = Some(direction);
                (Sight::Open, Some(to))
            }
        };
        (self.watch)(Event::Look(from, direction, sight));
        reached
    }

    /// Leaves a square for the one that it was reached from. The start is its own.
    #[inline]
    pub fn go_back(&mut self, from: Square) -> Square {
        let to = self.last_move(from).map_or(from, |(_, parent)| parent);
        (self.watch)(Event::Back { from, to });
        to
    }

    pub fn route_to(&self, mut square: Square) -> Vec<Direction> {
        let mut route = Vec::new();
        while let Some((direction, parent)) = self.last_move(square) {
            route.push(direction);
            square = parent;
        }
        route.reverse();
        route
    }

    fn last_move(&self, to: Square) -> Option<(Direction, Square)> {
        let direction = self.way_in[to].filter(|_| to != self.maze.start)?;
        Some((direction, self.maze.shape().step(to, direction.opposite())))
    }
}
