//! Traces as the page gets them. Squares are indices in reading order, and doors count from 0.

use serde::Serialize;
use tsify::Tsify;

use super::arrays::{Int32Array, Uint8Array, Uint16Array, Uint32Array};
use crate::grid::Shape;
use crate::puzzles::doors::search::Ending;
use crate::puzzles::doors::{self, Ground, Move, Push, Rotation};
use crate::puzzles::treasure;

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) struct DoorMaze {
    rows: u32,
    columns: u32,
    start: u32,
    end: u32,
    /// 1 for each wall.
    walls: Uint8Array,
    pivots: Uint32Array,
    starts_vertical: Uint8Array,
}

impl From<&doors::Maze> for DoorMaze {
    fn from(maze: &doors::Maze) -> Self {
        let Shape { rows, columns } = maze.shape();
        Self {
            rows,
            columns,
            start: maze.start.0,
            end: maze.end.0,
            walls: maze.ground.values().iter().map(|&at| u8::from(at == Ground::Wall)).collect(),
            pivots: maze.doors.iter().map(|door| door.pivot.0).collect(),
            starts_vertical: maze.doors.iter().map(|door| u8::from(door.starts_vertical)).collect(),
        }
    }
}

#[derive(Serialize, Tsify)]
struct Pushes {
    door: Uint16Array,
    /// 1 for clockwise, -1 for counter-clockwise.
    spin: Int32Array,
    from: Uint32Array,
    to: Uint32Array,
}

impl From<&[Push]> for Pushes {
    fn from(pushes: &[Push]) -> Self {
        let spin = |push: &Push| if push.rotation == Rotation::Clockwise { 1 } else { -1 };
        Self {
            door: pushes.iter().map(|push| push.door.0).collect(),
            spin: pushes.iter().map(spin).collect(),
            from: pushes.iter().map(|push| push.from.0).collect(),
            to: pushes.iter().map(|push| push.to.0).collect(),
        }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) struct Route {
    /// The start, then where each move ends.
    squares: Uint32Array,
    pushes: Pushes,
    /// Which move each push is, from 1.
    push_moves: Uint32Array,
}

impl Route {
    pub fn new(maze: &doors::Maze, moves: &[Move]) -> Self {
        let pushes: Vec<Push> = moves.iter().filter_map(|step| step.push).collect();
        Self {
            squares: [maze.start.0].into_iter().chain(moves.iter().map(|step| step.to.0)).collect(),
            pushes: pushes.as_slice().into(),
            push_moves: (1..)
                .zip(moves)
                .filter_map(|(number, step)| step.push.and(Some(number)))
                .collect(),
        }
    }
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct States {
    /// How many were tried. Those after them were still waiting at the end.
    tried: usize,
    turns: Uint32Array,
    /// -1 for the first state.
    parent: Int32Array,
    /// The push that leads to each state but the first, so state `n` has entry `n - 1`.
    pushes: Pushes,
    new_squares: Uint32Array,
    /// The greatest depth among those new squares.
    deepest: Uint32Array,
    /// One bit for each node, in rows of whole bytes.
    regions: Uint8Array,
}

#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
pub(super) struct DoorTrace {
    maze: DoorMaze,
    states: States,
    ending: Ending,
    /// Each square's node. Node 0 is never reached.
    node_at: Uint16Array,
    /// For each node, the state that first reaches it, or -1.
    first_states: Int32Array,
    /// How far each square lies into the ground that its first state opens, from 1.
    depth: Uint32Array,
    #[tsify(type = "Route | null")]
    route: Option<Route>,
    #[tsify(type = "Obstacles | null")]
    obstacles: Option<Obstacles>,
}

/// Why there is no route.
#[derive(Serialize, Tsify)]
#[serde(rename_all = "camelCase")]
struct Obstacles {
    /// If walls alone part the end from the start, the nodes on the end's side. Otherwise none.
    end_side: Uint16Array,
    idle_doors: Uint16Array,
}

impl From<doors::trace::Trace> for DoorTrace {
    fn from(
        doors::trace::Trace { maze, search, new_squares, route, flood, obstacles }: doors::trace::Trace,
    ) -> Self {
        let all = || search.states.iter().chain(&search.waiting);
        let pushes: Vec<Push> = all().filter_map(|state| Some(state.origin?.1)).collect();
        let parents = all().map(|state| state.origin.map_or(-1, |(id, _)| id.0.cast_signed()));
        Self {
            states: States {
                tried: search.states.len(),
                turns: all().map(|state| state.turns).collect(),
                parent: parents.collect(),
                pushes: pushes.as_slice().into(),
                new_squares: new_squares.into(),
                deepest: flood.deepest.into(),
                regions: flood.regions.into(),
            },
            ending: search.ending,
            obstacles: obstacles.map(|found| Obstacles {
                end_side: found.end_side().map(|node| node as u16 + 1).collect(),
                idle_doors: found.idle_doors.iter().map(|door| door.0).collect(),
            }),
            node_at: flood.node_at.into_values().into(),
            first_states: flood.first_states.into(),
            depth: flood.depth.into_values().into(),
            route: route.ok().flatten().map(|moves| Route::new(&maze, &moves)),
            maze: (&maze).into(),
        }
    }
}

/// The fields are those of the core's treasure trace. Directions are down, right, up, left.
#[derive(Serialize, Tsify)]
pub(super) struct TreasureTrace {
    rows: u32,
    columns: u32,
    start: u32,
    /// Enter, find or back, times four, plus the direction of the move.
    steps: Uint8Array,
    /// Before every 256th step: the square, and how many are visited, on the stack, found
    /// and looked at.
    tallies: Uint32Array,
    /// Floor, wall or treasure, times four, plus the direction that the square is entered in.
    squares: Uint8Array,
    entered: Uint32Array,
    left: Uint32Array,
    /// Two bits for each direction: outside, wall, seen or open.
    sights: Uint8Array,
    /// In the order found, then those out of reach.
    treasures: Uint32Array,
    /// The squares in order of visit, if the search is breadth-first. Otherwise none.
    leaps: Uint32Array,
}

impl From<treasure::trace::Trace<Uint32Array>> for TreasureTrace {
    fn from(trace: treasure::trace::Trace<Uint32Array>) -> Self {
        let Shape { rows, columns } = trace.squares.shape();
        Self {
            rows,
            columns,
            start: trace.tallies[0][0],
            steps: trace.steps.into(),
            tallies: trace.tallies.into_flattened().into(),
            squares: trace.squares.into_values().into(),
            entered: trace.entered,
            left: trace.left,
            sights: trace.sights.into_values().into(),
            treasures: trace.treasures,
            leaps: trace.leaps.into(),
        }
    }
}
