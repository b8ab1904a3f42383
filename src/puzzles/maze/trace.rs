//! A search of a maze, packed for the page.

use std::iter;

use serde::Serialize;

use super::search::{Estimate, search};
use super::{Maze, USUAL_STRATEGY};
use crate::grid::{Direction, Square};
use crate::host::{Uint8Array, Uint16Array, Uint32Array};
use crate::search::trace::{Event, Packer, Sight, VisitTrace, Watch};
use crate::search::{Search, Strategy};

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub(crate) struct MazeTrace {
    #[serde(flatten)]
    visits: VisitTrace,
    /// For each square, the step in which it is first reached from another, or 0.
    reached: Uint32Array,
    /// For each square that is reached, the length of the last way that is found to it.
    moves: Uint32Array,
    /// The most of those.
    furthest: u32,
    /// For each square, if the search goes by them.
    estimates: Option<Uint16Array>,
    /// Its squares from the start to the end, or none.
    route: Uint32Array,
    /// For each square of a drawing. A direction's code is its bit.
    thin_walls: Option<Uint8Array>,
    marks: [Option<char>; 2],
}

/// The number of moves or -1, and the search that finds it.
pub(crate) fn record(maze: &Maze, how: Search) -> (i32, MazeTrace) {
    pack(maze, how.strategy.unwrap_or(USUAL_STRATEGY), &|watch| search(maze, how, watch).route)
}

/// The same of whatever `run` does. It gives the route that it has found.
pub(crate) fn pack(
    maze: &Maze,
    strategy: Strategy,
    run: &dyn Fn(Watch) -> Option<Vec<Direction>>,
) -> (i32, MazeTrace) {
    let shape = maze.shape();
    let mut packer = Packer::new(&maze.tiles, maze.start);
    let [mut reached, mut moves] = [(); 2].map(|()| Uint32Array::zeroed(shape.area()));
    let mut furthest = 0;
    let watch: Watch = &mut |event| {
        packer.add(event);
        if let Event::Look(from, direction, Sight::Open) = event {
            let Square(to) = shape.step(from, direction);
            let length = moves.get(from.0) + 1;
            moves.set(to, length);
            furthest = furthest.max(length);
            if reached.get(to) == 0 {
                reached.set(to, packer.step_count());
            }
        }
    };
    let route = run(watch);
    let answer = route.as_ref().map_or(-1, |route| (route.len() as u32).cast_signed());
    let squares = route.into_iter().flat_map(|route| {
        let further = route.into_iter().scan(maze.start, |at, direction| {
            *at = shape.step(*at, direction);
            Some(at.0)
        });
        iter::once(maze.start.0).chain(further)
    });
    let route: Vec<_> = squares.collect();
    if strategy == Strategy::DepthFirst {
        packer.keep_on_stack(&route);
    }
    let estimates = matches!(strategy, Strategy::AStar | Strategy::Greedy).then(|| {
        let estimate = Estimate::new(maze);
        (0..shape.area() as u32).map(|square| estimate.of(Square(square)) as u16).collect()
    });
    let thin_walls = maze.thin_walls.as_ref();
    let trace = MazeTrace {
        visits: packer.finish(strategy),
        reached,
        moves,
        furthest,
        estimates,
        route: route.into(),
        thin_walls: thin_walls.map(|walls| walls.values().iter().map(|sides| sides.0).collect()),
        marks: maze.symbols.marks,
    };
    (answer, trace)
}
