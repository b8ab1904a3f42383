//! From the squares of a maze to its graph.
//!
//! Floor that no wing can cover is open in every layout, so each connected piece of it, a room,
//! acts as one square. Rooms are found a row at a time: a run of floor joins the runs above it.

use std::ops::Range;

use super::graph::{Graph, NodeId};
use super::maze::{DoorId, DoorLayout, Ground, Maze, Push};
use crate::grid::{Direction, Square};

pub(crate) struct Rooms {
    /// Every run of floor, in reading order.
    runs: Vec<FloorRun>,
    /// For each run, an earlier one of the same room, or itself if it is the room's first.
    leaders: Vec<u32>,
    /// The node of each room's first run. A room that no door, start or end touches has none.
    nodes: Vec<Option<NodeId>>,
    node_count: u16,
}

#[derive(Clone, Copy)]
struct FloorRun {
    start: u32,
    end: u32,
}

impl Rooms {
    pub fn of(maze: &Maze) -> (Self, Graph) {
        let mut rooms = Self::flooded(maze);
        let shape = maze.shape();
        let mut corners = Vec::with_capacity(8 * maze.doors.len());
        let mut edges = Vec::with_capacity(24 * maze.doors.len());
        for (door, placed) in (0..).map(DoorId).zip(&maze.doors) {
            for arm in Direction::ALL {
                let wing = wing_node(maze, door, arm);
                let square = shape.step(placed.pivot, arm);
                let tip = shape.neighbour(square, arm).and_then(|tip| rooms.name(maze, tip));
                // Each corner lies between this wing square and the next one round.
                let corner = rooms.name(maze, shape.step(square, arm.clockwise()));
                let next_wing = wing_node(maze, door, arm.clockwise());
                corners.extend(corner.map(|corner| (door.0, corner)));
                for (wing, beside) in [(wing, tip), (wing, corner), (next_wing, corner)] {
                    if let Some(beside) = beside {
                        edges.extend([(wing.0, beside), (beside.0, wing)]);
                    }
                }
            }
        }
        let [start, end] = [maze.start, maze.end]
            .map(|square| rooms.name(maze, square).expect("the start and the end are on no wall"));
        let counts = (maze.doors.len(), usize::from(rooms.node_count));
        (rooms, Graph::new(counts, &corners, &edges, (start, end)))
    }

    /// Among the pushes that turn `door` from a square of `corner`, gives the one that is the
    /// smallest detour on the way from the walker to the end.
    pub fn nearest_push(
        &self,
        maze: &Maze,
        door: DoorId,
        corner: NodeId,
        layout: &DoorLayout,
        walker: Square,
    ) -> Push {
        let pushes = maze.pushes(door, layout).into_iter();
        pushes
            .filter(|push| self.node_at(maze, push.from) == Some(corner))
            .min_by_key(|push| {
                maze.shape().distance(walker, push.from) + maze.shape().distance(push.to, maze.end)
            })
            .expect("a door can be pushed from each of its corners")
    }

    pub fn node_at(&self, maze: &Maze, square: Square) -> Option<NodeId> {
        match maze.ground[square] {
            Ground::Wall | Ground::Pivot => None,
            Ground::Swept(arm) => Some(wing_node(maze, maze.door_sweeping(square, arm), arm)),
            Ground::Floor => self.nodes[self.room_at(square)],
        }
    }

    /// Every square that has a node, as runs of indices.
    pub fn squares(&self, maze: &Maze) -> impl Iterator<Item = (Range<usize>, NodeId)> {
        let floor = self.runs.iter().zip(&self.leaders).filter_map(|(run, &room)| {
            Some((run.start as usize..run.end as usize, self.nodes[room as usize]?))
        });
        let wings = (0..).map(DoorId).zip(&maze.doors).flat_map(move |(door, placed)| {
            Direction::ALL.map(|arm| {
                let at = maze.shape().step(placed.pivot, arm).index();
                (at..at + 1, wing_node(maze, door, arm))
            })
        });
        floor.chain(wings)
    }

    fn flooded(maze: &Maze) -> Self {
        let columns = maze.shape().columns;
        let mut runs = Vec::<FloorRun>::with_capacity(256);
        let mut leaders = Vec::with_capacity(256);
        // The first run that may still touch one in the current row.
        let mut above = 0;
        for (row, squares) in (0..).zip(maze.ground.values().chunks_exact(columns as usize)) {
            for_each_run(squares, |start, end| {
                let run = FloorRun { start: row * columns + start, end: row * columns + end };
                let mut room = runs.len() as u32;
                runs.push(run);
                leaders.push(room);
                while runs[above].end + columns <= run.start {
                    above += 1;
                }
                for other in (above..).take_while(|&other| runs[other].start + columns < run.end) {
                    let other = first_run(&mut leaders, other as u32);
                    leaders[room.max(other) as usize] = room.min(other);
                    room = room.min(other);
                }
            });
        }
        for run in 0..leaders.len() {
            leaders[run] = leaders[leaders[run] as usize];
        }
        Self {
            nodes: vec![None; runs.len()],
            runs,
            leaders,
            node_count: 4 * maze.doors.len() as u16,
        }
    }

    fn room_at(&self, Square(at): Square) -> usize {
        self.leaders[self.runs.partition_point(|run| run.end <= at)] as usize
    }

    /// The node of a square. A room gets its node on first use.
    fn name(&mut self, maze: &Maze, square: Square) -> Option<NodeId> {
        if maze.ground[square] != Ground::Floor {
            return self.node_at(maze, square);
        }
        let room = self.room_at(square);
        Some(*self.nodes[room].get_or_insert_with(|| {
            self.node_count += 1;
            NodeId(self.node_count - 1)
        }))
    }
}

fn wing_node(maze: &Maze, door: DoorId, arm: Direction) -> NodeId {
    let is_covered = maze.door(door).starts_vertical == arm.is_vertical();
    let side = usize::from(matches!(arm, Direction::Up | Direction::Left));
    NodeId::wing_squares(door)[if is_covered { side } else { 2 + side }]
}

fn first_run(leaders: &mut [u32], mut run: u32) -> u32 {
    while leaders[run as usize] != run {
        leaders[run as usize] = leaders[leaders[run as usize] as usize];
        run = leaders[run as usize];
    }
    run
}

/// Calls `found` with the first column of each run of floor, and the column after its last.
fn for_each_run(row: &[Ground], mut found: impl FnMut(u32, u32)) {
    let mut start = None;
    for (offset, chunk) in (0..).step_by(64).zip(row.chunks(64)) {
        let floor =
            chunk.iter().rev().fold(0_u64, |bits, &at| bits << 1 | u64::from(at == Ground::Floor));
        let mut changes = floor ^ (floor << 1 | u64::from(start.is_some()));
        while changes != 0 {
            let column = offset + changes.trailing_zeros();
            changes &= changes - 1;
            match start.take() {
                Some(start) => found(start, column),
                None => start = Some(column),
            }
        }
    }
    if let Some(start) = start {
        found(start, row.len() as u32);
    }
}
