//! What an answer to a maze says: a cost, or a route.

use crate::check::numbers::fraction;
use crate::check::square_list::squares_in;
use crate::check::{Answer, CheckError};
use crate::grid::{Point, Square};
use crate::puzzles::game::Walked;
use crate::puzzles::maze::states::MazeProblem;
use crate::puzzles::maze::walk::Walk;
use crate::puzzles::maze::{Maze, Measure, walked};

/// A cost with a fraction has to be right to at least so many decimals. No more are asked for than a
/// program with 32-bit numbers gets right.
const DECIMALS: std::ops::RangeInclusive<i32> = 2..=3;

pub(super) enum Claim {
    Cost(Cost),
    Route(Route),
}

#[derive(Clone, Copy)]
pub(super) struct Cost {
    pub value: f64,
    decimals: i32,
}

pub(super) struct Route {
    /// As far as it can be walked.
    pub walk: Walk,
    /// How many moves it has.
    pub length: usize,
    /// The first move that was not made, as in "U" or "to row 1, column 2".
    pub next_move: Option<String>,
}

impl Claim {
    pub fn read(maze: &Maze, problem: &MazeProblem, text: &str) -> Result<Self, CheckError> {
        if let Some(points) =
            squares_in(text).filter(|points| points.len() > 1 || text.contains('('))
        {
            return Ok(Self::Route(Route::by_squares(problem, &points)));
        }
        if let Some((value, decimals)) = fraction(text.trim()) {
            return Ok(Self::Cost(Cost { value, decimals }));
        }
        let claim = Answer::read(text, "moves").map_err(|error| unreadable(error, maze))?;
        Ok(match claim {
            #[expect(clippy::cast_precision_loss, reason = "no route costs so much")]
            Answer::Number(number) => Self::Cost(Cost { value: number as f64, decimals: 0 }),
            Answer::Route(directions) => {
                let letters: String = directions.iter().map(|way| way.letter()).collect();
                let walk = Walk::by_letters(problem, &letters);
                let next_move = letters.chars().nth(walk.moves()).map(String::from);
                Self::Route(Route { walk, length: letters.len(), next_move })
            }
        })
    }

    /// True if it is this cost, or a whole route that has it.
    pub fn costs(&self, cost: f64) -> bool {
        match self {
            Self::Cost(own) => own.is(cost),
            Self::Route(Route { walk, .. }) => {
                walk.is_won && (walk.last().cost() - cost).abs() < 1e-6
            }
        }
    }
}

fn unreadable(error: CheckError, maze: &Maze) -> CheckError {
    let CheckError::Answer(error) = error else { return error };
    let number = match maze.measure() {
        Measure::Moves => "the number of moves",
        Measure::Squares => "the number of squares",
        Measure::Cost => "the cost",
    };
    let help = format!(
        "Give {number}, moves as the letters U, D, L and R, or squares as in (1, 1), (1, 2)."
    );
    CheckError::Answer(error.into_diagnostics().remove(0).help(help).into())
}

impl Cost {
    /// True if it is this cost, as far as its decimals go. It may be rounded, or cut off.
    pub fn is(self, cost: f64) -> bool {
        if cost.fract() == 0.0 {
            return (self.value - cost).abs() < f64::EPSILON;
        }
        let unit = 10_f64.powi(self.decimals.clamp(*DECIMALS.start(), *DECIMALS.end()));
        let off_by = (self.value - cost) * unit;
        // Digits beyond those that are asked for may be wrong either way.
        let most_above = if self.decimals > *DECIMALS.end() { 1.0 } else { 0.5 };
        -1.0 < off_by && off_by <= most_above
    }
}

impl Route {
    /// The squares may count from 1 or from 0, and may leave out the start. We take the reading that
    /// begins at the start and can be walked, or else the one that gets furthest.
    fn by_squares(problem: &MazeProblem, points: &[Point]) -> Self {
        let shape = problem.board.floor.shape;
        let start = shape.point(problem.start.square);
        let counted_from = |first: i32| {
            let mut points: Vec<_> =
                points.iter().map(|at| at.shifted(1 - first, 1 - first)).collect();
            let has_start = points[0] == start;
            points.drain(..usize::from(has_start));
            let squares: Vec<Square> = points.iter().map_while(|&at| shape.square_at(at)).collect();
            let mut walk = Walk::through(problem, &squares);
            if walk.moves() < points.len() && !walk.is_won {
                walk.blocked.get_or_insert("That would leave the map.");
            }
            let next = points.get(walk.moves()).map(|next| format!("to {next}"));
            (has_start, Self { walk, length: points.len(), next_move: next })
        };
        let rank = |&(has_start, Self { ref walk, .. }): &(bool, Self)| {
            (has_start && walk.blocked.is_none(), walk.is_won, has_start, walk.moves())
        };
        let [from_0, from_1] = [0, 1].map(counted_from);
        std::cmp::max_by_key(from_0, from_1, rank).1
    }
}

/// As much of an answer as can be walked, if it is a route.
pub(crate) fn walk_answer(maze: &Maze, text: &str) -> Option<Walked> {
    let problem = MazeProblem::new(maze);
    match Claim::read(maze, &problem, text).ok()? {
        Claim::Route(route) => Some(walked(&problem, &route.walk)),
        Claim::Cost(_) => None,
    }
}
