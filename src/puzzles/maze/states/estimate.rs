//! The estimate of the cost from a state to a goal.
//!
//! The default is what the way would cost with no walls, if every square were as cheap as the
//! cheapest, and if each portal led to every other. That is never too high, under any rules.

use serde::Serialize;

use super::{MazeProblem, State};
use crate::grid::{Grid, Point, Shape, Square, Way};
use crate::puzzles::maze::Maze;
use crate::puzzles::maze::choice::natural_heuristic;
use crate::puzzles::maze::rules::{Board, RuleSet, Scale};
use crate::search::{Heuristic, SearchChoice};

/// With more targets than this, the distances to the nearest are worked out in advance.
const FEW: usize = 8;

/// How the estimate is worked out. The page puts it in words.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub(crate) struct EstimateFormula {
    heuristic: Heuristic,
    knows_portals: bool,
    /// The distance is multiplied by both of these.
    least_cost: u32,
    weight: Option<f64>,
}

impl EstimateFormula {
    /// A heuristic that the user has named knows nothing of costs or portals.
    pub fn new(maze: &Maze, choice: SearchChoice) -> Self {
        let is_default = choice.heuristic.is_none();
        Self {
            heuristic: choice.heuristic.unwrap_or(natural_heuristic(maze)),
            knows_portals: is_default,
            least_cost: maze.costs().min().filter(|_| is_default).unwrap_or(1),
            weight: choice.weight,
        }
    }
}

pub(super) struct Estimate {
    ruler: Ruler,
    ends: Option<Targets>,
    portals: Option<Targets>,
    /// The distance from the portals to the nearest end.
    past_portals: u64,
    least_cost: u64,
    weight: Option<f64>,
}

impl Estimate {
    pub fn new(maze: &Maze, problem: &MazeProblem, choice: SearchChoice) -> Self {
        let MazeProblem { board, rules, .. } = problem;
        let EstimateFormula { heuristic, knows_portals, least_cost, weight } =
            EstimateFormula::new(maze, choice);
        let ruler = Ruler { heuristic, shape: maze.shape(), scale: board.scale };
        let ends: Vec<_> = board.floor.goals().collect();
        let portals = rules.portals.as_ref().filter(|_| knows_portals);
        let portals = portals.and_then(|portals| Targets::new(ruler, &portals.squares()));
        let to_portals = |&end| Some(portals.as_ref()?.distance(ruler, end));
        Self {
            ruler,
            past_portals: ends.iter().filter_map(to_portals).min().unwrap_or(0),
            ends: Targets::new(ruler, &ends),
            portals,
            least_cost: least_cost.into(),
            weight,
        }
    }

    #[expect(clippy::cast_precision_loss, clippy::cast_sign_loss, reason = "both are in range")]
    pub fn of(&self, board: &Board, rule_set: &RuleSet, state: State) -> u64 {
        let ruler = self.ruler;
        let to_portals = |square| self.portals.as_ref().map(|it| it.distance(ruler, square));
        let to_a_portal = to_portals(state.square);
        let or_by_portals =
            |direct: u64, rest: u64| to_a_portal.map_or(direct, |first| direct.min(first + rest));
        let to_an_end = self.ends.as_ref().map_or(0, |ends| ends.distance(ruler, state.square));
        let mut furthest = or_by_portals(to_an_end, self.past_portals);
        let mut take_in = |squares: &[Square]| {
            let from = ruler.shape.point(state.square);
            let distances = squares.iter().map(|&square| {
                let direct = ruler.between(from, ruler.shape.point(square));
                or_by_portals(direct, to_portals(square).unwrap_or(0))
            });
            furthest = furthest.max(distances.min().unwrap_or(0));
        };
        rule_set.each(
            #[inline(always)]
            |rule| rule.still_to_visit(board, state, &mut take_in),
        );
        let estimate = furthest * self.least_cost;
        self.weight.map_or(estimate, |weight| (estimate as f64 * weight) as u64)
    }
}

/// Measures distances in a search's scale.
#[derive(Clone, Copy)]
struct Ruler {
    heuristic: Heuristic,
    shape: Shape,
    scale: Scale,
}

impl Ruler {
    #[inline(always)]
    #[expect(clippy::cast_precision_loss, clippy::cast_sign_loss, reason = "both are in range")]
    fn between(self, from: Point, to: Point) -> u64 {
        let Scale { whole, diagonal } = self.scale;
        let rows = u64::from(from.row.abs_diff(to.row));
        let columns = u64::from(from.column.abs_diff(to.column));
        match self.heuristic {
            Heuristic::Manhattan => (rows + columns) * whole,
            Heuristic::Octile => rows.min(columns) * diagonal + rows.abs_diff(columns) * whole,
            Heuristic::Euclidean => {
                (((rows * rows + columns * columns) as f64).sqrt() * whole as f64) as u64
            }
            Heuristic::Chebyshev => rows.max(columns) * whole,
            Heuristic::Zero => 0,
        }
    }
}

/// Some squares, of which the nearest counts.
enum Targets {
    List(Vec<Point>),
    Table(Grid<u64>),
}

impl Targets {
    fn new(ruler: Ruler, squares: &[Square]) -> Option<Self> {
        // A straight line is no sum of moves, so no sweep finds its length.
        let is_listed = squares.len() <= FEW || ruler.heuristic == Heuristic::Euclidean;
        let list = || Self::List(squares.iter().map(|&at| ruler.shape.point(at)).collect());
        let table = || Self::Table(distances(ruler, squares));
        (!squares.is_empty()).then(|| if is_listed { list() } else { table() })
    }

    #[inline(always)]
    fn distance(&self, ruler: Ruler, square: Square) -> u64 {
        match self {
            Self::List(points) => {
                let from = ruler.shape.point(square);
                let mut least = u64::MAX;
                for &to in points {
                    least = least.min(ruler.between(from, to));
                }
                least
            }
            Self::Table(distances) => distances[square],
        }
    }
}

/// One sweep carries the distances down the map, and a second one carries them up.
fn distances(ruler: Ruler, targets: &[Square]) -> Grid<u64> {
    const BEHIND: [Way; 4] = [Way::Left, Way::UpLeft, Way::Up, Way::UpRight];
    let shape = ruler.shape;
    let mut distances = Grid::filled(shape, u64::MAX);
    for &target in targets {
        distances[target] = 0;
    }
    let mut take_from = |ways: [Way; 4], square| {
        let here = shape.point(square);
        for (down, right) in ways.map(Way::offsets) {
            let there = here.shifted(down, right);
            if let Some(beside) = shape.square_at(there) {
                let by_there = distances[beside].saturating_add(ruler.between(here, there));
                distances[square] = distances[square].min(by_there);
            }
        }
    };
    let squares = shape.squares();
    squares.clone().for_each(|square| take_from(BEHIND, square));
    squares.rev().for_each(|square| take_from(BEHIND.map(Way::opposite), square));
    distances
}
