//! What every search keeps: the way by which it came to each square.

use super::Maze;
use crate::grid::{Direction, Grid, Order, Shape, Sides, Square, Tile};
use crate::search::trace::{Event, Sight};

/// Hears of each thing that a search does.
pub(super) trait Watcher {
    fn hear(&mut self, event: Event);

    /// True if the search may stop where it is.
    fn has_heard_enough(&self) -> bool {
        false
    }
}

impl<F: FnMut(Event)> Watcher for F {
    #[inline]
    fn hear(&mut self, event: Event) {
        self(event);
    }
}

/// Walls are among these, so that one test tells whether a square can be taken.
#[derive(Clone, Copy, PartialEq, Eq)]
enum State {
    Unreached,
    Wall,
    /// With the last move of the way to it. The start's means nothing.
    Reached(Direction),
}

pub(super) struct Explorer<'a, Watch> {
    pub maze: &'a Maze,
    pub directions: [Direction; 4],
    pub visited: u32,
    states: Grid<State>,
    /// The thin walls and the edge of the map. With them a move needs no row or column.
    fences: Grid<Sides>,
    /// What each direction adds to a square's index.
    offsets: [u32; 4],
    pub watch: Watch,
}

impl<'a, Watch: Watcher> Explorer<'a, Watch> {
    pub fn new(maze: &'a Maze, order: Order, watch: Watch) -> Self {
        let state = |&tile: &Tile| if tile == Tile::Wall { State::Wall } else { State::Unreached };
        let mut states = Grid::new(maze.shape(), maze.tiles.values().iter().map(state).collect());
        states[maze.start] = State::Reached(Direction::Down);
        let columns = maze.shape().columns;
        let offsets = [columns, 1, columns.wrapping_neg(), u32::MAX];
        Self { maze, directions: order.0, visited: 0, states, fences: fences(maze), offsets, watch }
    }

    /// Visits a square, and says whether the search is over.
    #[inline]
    pub fn visit(&mut self, square: Square) -> bool {
        self.visited += 1;
        self.watch.hear(Event::Enter(square));
        let is_end = self.maze.is_end(square);
        if is_end {
            self.watch.hear(Event::Find(square));
        }
        is_end || self.watch.has_heard_enough()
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
        if self.fences[from].has(direction) {
            let beyond = self.maze.shape().neighbour(from, direction);
            self.watch.hear(Event::Look(
                from,
                direction,
                beyond.map_or(Sight::Outside, |_| Sight::Wall),
            ));
            return None;
        }
        let to = Square(from.0.wrapping_add(self.offsets[direction as usize]));
        let sight = match self.states[to] {
            State::Wall => Sight::Wall,
            State::Reached(_) if !is_better(to) => Sight::Seen,
            _ => Sight::Open,
        };
        self.watch.hear(Event::Look(from, direction, sight));
        (sight == Sight::Open).then(|| {
            self.states[to] = State::Reached(direction);
            to
        })
    }

    /// Leaves a square for the one that it was reached from. The start is its own.
    #[inline]
    pub fn go_back(&mut self, from: Square) -> Square {
        let to = self.last_move(from).map_or(from, |(_, parent)| parent);
        self.watch.hear(Event::Back { from, to });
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
        let State::Reached(direction) = self.states[to] else { return None };
        (to != self.maze.start)
            .then(|| (direction, self.maze.shape().step(to, direction.opposite())))
    }
}

fn fences(maze: &Maze) -> Grid<Sides> {
    let shape @ Shape { rows, columns } = maze.shape();
    let mut fences =
        maze.thin_walls.clone().unwrap_or_else(|| Grid::filled(shape, Sides::default()));
    for column in 0..columns {
        fences[Square(column)].add(Direction::Up);
        fences[Square((rows - 1) * columns + column)].add(Direction::Down);
    }
    for row in 0..rows {
        fences[Square(row * columns)].add(Direction::Left);
        fences[Square((row + 1) * columns - 1)].add(Direction::Right);
    }
    fences
}
