//! Turns a list of pushes into all the moves of the walker.

use std::time::Duration;

use super::maze::{DoorLayout, Ground, Maze, Push};
use crate::budget::{Budget, Progress};
use crate::grid::{Direction, Point, Square};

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

/// Making a route may take this many steps whatever the budget says, since we would otherwise have
/// nothing to show. After that, the budget is checked at intervals.
const FREE_STEPS: usize = 1 << 21;
const STEPS_AN_INTERVAL: usize = 1 << 16;

/// About what it takes to flood a maze twice. A search leaves that much for making its route.
pub(super) fn time_for_route(maze: &Maze) -> Duration {
    Duration::from_nanos(40) * maze.ground.values().len() as u32
}

/// Joins `pushes` by shortest walks, from `S` to `goal`, unless the budget runs out.
pub(crate) fn route(
    maze: &Maze,
    pushes: &[Push],
    goal: Square,
    budget: &Budget,
) -> Option<Vec<Move>> {
    let progress = Progress { states: 0, at_least: pushes.len() as u32 };
    let must_stop = |bytes| budget.is_spent(progress, bytes);
    let mut walker = Walker::new(maze, &must_stop);
    for &push in pushes {
        assert!(walker.walk_to(push.from)?, "a chain leads to each of its pushes");
        walker.push(push);
    }
    assert!(walker.walk_to(goal)?, "a chain leads all the way");
    Some(walker.moves)
}

/// A shortest walk from `S` that pushes no door, if there is one.
pub(super) fn free_walk(maze: &Maze, goal: Square) -> Option<Vec<Move>> {
    let mut walker = Walker::new(maze, &|_| false);
    walker.walk_to(goal)?.then_some(walker.moves)
}

#[derive(Clone, Copy, PartialEq, Eq)]
enum Cell {
    Open,
    Shut,
    /// During a walk, this is the direction in which to go on.
    Onward(Direction),
}

struct Walker<'a> {
    maze: &'a Maze,
    layout: DoorLayout,
    at: Square,
    moves: Vec<Move>,
    /// The maze, with a closed border around it so that a step needs no bounds test. We keep it
    /// from one walk to the next, which makes a short walk cheap.
    cells: Vec<Cell>,
    steps: usize,
    /// This is called with the number of bytes that the moves take.
    must_stop: &'a dyn Fn(usize) -> bool,
}

impl<'a> Walker<'a> {
    fn new(maze: &'a Maze, must_stop: &'a dyn Fn(usize) -> bool) -> Self {
        let columns = maze.shape().columns as usize;
        let mut cells = Vec::with_capacity((maze.shape().rows as usize + 2) * (columns + 1) + 1);
        cells.resize(columns + 2, Cell::Shut);
        for row in maze.ground.values().chunks_exact(columns) {
            cells.extend(
                row.iter().map(|&at| if at == Ground::Floor { Cell::Open } else { Cell::Shut }),
            );
            cells.push(Cell::Shut);
        }
        cells.resize(cells.len() + columns + 1, Cell::Shut);
        let layout = DoorLayout::first(maze.doors.len());
        let mut walker =
            Self { maze, layout, at: maze.start, moves: Vec::new(), cells, steps: 0, must_stop };
        for door in &maze.doors {
            walker.set_wings(door.pivot);
        }
        walker
    }

    fn index(&self, Point { row, column }: Point) -> usize {
        (row.unsigned_abs() * (self.maze.shape().columns + 1) + column.unsigned_abs()) as usize
    }

    fn set_wings(&mut self, pivot: Square) {
        for (_, wing) in self.maze.shape().neighbours(pivot) {
            let index = self.index(self.maze.shape().point(wing));
            self.cells[index] =
                if self.maze.is_open(wing, &self.layout) { Cell::Open } else { Cell::Shut };
        }
    }

    fn push(&mut self, push: Push) {
        self.layout.turn(push.door);
        self.set_wings(self.maze.door(push.door).pivot);
        self.at = push.to;
        self.moves.push(Move { direction: push.direction, to: push.to, push: Some(push) });
    }

    /// Searches from the goal back to the walker, who then follows the arrows. It is A*: a step
    /// towards the walker costs nothing, so an open hall is crossed and not flooded.
    ///
    /// It says whether there is a way, unless it has to stop.
    fn walk_to(&mut self, goal: Square) -> Option<bool> {
        let shape = self.maze.shape();
        let mut found = Vec::new();
        let mut walker = shape.point(self.at);
        let mut now = vec![(shape.point(goal), Direction::Down)];
        let mut later = Vec::new();
        while self.cells[self.index(walker)] == Cell::Open {
            if now.is_empty() {
                std::mem::swap(&mut now, &mut later);
            }
            let Some((here, onward)) = now.pop() else { return Some(false) };
            let index = self.index(here);
            if self.cells[index] != Cell::Open {
                continue;
            }
            self.count_step()?;
            self.cells[index] = Cell::Onward(onward);
            found.push(index as u32);
            let Point { row, column } = here;
            for (next, back, is_closer) in [
                (Point { row: row + 1, column }, Direction::Up, walker.row > row),
                (Point { row: row - 1, column }, Direction::Down, walker.row < row),
                (Point { row, column: column + 1 }, Direction::Left, walker.column > column),
                (Point { row, column: column - 1 }, Direction::Right, walker.column < column),
            ] {
                if self.cells[self.index(next)] == Cell::Open {
                    if is_closer { &mut now } else { &mut later }.push((next, back));
                }
            }
        }
        while let (Cell::Onward(direction), false) =
            (self.cells[self.index(walker)], self.at == goal)
        {
            (self.at, walker) = (shape.step(self.at, direction), walker.step(direction));
            self.moves.push(Move { direction, to: self.at, push: None });
        }
        for index in found {
            self.cells[index as usize] = Cell::Open;
        }
        Some(true)
    }

    fn count_step(&mut self) -> Option<()> {
        self.steps += 1;
        let is_due = self.steps > FREE_STEPS && self.steps.is_multiple_of(STEPS_AN_INTERVAL);
        (!is_due || !(self.must_stop)(self.moves.len() * size_of::<Move>())).then_some(())
    }
}
