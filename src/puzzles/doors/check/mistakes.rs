//! The contest's usual search, 0-1 BFS over squares and layouts, with the slips that break it.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use crate::grid::{Direction, Square};
use crate::judging::TooLong;
use crate::order::Order;
use crate::puzzles::doors::{Blocked, Ground, Layout, Maze, Push};

/// Squares times layouts: a little more than the largest contest map has.
const MOST_STATES: usize = 3_000_000;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Slip {
    CountsMoves,
    /// What this finds depends on the order of the moves, and on when a square counts as visited.
    SquareOnly {
        order: Order,
        marks_on_pop: bool,
    },
    TurnsOnce,
    EndsBlock,
    CornersBlock(Corners),
    EndOn,
}

/// Which diagonal walls stop a door.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Corners {
    AheadOfTheWalker,
    Swept,
    All,
}

/// The answer of a program with this slip.
pub(super) fn answer(maze: &Maze, slip: Slip) -> Result<i64, TooLong> {
    let area = maze.shape().area();
    let (order, ignores_layout, marks_on_pop) = match slip {
        Slip::SquareOnly { order, marks_on_pop } => (order, true, marks_on_pop),
        _ => (Order::default(), false, false),
    };
    let slot = |square: Square, layout: usize| {
        square.index() + if ignores_layout { 0 } else { layout * area }
    };
    let mut layouts = vec![Layout::first(maze.doors.len())];
    let mut numbers = FxHashMap::from_iter([(layouts[0].clone(), 0)]);
    let (mut cheapest, mut queue) = (Vec::new(), VecDeque::from([(maze.start, 0, 0_u32)]));

    while let Some((square, layout, cost)) = queue.pop_front() {
        let states = if ignores_layout { area } else { (layouts.len() + 4) * area };
        if states > MOST_STATES {
            return Err(TooLong);
        }
        cheapest.resize(states, u32::MAX);
        if square == maze.end {
            return Ok(cost.into());
        }
        let known = &mut cheapest[slot(square, layout)];
        if *known < cost || (marks_on_pop && *known == cost) {
            continue;
        }
        *known = cost;
        for direction in order.0 {
            let (to, door) = match maze.step(square, direction, &layouts[layout]) {
                Ok(step)
                    if step
                        .push
                        .is_some_and(|push| is_refused(maze, slip, push, &layouts[layout])) =>
                {
                    continue;
                }
                Ok(step) => (step.to, step.push.map(|push| push.door)),
                Err(Blocked::EndOn(door)) if slip == Slip::EndOn => {
                    (maze.shape().step(square, direction), Some(door))
                }
                Err(_) => continue,
            };
            let next = door.map_or(layout, |door| {
                *numbers.entry(layouts[layout].turned(door)).or_insert_with_key(|turned| {
                    layouts.push(turned.clone());
                    layouts.len() - 1
                })
            });
            let is_paid = door.is_some() || slip == Slip::CountsMoves;
            let (cost, known) = (cost + u32::from(is_paid), &mut cheapest[slot(to, next)]);
            if *known > cost {
                *known = if marks_on_pop { *known } else { cost };
                if is_paid {
                    queue.push_back((to, next, cost));
                } else {
                    queue.push_front((to, next, cost));
                }
            }
        }
    }
    Ok(-1)
}

fn is_refused(
    maze: &Maze,
    slip: Slip,
    Push { door, to, direction, .. }: Push,
    layout: &Layout,
) -> bool {
    let (shape, pivot) = (maze.shape(), maze.door(door).pivot);
    let is_wall = |square| maze.ground[square] == Ground::Wall;
    let ahead = shape.step(to, direction);
    match slip {
        Slip::TurnsOnce => layout.is_turned(door),
        Slip::EndsBlock => [direction, direction.opposite()]
            .iter()
            .any(|&arm| [maze.start, maze.end].contains(&shape.step(pivot, arm))),
        Slip::CornersBlock(Corners::AheadOfTheWalker) => is_wall(ahead),
        Slip::CornersBlock(Corners::Swept) => {
            is_wall(ahead) || is_wall(Square(2 * pivot.0 - ahead.0))
        }
        Slip::CornersBlock(Corners::All) => Direction::ALL
            .iter()
            .any(|&arm| is_wall(shape.step(shape.step(pivot, arm), arm.clockwise()))),
        _ => false,
    }
}
