//! Judges a route, move by move.

use super::{Claim, ours};
use crate::budget::{Budget, GaveUp};
use crate::check::{Difference, Verdict};
use crate::grid::Direction;
use crate::puzzles::doors::{self, Blocked, DoorsSolution, Maze, Move};

/// Gives the verdict on a route, and what the route tells of the program, if anything.
pub(super) fn judge(
    maze: &Maze,
    best: &DoorsSolution,
    route: &[Direction],
    budget: &Budget,
) -> Result<(Verdict, Option<Claim>), GaveUp> {
    let (moves, blocked) = maze.walk(route.iter().copied());
    let wrong_at = |r#move, message| Verdict::wrong(message, Some(Difference::Move { r#move }));
    let at = moves.last().map_or(maze.start, |last| last.to);
    let position = maze.shape().position(at);
    let right = ours(best);
    let turns = DoorsSolution::new(Some(&moves)).turns;
    if blocked.is_none() && at == maze.end && turns == best.turns {
        let message = format!("Right: the route reaches E in {right}, and no route takes fewer.");
        return Ok((Verdict::right(message), Some(Claim::Number(turns.into()))));
    }
    let arrival = moves.iter().position(|step| step.to == maze.end).map(|index| index + 1);
    if let Some(arrival) = arrival.filter(|&arrival| arrival < route.len()) {
        let message = format!("The route passes over E with move {arrival}, and goes on.");
        return Ok((wrong_at(arrival + 1, message), None));
    }
    if let Some(blocked) = blocked {
        let number = moves.len() + 1;
        let letter = route[moves.len()].letter();
        let message = format!("Move {number}, {letter} from {position}, is blocked. {blocked}");
        let claim = matches!(blocked, Blocked::EndOn(_)).then_some(Claim::PushesEndOn);
        return Ok((wrong_at(number, message), claim));
    }
    if at != maze.end {
        let message =
            format!("The route ends at {position}, and not on E. The right answer is {right}.");
        return Ok((wrong_at(moves.len(), message), None));
    }
    let waste = first_wasted_push(maze, &moves, best, budget)?.unwrap_or(moves.len());
    let message = format!(
        "The route is legal, but takes {turns} turns, and the fewest is {}. No best route makes the push of move {waste}.",
        best.turns
    );
    let claim = Claim::Route { turns: turns.into(), moves: (moves.len() as u32).into() };
    Ok((wrong_at(waste, message), Some(claim)))
}

/// The number of the first move after which the end cannot be reached in the fewest turns in all.
pub(super) fn first_wasted_push(
    maze: &Maze,
    moves: &[Move],
    best: &DoorsSolution,
    budget: &Budget,
) -> Result<Option<usize>, GaveUp> {
    let Ok(fewest) = usize::try_from(best.turns) else { return Ok(None) };
    let pushes = (1..).zip(moves).filter(|(_, step)| step.push.is_some());
    for (turns, (number, _)) in (1..).zip(pushes) {
        let left = doors::fewest_turns(&maze.after(&moves[..number]), budget)?;
        if left.is_none_or(|left| turns + left > fewest) {
            return Ok(Some(number));
        }
    }
    Ok(None)
}
