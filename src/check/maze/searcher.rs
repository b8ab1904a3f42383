//! One plain search of a maze under its rules, which follows whatever habits it is given.

use std::cmp::Reverse;
use std::collections::BinaryHeap;

use rustc_hash::FxHashSet;

use crate::check::{Effort, TooLong};
use crate::grid::{Direction, Order, Sides, Square, Way};
use crate::puzzles::maze::Maze;
use crate::puzzles::maze::states::{Block, MazeProblem, State};
use crate::search::Problem;

/// A search that never marks is taken to run for ever once it has made this many visits.
const ENDLESS: usize = 20_000;

/// How a program goes through a maze. The default gives the least cost.
#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
#[expect(clippy::struct_excessive_bools, reason = "each is a mistake of its own")]
pub(super) struct Course {
    pub order: Order,
    pub takes_the_newest: bool,
    pub marks: Marks,
    /// True if it ends as soon as it queues the end, and not when it takes that up.
    pub ends_early: bool,
    pub is_square_only: bool,
    pub skipped: Option<Way>,
    pub stops_at_blocked: bool,
    /// The sides at which it never enters the outermost row or column.
    pub lost: Sides,
    /// The sides at which it reads beyond the maze.
    pub untested: Sides,
    /// True if an index below the first counts from the far side, as in Python.
    pub wraps: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(super) enum Marks {
    #[default]
    WhenTaken,
    WhenQueued,
    Never,
}

#[derive(Clone, Copy)]
pub(super) enum Outcome {
    /// It is -1 if no route was found.
    Cost(f64),
    ReadOutside,
    Endless,
}

/// How many of the mistakes that random mazes seldom show would give another cost than the least here.
pub(crate) fn rare_mistakes_shown(maze: &Maze, least: f64) -> usize {
    let forms = [(Marks::WhenQueued, false), (Marks::WhenQueued, true), (Marks::WhenTaken, true)];
    let is_shown = |&(marks, is_square_only): &(Marks, bool)| {
        let course = Course { marks, is_square_only, ..Course::default() };
        let outcome = Searcher::new(maze, course).run(&mut Effort::full());
        matches!(outcome, Ok(Outcome::Cost(cost)) if (cost - least).abs() > 0.001)
    };
    forms.into_iter().filter(is_shown).count()
}

pub(super) struct Searcher {
    problem: MazeProblem,
    course: Course,
    /// The least rank is taken first. Each entry has the index of its state and cost in `queued`.
    waiting: BinaryHeap<(Reverse<u64>, Reverse<usize>)>,
    queued: Vec<(State, u64)>,
    marked: FxHashSet<State>,
    pub visits: Vec<Square>,
}

impl Searcher {
    pub fn new(maze: &Maze, course: Course) -> Self {
        let mut problem = MazeProblem::new(maze);
        problem.ways[..4].copy_from_slice(&course.order.0.map(Way::from));
        problem.ways.retain(|&way| Some(way) != course.skipped);
        let (waiting, queued, marked, visits) = Default::default();
        Self { problem, course, waiting, queued, marked, visits }
    }

    pub fn run(&mut self, effort: &mut Effort) -> Result<Outcome, TooLong> {
        let start = self.problem.start;
        let scale = self.problem.board.scale;
        effort.spend(200 + self.problem.board.floor.shape.area())?;
        self.queue(start, u64::from(self.problem.first_cost(start.square)) * scale.whole);
        while let Some((_, Reverse(index))) = self.waiting.pop() {
            let (state, cost) = self.queued[index];
            if self.course.marks == Marks::WhenTaken && !self.mark(state) {
                continue;
            }
            effort.spend(16)?;
            self.visits.push(state.square);
            if self.problem.is_goal(state) {
                return Ok(Outcome::Cost(scale.real(cost)));
            }
            if self.course.marks == Marks::Never && self.visits.len() == ENDLESS {
                return Ok(Outcome::Endless);
            }
            let Some(moves) = self.moves_from(state) else { return Ok(Outcome::ReadOutside) };
            for (to, more) in moves {
                if self.course.ends_early && self.problem.is_goal(to) {
                    return Ok(Outcome::Cost(scale.real(cost + more)));
                }
                self.queue(to, cost + more);
            }
        }
        Ok(Outcome::Cost(-1.0))
    }

    fn queue(&mut self, state: State, cost: u64) {
        if self.course.marks != Marks::WhenQueued || self.mark(state) {
            let index = self.queued.len();
            let rank = if self.course.takes_the_newest { u64::MAX - index as u64 } else { cost };
            self.waiting.push((Reverse(rank), Reverse(index)));
            self.queued.push((state, cost));
        }
    }

    /// True if it had no mark.
    fn mark(&mut self, state: State) -> bool {
        let layer = if self.course.is_square_only { 0 } else { state.layer };
        self.marked.insert(State { layer, ..state })
    }

    /// Where each move leads, and its cost. It is `None` if the search reads outside the maze.
    fn moves_from(&self, from: State) -> Option<Vec<(State, u64)>> {
        let Self { problem, course, .. } = self;
        let board = &problem.board;
        let shape = board.floor.shape;
        let mut moves = Vec::new();
        for &way in &problem.ways {
            let attempt = problem.attempt_apart(from, way);
            let is_at = |square, side| shape.neighbour(square, side).is_none();
            let beyond = way.parts().into_iter().find(|&side| is_at(from.square, side));
            let is_lost = |&side: &Direction| course.lost.has(side) && is_at(attempt.entered, side);
            match (attempt.block, beyond.filter(|&side| course.untested.has(side))) {
                (None, _) if !Direction::ALL.iter().any(is_lost) => {
                    moves.push((attempt.to, attempt.cost));
                }
                (Some(Block::Outside), Some(Direction::Up | Direction::Left)) if course.wraps => {
                    let (down, right) = way.offsets();
                    let [rows, columns] = [shape.rows, shape.columns].map(u32::cast_signed);
                    let at = from.square.0.cast_signed();
                    let row = (at / columns + down).rem_euclid(rows);
                    let far = Square(
                        (row * columns + (at % columns + right).rem_euclid(columns))
                            .cast_unsigned(),
                    );
                    let cost = u64::from(board.cost_of(far)) * board.scale.whole;
                    moves.extend(
                        (!board.floor.is_wall(far)).then(|| (problem.jump(from, far), cost)),
                    );
                }
                (Some(Block::Outside), Some(_)) => return None,
                _ if course.stops_at_blocked => break,
                _ => {}
            }
        }
        let jumps = problem.jumps(from.square).iter().filter(|&&square| square != from.square);
        moves.extend(jumps.map(|&square| (problem.jump(from, square), board.scale.whole)));
        Some(moves)
    }
}
