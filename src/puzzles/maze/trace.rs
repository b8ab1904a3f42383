//! The trace of a maze's search, with what else the page needs to draw that maze.

use serde::Serialize;

use super::{Maze, WrittenWith, strategy_of};
use crate::grid::{Grid, Sides};
use crate::host::{Uint8Array, Uint32Array};
use crate::search::SearchChoice;
use crate::search::trace::SearchTrace;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub(crate) struct MazeTrace {
    #[serde(flatten)]
    search: SearchTrace,
    /// The route's squares from the start to the end. It is empty if there is no route.
    route: Uint32Array,
    /// The walled sides of each square of a drawing. A direction's code is its bit.
    thin_walls: Option<Uint8Array>,
    /// The symbols of the start and the end.
    marks: [Option<char>; 2],
}

impl MazeTrace {
    pub fn new(
        search: SearchTrace,
        route: Vec<u32>,
        thin_walls: Option<&Grid<Sides>>,
        symbols: WrittenWith,
    ) -> Self {
        Self {
            search,
            route: route.into(),
            thin_walls: thin_walls
                .map(|walls| walls.values().iter().map(|sides| sides.0).collect()),
            marks: symbols.marks,
        }
    }
}

/// The number of moves or -1, and the trace of the search that finds it.
pub(crate) fn record(maze: Maze, choice: SearchChoice) -> (i32, MazeTrace) {
    let problem = maze.problem();
    // The search of a large maze can use the memory of the tiles.
    drop(maze.tiles);
    let (search, route) = problem.record(strategy_of(choice), choice.order);
    let moves = (route.len() as u32).cast_signed() - 1;
    (moves, MazeTrace::new(search, route, maze.thin_walls.as_ref(), maze.symbols))
}
