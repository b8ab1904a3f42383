//! Spreads the search's states over the squares, so that the page can colour the floor.

use std::collections::VecDeque;

use super::maze::Maze;
use super::rooms::Rooms;
use super::search::Search;
use crate::grid::{Direction, Grid};

pub(super) struct Flood {
    /// Each square's node, counted from 1. Walls, pivots and sealed rooms have 0.
    pub node_at: Grid<u16>,
    /// For each node, the state that first reaches it, or -1.
    pub first_states: Vec<i32>,
    /// For each square, how many moves it lies inside the floor that its first state opens up,
    /// counted from 1.
    pub depth: Grid<u32>,
    /// For each state, the greatest of those depths.
    pub deepest: Vec<u32>,
    /// Each state's region, as one bit for each node, in rows of whole bytes.
    pub regions: Vec<u8>,
    pub region_bytes: usize,
}

impl Flood {
    pub(super) fn of(
        maze: &Maze,
        rooms: &Rooms,
        search: &Search,
        firsts: &[Option<usize>],
    ) -> Self {
        let shape = maze.shape();
        let mut nodes = vec![0; shape.area()];
        for (squares, node) in rooms.squares(maze) {
            nodes[squares].fill(node.0 + 1);
        }
        let node_at = Grid::new(shape, nodes);
        let firsts = firsts.iter().map(|first| first.and_then(|state| state.try_into().ok()));
        let first_states: Vec<i32> =
            [None].into_iter().chain(firsts).map(|f| f.unwrap_or(-1)).collect();
        let first_state = |square| first_states[usize::from(node_at[square])];

        // New floor is flooded from the start, and from the squares that a wing leaves when it is
        // pushed.
        let mut queue = VecDeque::from([maze.start]);
        for (id, state) in (0..).zip(&search.states) {
            if let Some((_, push)) = state.origin {
                let wings = Direction::ALL.map(|arm| shape.step(maze.door(push.door).pivot, arm));
                queue.extend(wings.into_iter().filter(|&square| first_state(square) == id));
            }
        }
        let mut depth = Grid::filled(shape, 0);
        let mut deepest = vec![0; search.states.len()];
        for &source in &queue {
            depth[source] = 1;
        }
        while let Some(square) = queue.pop_front() {
            let state = first_state(square);
            deepest[state.unsigned_abs() as usize] = depth[square];
            for (_, next) in shape.neighbours(square) {
                if depth[next] == 0 && first_state(next) == state {
                    depth[next] = depth[square] + 1;
                    queue.push_back(next);
                }
            }
        }

        let stride = first_states.len().div_ceil(8);
        let mut regions = vec![0; stride * (search.states.len() + search.waiting.len())];
        for (bits, state) in
            regions.chunks_exact_mut(stride).zip(search.states.iter().chain(&search.waiting))
        {
            for node in state.region.nodes().map(|node| node.index() + 1) {
                bits[node / 8] |= 1 << (node % 8);
            }
        }
        Self { node_at, first_states, depth, deepest, regions, region_bytes: stride }
    }
}
