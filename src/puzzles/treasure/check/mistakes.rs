//! One plain treasure search, with the habits that make it go wrong.

use std::collections::VecDeque;

use crate::grid::{Grid, Position};
use crate::judging::TooLong;
use crate::order::Order;
use crate::puzzles::treasure::{Maze, Tile};

const MOST_STEPS: usize = 12_000_000;

#[derive(Clone, Copy, Default)]
pub(super) struct Habits {
    pub order: Order,
    pub agenda: Agenda,
    pub at_treasure: AtTreasure,
    pub forgets_marks: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum Agenda {
    #[default]
    Recursion,
    Queue,
    /// All open neighbours are marked and pushed at once.
    Stack,
    /// The same, and a treasure is reported as it is pushed.
    EagerStack,
}

#[derive(Clone, Copy, Default, PartialEq, Eq)]
pub(super) enum AtTreasure {
    #[default]
    GoesOn,
    Returns,
    ReturnsUnmarked,
}

/// Whether a search with these habits reports just these treasures. It stops at the first other.
pub(super) fn reports(
    maze: &Maze,
    habits: Habits,
    treasures: &[Position],
) -> Result<bool, TooLong> {
    let Habits { order, agenda, at_treasure, forgets_marks } = habits;
    let shape = maze.tiles.shape();
    let mut expected = treasures.iter();
    let mut strays = |square| {
        maze.tiles[square] == Tile::Goal && expected.next() != Some(&shape.position(square))
    };
    let mut marked = Grid::filled(shape, false);
    marked[maze.start] = true;
    // Each square with how many of its neighbours have been tried.
    let mut waiting = VecDeque::from([(maze.start, 0)]);

    for _ in 0..MOST_STEPS {
        let next = if agenda == Agenda::Queue { waiting.pop_front() } else { waiting.pop_back() };
        let Some((square, tried)) = next else {
            return Ok(expected.next().is_none());
        };
        if tried == 0 && agenda != Agenda::EagerStack && strays(square) {
            return Ok(false);
        }
        if at_treasure != AtTreasure::GoesOn && maze.tiles[square] == Tile::Goal {
            marked[square] = at_treasure == AtTreasure::Returns;
            continue;
        }
        let mut has_descended = false;
        for (tried, &direction) in (1..).zip(&order.0).skip(tried) {
            let open = shape
                .neighbour(square, direction)
                .filter(|&to| maze.tiles[to] != Tile::Wall && !marked[to]);
            let Some(neighbour) = open else { continue };
            if agenda == Agenda::EagerStack && strays(neighbour) {
                return Ok(false);
            }
            marked[neighbour] = true;
            has_descended = agenda == Agenda::Recursion;
            waiting.extend(has_descended.then_some((square, tried)));
            waiting.push_back((neighbour, 0));
            if has_descended {
                break;
            }
        }
        marked[square] = has_descended || !forgets_marks;
    }
    Err(TooLong)
}
