//! The trace of a maze's search, with what else the page needs to draw that maze.

use std::collections::BTreeMap;

use serde::Serialize;

use super::states::{EstimateFormula, StateSearch};
use super::terrain::Kind;
use super::{Goal, Maze, Measure, is_exact, is_searched_as_squares, offered, strategy_of};
use crate::budget::{Budget, GaveUp};
use crate::grid::Square;
use crate::host::{Uint8Array, Uint32Array};
use crate::puzzles::game::Route;
use crate::search::trace::{SearchTrace, StateRecorder};
use crate::search::{Problem, SearchChoice, Strategy};
use crate::settings::Rules;

/// A record of more nodes than this would take too much of a browser's memory.
const MOST_NODES: usize = 1_500_000;

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub(crate) struct MazeTrace {
    #[serde(flatten)]
    search: SearchTrace,
    #[serde(flatten)]
    facts: MazeFacts,
    /// The route's squares from the start to the end. It is empty if none was found.
    route: Uint32Array,
    /// It is left out if the maze was searched as squares.
    layered: Option<Layered>,
}

/// What is known of a maze and its search before that runs.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
struct MazeFacts {
    /// The walled sides of each square of a drawing. A direction's code is its bit.
    thin_walls: Option<Uint8Array>,
    /// The symbols of the start and the end.
    marks: [Option<char>; 2],
    rules: Rules,
    goal: Goal,
    measure: Measure,
    /// The code of each square's symbol, unless the rules are plain.
    codes: Option<Uint8Array>,
    kinds: Vec<Kind>,
    /// The searches that fit the maze, and the one that is run unless another is chosen.
    offered: Vec<Strategy>,
    usual: Strategy,
    is_exact: bool,
    estimate: EstimateFormula,
}

/// What a search over states adds to its trace.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
struct Layered {
    /// The words of each layer, one layer after the other.
    memory: Uint32Array,
    /// How many words a layer has.
    width: usize,
    /// Where each rule's words begin.
    #[cfg_attr(feature = "typescript", tsify(type = "Record<string, number>"))]
    slots: BTreeMap<&'static str, usize>,
    /// The route, move by move.
    walk: Option<Route>,
    /// True if the record ends before the search does.
    is_cut: bool,
    has_given_up: bool,
}

impl MazeFacts {
    fn new(maze: &Maze, choice: SearchChoice) -> Self {
        let terrain = maze.terrain.as_ref();
        let thin_walls = maze.thin_walls.as_ref();
        Self {
            thin_walls: thin_walls
                .map(|walls| walls.values().iter().map(|sides| sides.0).collect()),
            marks: maze.symbols.marks,
            rules: maze.rules.clone(),
            goal: maze.goal,
            measure: maze.measure(),
            codes: terrain.map(|terrain| terrain.codes.values().to_vec().into()),
            kinds: terrain.map(|terrain| terrain.kinds.clone()).unwrap_or_default(),
            offered: offered(maze),
            estimate: EstimateFormula::new(maze, choice),
            usual: strategy_of(maze, SearchChoice::default()),
            is_exact: is_exact(maze, choice),
        }
    }
}

impl MazeTrace {
    /// The trace of a user's program, which has no route.
    pub fn of_a_program(maze: &Maze, choice: SearchChoice, search: SearchTrace) -> Self {
        let facts = MazeFacts::new(maze, choice);
        Self { search, facts, route: Uint32Array::default(), layered: None }
    }
}

/// The cost of the route or -1, and the trace of the search that finds it.
pub(crate) fn record(
    maze: Maze,
    choice: SearchChoice,
    budget: &Budget,
) -> (Result<f64, GaveUp>, MazeTrace) {
    if !is_searched_as_squares(&maze, choice) {
        return record_states(&maze, choice, budget);
    }
    let facts = MazeFacts::new(&maze, choice);
    let strategy = strategy_of(&maze, choice);
    let problem = maze.problem();
    // The search of a large maze can use the memory of the tiles.
    drop(maze);
    let (search, route) = problem.record(strategy, choice.order);
    let moves = f64::from(route.len() as u32) - 1.0;
    (Ok(moves), MazeTrace { search, facts, route: route.into(), layered: None })
}

fn record_states(
    maze: &Maze,
    choice: SearchChoice,
    budget: &Budget,
) -> (Result<f64, GaveUp>, MazeTrace) {
    let mut search = StateSearch::new(maze, choice);
    let trace = record_while_short(maze, choice, &mut search, budget);
    let layers = &search.problem().board.layers;
    let memory = layers.words_of(0..layers.count()).into();
    let is_cut = !search.is_over();
    if is_cut {
        // The record has emptied the queue.
        search = StateSearch::new(maze, choice);
    }
    let found = search.conclude(budget);
    let walk = found.as_ref().ok().and_then(|found| found.walk.as_ref());
    let problem = search.problem();
    let layered = Layered {
        memory,
        width: problem.board.layers.width,
        slots: problem.board.layers.slots.iter().copied().collect(),
        walk: walk.map(|walk| walk.route(problem)),
        is_cut,
        has_given_up: found.is_err(),
    };
    let trace = MazeTrace {
        search: trace,
        facts: MazeFacts::new(maze, choice),
        route: walk.iter().flat_map(|walk| walk.squares()).map(|Square(at)| at).collect(),
        layered: Some(layered),
    };
    let cost = walk.map_or(-1.0, |walk| walk.last().cost());
    (found.map(|_| cost), trace)
}

fn record_while_short(
    maze: &Maze,
    choice: SearchChoice,
    search: &mut StateSearch,
    budget: &Budget,
) -> SearchTrace {
    let mut recorder = StateRecorder::new(maze.shape(), strategy_of(maze, choice));
    let problem = search.problem();
    let scale = problem.board.scale;
    let steps = problem.steps_at_a_time;
    let mut first_cost = u64::from(problem.first_cost(maze.start)) * scale.whole;
    for root in search.roots() {
        recorder.add_root(root, std::mem::take(&mut first_cost));
    }
    while !search.is_over() && !search.is_long() && recorder.size() < MOST_NODES {
        search.advance(steps, &mut |event| recorder.add(&event));
        if search.is_spent(budget) {
            break;
        }
    }
    search.drain(&mut |event| recorder.add(&event));
    let problem = search.problem();
    recorder.finish(maze.tiles.values(), &|state| problem.estimate(state), &|cost| scale.real(cost))
}
