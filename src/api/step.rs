//! A search as a stream of steps, in the terms that people use: rows, columns and door numbers.

use std::iter;

use serde::Serialize;

use super::{Outcome, Report};
use crate::grid::{Direction, Position, Shape};
use crate::puzzle::Puzzle;
use crate::puzzles::doors::search::Ending;
use crate::puzzles::doors::{self, Move, Rotation};
use crate::puzzles::maze::{self, MazeSolution};
use crate::puzzles::squares::SquareProblem;
use crate::puzzles::treasure::{self, TreasureSolution};
use crate::puzzles::{Maze, Reading};
use crate::search::trace::SquareEvent;
use crate::search::{Event, Problem, Search, SearchChoice};
use crate::settings::Options;

/// The first line of a printed trace.
pub const TRACE_HEADER: &str = r#"{"version":1}"#;

/// One step of a trace. It serialises as `mazetrace trace` prints it.
///
/// Each map's steps begin with `Map` and end with `Result`. A broken map has only its `Result`.
#[derive(Clone, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(tag = "step", rename_all = "camelCase", rename_all_fields = "camelCase")]
#[non_exhaustive]
pub enum Step {
    /// A map begins.
    #[non_exhaustive]
    Map {
        /// What it was read as.
        puzzle: Puzzle,
        /// Its height.
        rows: u32,
        /// Its width.
        columns: u32,
        /// Where the search starts.
        start: Position,
    },
    /// The door search tries a state: one layout, with the region that is free in it.
    #[non_exhaustive]
    State {
        /// Its number, from 1.
        state: u32,
        /// How many turns lead to it.
        turns: u32,
        /// The state that it is reached from. The first has none.
        #[serde(skip_serializing_if = "Option::is_none")]
        parent: Option<u32>,
        /// The push that leads from the parent to it.
        #[serde(skip_serializing_if = "Option::is_none")]
        push: Option<Push>,
        /// How many squares no earlier state reached.
        new_squares: u32,
    },
    /// There are too many states to record. The route that follows is still a best one.
    RecordEnds,
    /// The walker steps onto a free square.
    #[non_exhaustive]
    Move {
        /// Which way.
        direction: Direction,
        /// Where it then stands.
        to: Position,
    },
    /// The walker pushes a wing.
    Push(Push),
    /// A square-by-square search enters a square.
    Enter(Position),
    /// It finds a treasure on the square that it has just entered.
    Treasure(Position),
    /// It has tried all neighbours of this square, and goes back from it.
    Back(Position),
    /// The map's result.
    Result(Report),
}

/// One turn of a door.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[non_exhaustive]
pub struct Push {
    /// The door's number, from 1 in reading order.
    pub door: u32,
    /// Which way the door turns.
    pub rotation: Rotation,
    /// Which way the walker steps.
    pub direction: Direction,
    /// Where the wing was, and the walker then stands.
    pub to: Position,
}

impl Push {
    fn new(doors::Push { door, rotation, direction, to, .. }: doors::Push, shape: Shape) -> Self {
        Self { door: door.number(), rotation, direction, to: shape.position(to) }
    }
}

pub(crate) fn steps_of_map(
    reading: Reading,
    options: &Options,
) -> Box<dyn Iterator<Item = Step> + Send> {
    let Reading { puzzle, maze, notices, stated, .. } = reading;
    let report = move |outcome| Report { puzzle, outcome, best_route: None, notices, stated };
    let map = |shape: Shape, start| {
        let Shape { rows, columns } = shape;
        iter::once(Step::Map { puzzle, rows, columns, start: shape.position(start) })
    };
    match maze {
        Err(error) => Box::new(iter::once(Step::Result(report(Outcome::Error(error))))),
        Ok(Maze::Doors(maze)) => {
            let map = map(maze.shape(), maze.start);
            let trace = doors::trace::record(maze, &options.budget());
            let best_route = trace.route.best_route();
            let result =
                Step::Result(Report { best_route, ..report(trace.route.solution().into()) });
            Box::new(map.chain(door_steps(trace)).chain([result]))
        }
        Ok(Maze::Treasure(maze)) => {
            let steps = treasure_steps(&maze, options.settings.chosen_search(), report);
            Box::new(map(maze.tiles.shape(), maze.start).chain(steps))
        }
        Ok(Maze::Ordinary(maze)) => {
            let steps = maze_steps(&maze, options.settings.chosen_search(), report);
            Box::new(map(maze.shape(), maze.start).chain(steps))
        }
    }
}

