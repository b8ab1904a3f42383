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

use super::{Maze, Tile};
use crate::grid::{Direction, Grid, Square};

/// What a neighbour turns out to be.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Sight {
    Outside,
    Wall,
    Seen,
    Open,
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Event {
    Enter(Square),
    Find(Square),
    Look(Square, Direction, Sight),
    Leave(Square),
}

/// One call of `dfs`, and the line that it runs next.
struct Call {
    square: Square,
    next: Line,
}

#[derive(Clone, Copy)]
enum Line {
    Enter,
    Report,
    /// Tries the direction with this index in [`Search::ORDER`].
    Try(u8),
}

/// The search, as the events that happen in it.
pub(crate) struct Search {
    tiles: Grid<Tile>,
    marked: Grid<bool>,
    stack: Vec<Call>,
}

impl Search {
    pub const ORDER: [Direction; 4] =
        [Direction::Down, Direction::Right, Direction::Up, Direction::Left];

    pub fn new(Maze { tiles, start }: Maze) -> Self {
        let marked = Grid::filled(tiles.shape(), false);
        Self { tiles, marked, stack: vec![Call { square: start, next: Line::Enter }] }
    }

    fn try_neighbour(&mut self, square: Square, direction: Direction) -> Sight {
        match self.tiles.shape().neighbour(square, direction) {
            None => Sight::Outside,
            Some(neighbour) if self.tiles[neighbour] == Tile::Wall => Sight::Wall,
            Some(neighbour) if self.marked[neighbour] => Sight::Seen,
            Some(neighbour) => {
                self.stack.push(Call { square: neighbour, next: Line::Enter });
                Sight::Open
            }
        }
    }
}

impl Iterator for Search {
    type Item = Event;

    #[inline]
    fn next(&mut self) -> Option<Event> {
        let call = self.stack.last_mut()?;
        let square = call.square;
        Some(match call.next {
            Line::Enter => {
                self.marked[square] = true;
                let holds_treasure = self.tiles[square] == Tile::Treasure;
                call.next = if holds_treasure { Line::Report } else { Line::Try(0) };
                Event::Enter(square)
            }
            Line::Report => {
                call.next = Line::Try(0);
                Event::Find(square)
            }
            Line::Try(index) => {
                call.next = Line::Try(index + 1);
                if let Some(&direction) = Self::ORDER.get(usize::from(index)) {
                    Event::Look(square, direction, self.try_neighbour(square, direction))
                } else {
                    self.stack.pop();
                    Event::Leave(square)
                }
            }
        })
    }
}
