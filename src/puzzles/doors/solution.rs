//! The answer to a door maze.

use std::fmt;

use serde::Serialize;

use super::engine;
use super::graph::Graph;
use super::maze::{Layout, Maze};
use super::rooms::Rooms;
use super::route::{Move, letters, route};
use crate::budget::{Budget, GaveUp};

pub(crate) fn fewest_turns(maze: &Maze, budget: &Budget) -> Result<Option<usize>, GaveUp> {
    let (_, graph) = Rooms::of(maze);
    Ok(engine::solve(&graph, budget)?.map(|turns| turns.len()))
}

pub(crate) fn solve(maze: &Maze, budget: &Budget) -> Result<DoorsSolution, GaveUp> {
    let (rooms, graph) = Rooms::of(maze);
    Ok(DoorsSolution::new(best_route(maze, &rooms, &graph, budget)?.as_deref()))
}

/// The engine's answer, as moves.
pub(super) fn best_route(
    maze: &Maze,
    rooms: &Rooms,
    graph: &Graph,
    budget: &Budget,
) -> Result<Option<Vec<Move>>, GaveUp> {
    let (mut layout, mut walker) = (Layout::first(graph.door_count()), maze.start);
    let mut push = |engine::Turn { door, corner }| {
        let push = rooms.nearest_push(maze, door, corner, &layout, walker);
        layout.turn(door);
        walker = push.to;
        push
    };
    let turns = engine::solve(graph, budget)?;
    Ok(turns
        .map(|turns| route(maze, &turns.into_iter().map(&mut push).collect::<Vec<_>>(), maze.end)))
}

/// The result of a door map. It displays as the contest's number.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[non_exhaustive]
pub struct DoorsSolution {
    /// The fewest turns that reach `E`, or -1.
    pub turns: i32,
    /// The moves of one best route, each `U`, `D`, `L` or `R`. There is none for -1.
    pub route: Option<String>,
}

impl DoorsSolution {
    pub(crate) fn new(route: Option<&[Move]>) -> Self {
        let pushes = |moves: &[Move]| moves.iter().map(|step| i32::from(step.push.is_some())).sum();
        Self { turns: route.map_or(-1, pushes), route: route.map(letters) }
    }
}

impl fmt::Display for DoorsSolution {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        self.turns.fmt(f)
    }
}

impl From<engine::Stopped> for GaveUp {
    fn from(engine::Stopped { at_least }: engine::Stopped) -> Self {
        Self { at_least }
    }
}
