//! Judges a number of turns, or a route, for a door map.
//!
//! Each known mistake is a variation on one plain search, which lives apart from the real one.

mod causes;
mod mistakes;

use crate::budget::{Budget, GaveUp};
use crate::diagnostic::counted;
use crate::grid::Direction;
use crate::judging::Answer;
use crate::judging::{Cause, CheckError, Difference, Verdict};
use crate::order::Order;
use crate::puzzles::doors::{self, Blocked, DoorsSolution, Maze, Move};
use mistakes::{Corners, Slip, answer};

pub(crate) fn judge(maze: &Maze, answer: &str, budget: &Budget) -> Result<Verdict, CheckError> {
    let best = doors::solve(maze, budget).map_err(CheckError::GaveUp)?;
    match Answer::read(answer, "turns")? {
        Answer::Number(turns) => Ok(judge_number(maze, &best, turns)),
        Answer::Route(route) => {
            judge_route(maze, &best, &route, budget).map_err(CheckError::GaveUp)
        }
    }
}

fn ours(best: &DoorsSolution) -> String {
    usize::try_from(best.turns)
        .map_or_else(|_| "-1, since there is no route".to_owned(), |turns| counted(turns, "turn"))
}

fn judge_number(maze: &Maze, best: &DoorsSolution, turns: i64) -> Verdict {
    if turns == i64::from(best.turns) {
        return Verdict::right(format!("Right: {}.", ours(best)));
    }
    let mut verdict = Verdict::wrong(
        format!("Your answer is {turns}, and the right one is {}.", ours(best)),
        None,
    );
    if best.route.as_ref().is_some_and(|route| route.len().try_into() == Ok(turns)) {
        verdict.blame_if(true, causes::COUNTS_MOVES);
    } else {
        consider(maze, &mut verdict, causes::COUNTS_MOVES, &[Slip::CountsMoves], turns);
    }
    consider_rules(maze, &mut verdict, turns);
    consider(maze, &mut verdict, causes::END_ON, &[Slip::EndOn], turns);
    verdict
}

fn consider(maze: &Maze, verdict: &mut Verdict, cause: Cause, slips: &[Slip], claimed: i64) {
    verdict.consider(cause, &mut slips.iter().map(|&slip| Ok(answer(maze, slip)? == claimed)));
}

/// The mistakes that only ever lose routes.
fn consider_rules(maze: &Maze, verdict: &mut Verdict, turns: i64) {
    let both_ways =
        |order| [false, true].map(|marks_on_pop| Slip::SquareOnly { order, marks_on_pop });
    consider(
        maze,
        verdict,
        causes::SQUARE_ONLY,
        &Order::all().flat_map(both_ways).collect::<Vec<_>>(),
        turns,
    );
    consider(maze, verdict, causes::TURNS_ONCE, &[Slip::TurnsOnce], turns);
    consider(maze, verdict, causes::ENDS_BLOCK, &[Slip::EndsBlock], turns);
    let corners = [Corners::AheadOfTheWalker, Corners::Swept, Corners::All].map(Slip::CornersBlock);
    consider(maze, verdict, causes::CORNERS_BLOCK, &corners, turns);
}

fn judge_route(
    maze: &Maze,
    best: &DoorsSolution,
    route: &[Direction],
    budget: &Budget,
) -> Result<Verdict, GaveUp> {
    let (moves, blocked) = maze.walk(route.iter().copied());
    let wrong_at = |r#move, message| Verdict::wrong(message, Some(Difference::Move { r#move }));
    let at = moves.last().map_or(maze.start, |last| last.to);
    let position = maze.shape().position(at);
    let arrival = moves.iter().position(|step| step.to == maze.end).map(|index| index + 1);
    let passes_over = arrival.filter(|&arrival| arrival < route.len());
    let is_best = DoorsSolution::new(Some(&moves)).turns == best.turns;
    if let Some(arrival) = passes_over.filter(|_| blocked.is_some() || at != maze.end || !is_best) {
        let message = format!("The route passes over E with move {arrival}, and goes on.");
        return Ok(wrong_at(arrival + 1, message));
    }
    if let Some(blocked) = blocked {
        let (number, letter) = (moves.len() + 1, route[moves.len()].letter());
        let mut verdict = wrong_at(
            number,
            format!("Move {number}, {letter} from {position}, is blocked. {blocked}"),
        );
        verdict.blame_if(matches!(blocked, Blocked::EndOn(_)), causes::END_ON);
        return Ok(verdict);
    }
    if at != maze.end {
        return Ok(wrong_at(
            moves.len(),
            format!(
                "The route ends at {position}, and not on E. The right answer is {}.",
                ours(best)
            ),
        ));
    }
    let turns = DoorsSolution::new(Some(&moves)).turns;
    if turns == best.turns {
        return Ok(Verdict::right(format!(
            "Right: the route reaches E in {}, and no route takes fewer.",
            ours(best)
        )));
    }
    let waste = first_wasted_push(maze, &moves, best.turns.unsigned_abs() as usize, budget)?;
    let message = format!(
        "The route is legal, but takes {turns} turns, and the fewest is {}. No best route makes the push of move {waste}.",
        best.turns
    );
    let mut verdict = wrong_at(waste, message);
    consider(
        maze,
        &mut verdict,
        causes::COUNTS_MOVES,
        &[Slip::CountsMoves],
        moves.len().try_into().unwrap_or(i64::MAX),
    );
    consider_rules(maze, &mut verdict, turns.into());
    Ok(verdict)
}

/// The number of the first move after which the end cannot be reached in `fewest` turns in all.
fn first_wasted_push(
    maze: &Maze,
    moves: &[Move],
    fewest: usize,
    budget: &Budget,
) -> Result<usize, GaveUp> {
    let pushes = (1..).zip(moves).filter(|(_, step)| step.push.is_some());
    for (turns, (number, _)) in (1..).zip(pushes) {
        if doors::fewest_turns(&maze.after(&moves[..number]), budget)?
            .is_none_or(|left| turns + left > fewest)
        {
            return Ok(number);
        }
    }
    Ok(moves.len())
}
