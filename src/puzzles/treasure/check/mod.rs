//! Judges the output for a treasure map.
//!
//! Each known mistake is a variation on one plain search, which lives apart from the real one.

mod causes;
mod mistakes;

use crate::diagnostic::counted;
use crate::grid::{Grid, Position, Square};
use crate::judging::{Cause, Difference, Verdict};
use crate::order::Order;
use crate::puzzles::treasure::{self, Maze, TreasureSolution};
use crate::visits::{Search, Tile};
use mistakes::{Agenda, AtTreasure, Habits, reports};

pub(crate) fn judge(maze: &Maze, answer: &str) -> Verdict {
    let right = treasure::solve(maze.clone(), Search::default());
    let output = right.to_string();
    let line_end = if answer.contains('\n') { '\n' } else { '\r' };
    let lines =
        answer.trim_end().trim_start_matches(['\r', '\n']).split(line_end).map(str::trim_end);
    let (mut ours, mut theirs) = (output.lines(), lines.clone());
    let pairs = std::iter::repeat_with(|| (ours.next(), theirs.next()))
        .take_while(|&pair| pair != (None, None));
    let Some((line, (expected, actual))) =
        (1..).zip(pairs).find(|(_, (ours, theirs))| ours != theirs)
    else {
        return Verdict::right(format!(
            "Right: all {} match.",
            counted(right.treasures.len() + 2, "line")
        ));
    };
    let message = match (expected, actual) {
        (None, _) => format!("Line {line} is one too many."),
        (_, None) => format!("Line {line} is missing."),
        _ => format!("Line {line} differs."),
    };
    let [expected, actual] =
        [expected, actual].map(|text| text.unwrap_or_default().chars().take(200).collect());
    let mut verdict = Verdict::wrong(message, Some(Difference::Line { line, expected, actual }));
    find_causes(maze, &right, &Claim::of(lines, right.start), &mut verdict);
    verdict
}

/// The numbers in an output, whatever its wording.
struct Claim {
    start: Option<Position>,
    treasures: Vec<Position>,
    count: Option<usize>,
}

impl Claim {
    fn of<'a>(lines: impl Iterator<Item = &'a str>, start: Position) -> Self {
        let mut claim = Self { start: None, treasures: Vec::new(), count: None };
        for line in lines {
            let mut numbers =
                line.rsplit(|c: char| !c.is_ascii_digit()).filter_map(|digits| digits.parse().ok());
            match (numbers.next(), numbers.next()) {
                (Some(column), Some(row)) => {
                    let position = Position { row, column };
                    let is_first = claim.start.is_none() && claim.treasures.is_empty();
                    if is_first
                        && (position == start || line.to_ascii_lowercase().contains("start"))
                    {
                        claim.start = Some(position);
                    } else {
                        claim.treasures.push(position);
                    }
                }
                (Some(count), None) => claim.count = Some(count as usize),
                _ => {}
            }
        }
        claim
    }

    /// Whether it is the right result with each position written in some way.
    fn is(&self, right: &TreasureSolution, written: fn(Position) -> Position) -> bool {
        self.start.is_none_or(|start| start == written(right.start))
            && self.count.is_none_or(|count| count == right.treasures.len())
            && self.treasures.iter().copied().eq(right.treasures.iter().copied().map(written))
    }
}

fn find_causes(maze: &Maze, right: &TreasureSolution, claim: &Claim, verdict: &mut Verdict) {
    if claim.start.is_none() && claim.count.is_none() && claim.treasures.is_empty() {
        return;
    }
    if claim.is(right, |same| same) {
        return verdict.blame_if(true, causes::FORMAT);
    }
    verdict.blame_if(
        claim.is(right, |at| Position { row: at.row - 1, column: at.column - 1 }),
        causes::ZERO_BASED,
    );
    verdict.blame_if(
        claim.is(right, |at| Position { row: at.column, column: at.row }),
        causes::SWAPPED,
    );
    if claim.start.is_some_and(|start| start != right.start) {
        return;
    }
    verdict.blame_if(counts_the_unreachable(maze, right, claim), causes::UNREACHABLE);
    if claim.treasures == right.treasures {
        return;
    }

    let fits = |habits| reports(maze, habits, &claim.treasures);
    let plain = Habits::default();
    let outcomes: Vec<_> =
        Order::all().map(|order| (order, fits(Habits { order, ..plain }))).collect();
    let orders: Vec<_> = outcomes
        .iter()
        .filter(|(_, fits)| matches!(fits, Ok(true)))
        .map(|&(order, _)| order)
        .collect();
    if orders.is_empty() {
        verdict.consider(causes::ORDER, &mut outcomes.into_iter().map(|(_, fits)| fits));
    } else {
        let names: Vec<_> = orders.iter().map(Order::to_string).collect();
        let mistake = format!(
            "It tries the neighbours in {}{} (D is down, and so on).",
            if names.len() > 1 { "one of the orders " } else { "the order " },
            names.join(", ")
        );
        verdict.blame(causes::ORDER, mistake);
    }

    let [down, right, up, left] = plain.order.0;
    let stacks = [Agenda::Stack, Agenda::EagerStack].map(|agenda| {
        [plain.order, Order([left, up, right, down])].map(|order| Habits { order, agenda, ..plain })
    });
    let stops = [AtTreasure::Returns, AtTreasure::ReturnsUnmarked]
        .map(|at_treasure| Habits { at_treasure, ..plain });
    let forms: [(Cause, &[Habits]); 4] = [
        (causes::BREADTH_FIRST, &[Habits { agenda: Agenda::Queue, ..plain }]),
        (causes::MARKS_ON_PUSH, stacks.as_flattened()),
        (causes::STOPS_AT_TREASURE, &stops),
        (causes::FORGETS_MARKS, &[Habits { forgets_marks: true, ..plain }]),
    ];
    for (cause, habits) in forms {
        verdict.consider(cause, &mut habits.iter().map(|&habits| fits(habits)));
    }
}

/// Whether the claim lists, or just counts, every treasure on a map where some are out of reach.
fn counts_the_unreachable(maze: &Maze, right: &TreasureSolution, claim: &Claim) -> bool {
    let shape = maze.tiles.shape();
    let all = maze.tiles.values().iter().filter(|&&tile| tile == Tile::Goal).count();
    let mut listed = Grid::filled(shape, false);
    let is_new_treasure = |&Position { row, column }: &Position| {
        let is_inside = (1..=shape.rows).contains(&row) && (1..=shape.columns).contains(&column);
        let square = is_inside.then(|| Square((row - 1) * shape.columns + column - 1));
        square.is_some_and(|at| {
            maze.tiles[at] == Tile::Goal && !std::mem::replace(&mut listed[at], true)
        })
    };
    let lists_all = claim.treasures.len() == all && claim.treasures.iter().all(is_new_treasure);
    all > right.treasures.len()
        && (lists_all || (claim.treasures == right.treasures && claim.count == Some(all)))
}
