//! A door maze, solved for watching: the search state by state, and then the route.

use super::graph::Graph;
use super::maze::Maze;
use super::rooms::Rooms;
use super::route::route;
use super::search::{Ending, Search, search};
use super::solution::{FoundRoute, by_the_engine};
use crate::budget::Budget;
use crate::grid::Square;
use crate::puzzles::game::Route;

/// The record ends when the pushes times the nodes reach this. Counting work instead of time gives
/// the same trace on every machine.
const RECORD_EFFORT: usize = 16_000_000;

pub(crate) struct Trace {
    pub maze: Maze,
    pub(super) rooms: Rooms,
    pub(super) graph: Graph,
    pub search: Search,
    /// For each node, the index of the state that first reaches it.
    pub(super) first_states: Vec<Option<usize>>,
    /// For each state, how many squares no earlier one reached.
    pub new_squares: Vec<u32>,
    pub route: FoundRoute,
}

pub(crate) fn record(maze: Maze, budget: &Budget) -> Trace {
    let (rooms, graph) = Rooms::of(&maze);
    let search = search(&maze, &rooms, &graph, RECORD_EFFORT / graph.node_count());
    let route = match search.ending {
        Ending::Reached | Ending::Exhausted => {
            FoundRoute::of(&maze, search.chain_to(graph.end).as_deref(), None, budget)
        }
        Ending::CutShort => by_the_engine(&maze, &rooms, &graph, budget),
    };
    let first_states = first_states(&graph, &search);
    let mut new_squares = vec![0; search.states.len()];
    for (squares, node) in rooms.squares(&maze) {
        if let Some(state) = first_states[node.index()] {
            new_squares[state] += squares.len() as u32;
        }
    }
    Trace { maze, rooms, graph, search, first_states, new_squares, route }
}

/// The way to a square that the recorded search finds first, if it finds one.
pub(crate) fn way_to(maze: &Maze, square: Square, budget: &Budget) -> Option<Route> {
    let (rooms, graph) = Rooms::of(maze);
    let search = search(maze, &rooms, &graph, RECORD_EFFORT / graph.node_count());
    let pushes = search.chain_to(rooms.node_at(maze, square)?)?;
    Some(Route::new(maze, &route(maze, &pushes, square, budget)?))
}

fn first_states(graph: &Graph, search: &Search) -> Vec<Option<usize>> {
    let mut first = vec![None; graph.node_count()];
    for (index, state) in search.states.iter().enumerate() {
        for node in state.region.nodes() {
            first[node.index()].get_or_insert(index);
        }
    }
    first
}