fn door_steps(trace: doors::trace::Trace) -> impl Iterator<Item = Step> {
    let shape = trace.maze.shape();
    let states = (1..).zip(trace.search.states).zip(trace.new_squares);
    let states = states.map(move |((number, state), new_squares)| Step::State {
        state: number,
        turns: state.turns,
        parent: state.origin.map(|(parent, _)| parent.0 + 1),
        push: state.origin.map(|(_, push)| Push::new(push, shape)),
        new_squares,
    });
    let record_ends = (trace.search.ending == Ending::CutShort).then_some(Step::RecordEnds);
    let moves = trace.route.moves.into_iter().flatten();
    states.chain(record_ends).chain(moves.map(move |Move { direction, to, push }| match push {
        Some(push) => Step::Push(Push::new(push, shape)),
        None => Step::Move { direction, to: shape.position(to) },
    }))
}

/// It searches as its steps are asked for, so those of a large map are never all in memory.
fn treasure_steps<Finish: FnOnce(Outcome) -> Report>(
    maze: &treasure::Maze,
    choice: SearchChoice,
    report: Finish,
) -> impl Iterator<Item = Step> + use<Finish> {
    let shape = maze.tiles.shape();
    let search = maze.problem().search(treasure::strategy_of(choice), choice.order);
    let mut events = search.into_events();
    let solution = TreasureSolution { start: shape.position(maze.start), treasures: Vec::new() };
    let mut unfinished = Some((solution, report));
    iter::from_fn(move || {
        let (solution, _) = unfinished.as_mut()?;
        let step = events.find_map(|event| {
            let Event::Find(square) = event else { return visit_step(event, shape) };
            solution.treasures.push(shape.position(square));
            Some(Step::Treasure(shape.position(square)))
        });
        step.or_else(|| {
            let (solution, report) = unfinished.take()?;
            Some(Step::Result(report(Outcome::Treasure(solution))))
        })
    })
}

/// The visits come as the search makes them. The moves of the route follow when it is over.
fn maze_steps<Finish: FnOnce(Outcome) -> Report>(
    maze: &maze::Maze,
    choice: SearchChoice,
    report: Finish,
) -> impl Iterator<Item = Step> + use<Finish> {
    let shape = maze.shape();
    let search = maze.problem().search(maze::strategy_of(choice), choice.order);
    let mut events = search.into_events();
    let mut report = Some(report);
    let mut ending = None;
    iter::from_fn(move || {
        events.find_map(|event| visit_step(event, shape)).or_else(|| {
            if let Some(report) = report.take() {
                let result = report(Outcome::Maze(MazeSolution::of(&events.search)));
                ending = Some(route_steps(&events.search).chain([Step::Result(result)]));
            }
            ending.as_mut()?.next()
        })
    })
}

fn visit_step(event: SquareEvent, shape: Shape) -> Option<Step> {
    match event {
        Event::Enter(square) => Some(Step::Enter(shape.position(square))),
        Event::Back { from, .. } => Some(Step::Back(shape.position(from))),
        _ => None,
    }
}

fn route_steps(search: &Search<SquareProblem>) -> impl Iterator<Item = Step> + use<> {
    let shape = search.problem().floor.shape;
    search.route().into_iter().flatten().scan(search.problem().start(), move |at, direction| {
        *at = shape.step(*at, direction);
        Some(Step::Move { direction, to: shape.position(*at) })
    })
}
