//! Compares a program's visits with a search under the maze's rules.
//!
//! Programs break ties in many ways, and a task seldom says in which order to try the diagonals. So
//! states that a search ranks alike may be visited in any order.

use rustc_hash::FxHashMap;

use crate::check::visits::FirstDifference;
use crate::grid::{Point, Square};
use crate::puzzles::maze::states::{MazeProblem, StateSearch};
use crate::puzzles::maze::{Goal, Maze, strategy_of};
use crate::search::{Event, SearchChoice, Strategy};

/// No more of a program's visits than this are judged, so a group need not be larger.
const MOST_TIES: usize = 1_000_000;

/// A program may stop at an end, or go on until it has run out of states.
pub(super) fn first_difference(
    maze: &Maze,
    choice: SearchChoice,
    visits: &[Point],
    is_cut: bool,
) -> Option<FirstDifference> {
    let shape = maze.shape();
    let mut ties = Ties::new(maze, choice);
    let difference = |index: usize, expected: Option<Square>, actual: Option<Point>| {
        let expected = expected.map(|square| shape.point(square));
        let action = actual.map_or("stops".to_owned(), |actual| format!("takes {actual}"));
        let rule = rule(strategy_of(maze, choice), expected);
        Some(FirstDifference { step: index + 1, expected, actual, rule, action })
    };
    for (index, &visit) in visits.iter().enumerate() {
        if !shape.square_at(visit).is_some_and(|square| ties.take(square)) {
            return difference(index, ties.first(), Some(visit));
        }
    }
    let last = visits.last().and_then(|&visit| shape.square_at(visit));
    let may_be_done = last.is_some_and(|last| maze.goal == Goal::Keys || maze.is_end(last));
    let expected = ties.first().filter(|_| !(is_cut || (may_be_done && ties.has_met_a_goal)));
    expected.and_then(|expected| difference(visits.len(), Some(expected), None))
}

/// The visits of a right search that follows a program's for as long as those are allowed.
pub(super) fn like(maze: &Maze, choice: SearchChoice, own: &[Point]) -> Vec<Point> {
    let shape = maze.shape();
    let mut ties = Ties::new(maze, choice);
    let mut own = own.iter().map(|&visit| shape.square_at(visit));
    let mut is_following = true;
    let mut visits = Vec::new();
    while let Some(any) = ties.first().filter(|_| visits.len() < MOST_TIES) {
        let followed =
            own.next().flatten().filter(|it| is_following && ties.group.contains_key(it));
        is_following = followed.is_some();
        let square = followed.unwrap_or(any);
        ties.take(square);
        visits.push(shape.point(square));
        if ties.has_met_a_goal && !is_following && (maze.is_end(square) || ties.group.is_empty()) {
            break;
        }
    }
    visits
}

fn rule(strategy: Strategy, expected: Option<Point>) -> String {
    let Some(next) = expected else { return "The search is over.".to_owned() };
    match strategy {
        Strategy::BreadthFirst => format!("By the fewest moves, {next} is next."),
        Strategy::Dijkstra => format!("By the least g, {next} is next."),
        Strategy::AStar | Strategy::JumpPoint => format!("By the least f, {next} is next."),
        _ => format!("The search takes {next} next."),
    }
}

/// The visits of a search, one group of equal rank at a time.
struct Ties {
    search: StateSearch,
    /// How often each square of the group has yet to be visited.
    group: FxHashMap<Square, u32>,
    /// The first visit of the next group.
    ahead: Option<Visit>,
    has_met_a_goal: bool,
}

#[derive(Clone, Copy)]
struct Visit {
    square: Square,
    rank: Option<u64>,
    is_goal: bool,
}

impl Ties {
    fn new(maze: &Maze, choice: SearchChoice) -> Self {
        let mut problem = MazeProblem::for_search(maze, choice);
        problem.wants_every_goal = true;
        let search = StateSearch::of(maze, problem, choice);
        let mut ties =
            Self { search, group: FxHashMap::default(), ahead: None, has_met_a_goal: false };
        ties.look_ahead();
        ties
    }

    /// True if a square may be visited now.
    fn take(&mut self, square: Square) -> bool {
        self.fill();
        let Some(count) = self.group.get_mut(&square) else { return false };
        *count -= 1;
        if *count == 0 {
            self.group.remove(&square);
        }
        true
    }

    /// One of the squares that may be visited now.
    fn first(&mut self) -> Option<Square> {
        self.fill();
        self.group.keys().min().copied()
    }

    fn fill(&mut self) {
        let Some(Visit { rank, .. }) = self.ahead.filter(|_| self.group.is_empty()) else { return };
        for _ in 0..MOST_TIES {
            let Some(Visit { square, is_goal, .. }) = self.ahead.filter(|it| it.rank == rank)
            else {
                break;
            };
            *self.group.entry(square).or_default() += 1;
            self.has_met_a_goal |= is_goal;
            self.look_ahead();
            if rank.is_none() {
                break;
            }
        }
    }

    fn look_ahead(&mut self) {
        let mut visited = None;
        let mut is_goal = false;
        while visited.is_none() && !self.search.is_over() {
            self.search.advance(1, &mut |event| match event {
                Event::Enter(state) => visited = Some(state.square),
                Event::Find(_) => is_goal = true,
                _ => {}
            });
        }
        self.ahead = visited.map(|square| Visit { square, rank: self.search.priority(), is_goal });
    }
}
