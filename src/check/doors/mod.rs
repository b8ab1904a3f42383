//! Judges a number of turns, or a route, for a door map.
//!
//! Each known mistake is a variation on one plain search, which lives apart from the real one.

mod causes;
mod habits;
mod replay;
mod route;
mod rules;
mod searcher;
pub(super) mod suite;
mod symptom;

use super::{Answer, CheckError, Effort, Evidence, Mistake, TooLong, Verdict};
use crate::budget::Budget;
use crate::diagnostic::{Diagnostic, Place, counted};
use crate::puzzles::doors::{self, DoorsSolution, Maze};
use habits::{Counts, Habits};
use searcher::Searcher;

pub(crate) struct Case {
    maze: Maze,
    best: DoorsSolution,
    claim: Option<Claim>,
}

/// What an answer tells of the program.
#[derive(Clone, Copy)]
enum Claim {
    Number(i64),
    /// The answer is a legal route that ends on `E`.
    Route {
        turns: i64,
        moves: i64,
    },
    PushesEndOn,
}

/// Judges an answer to a door map. Visits are ignored, because a door search has no one right
/// order.
pub(crate) fn judge(
    maze: Maze,
    evidence: Evidence,
    budget: &Budget,
) -> Result<(Verdict, Case), CheckError> {
    let best = doors::solve(&maze, budget).map_err(CheckError::GaveUp)?;
    let (verdict, claim) = match (evidence.stop, evidence.output) {
        (None, None) => return Err(only_visits()),
        (Some(stop), _) => (Verdict::of_all(None, None, Some(stop), None), None),
        (None, Some(output)) => match Answer::read(&output, "turns")? {
            Answer::Number(turns) => (judge_number(&best, turns), Some(Claim::Number(turns))),
            Answer::Route(route) => {
                route::judge(&maze, &best, &route, budget).map_err(CheckError::GaveUp)?
            }
        },
    };
    Ok((verdict, Case { maze, best, claim }))
}

fn only_visits() -> CheckError {
    let message = "A door search has no one right order, so its visits cannot be checked.";
    let error = Diagnostic::error("unreadable-answer", Place::START, message);
    CheckError::Answer(
        error.help("Give the number of turns, or open the map that they are for.").into(),
    )
}

fn ours(best: &DoorsSolution) -> String {
    usize::try_from(best.turns)
        .map_or_else(|_| "-1, since there is no route".to_owned(), |turns| counted(turns, "turn"))
}

fn judge_number(best: &DoorsSolution, turns: i64) -> Verdict {
    if turns == i64::from(best.turns) {
        return Verdict::right(format!("Right: {}.", ours(best)));
    }
    Verdict::wrong(format!("Your answer is {turns}, and the right one is {}.", ours(best)), None)
}

impl super::Case for Case {
    type Habits = Habits;

    fn mistakes() -> Vec<Mistake<Habits>> {
        causes::mistakes()
    }

    fn fits(&self, habits: Habits, effort: &mut Effort) -> Result<bool, TooLong> {
        let claimed = match (self.claim, habits.counts) {
            (None, _) | (Some(Claim::Route { .. }), Counts::MovesOfABestRoute) => return Ok(false),
            (Some(Claim::PushesEndOn), _) => return Ok(habits.rules.pushes_end_on),
            (Some(Claim::Route { moves, .. }), Counts::Moves) => moves,
            (Some(Claim::Route { turns, .. } | Claim::Number(turns)), _) => turns,
        };
        let fewest = i64::from(self.best.turns);
        if habits == Habits::default() {
            return Ok(claimed == fewest);
        }
        if habits.counts == Counts::MovesOfABestRoute {
            return Ok(claimed
                == self.best.route.as_ref().map_or(-1, |route| i64::from(route.len() as u32)));
        }
        // Only a push that the rules forbid can do better than the best.
        if claimed != -1 && (fewest == -1 || claimed < fewest) && !habits.rules.pushes_end_on {
            return Ok(false);
        }
        effort.spend(self.maze.shape().area() / 16 + 64)?;
        let arrival = Searcher::new(&self.maze, habits).run(effort, |_, _| 0)?;
        Ok(claimed == arrival.map_or(-1, |arrival| arrival.cost.into()))
    }

    /// A single number is too little evidence.
    fn is_telling(&self) -> bool {
        false
    }

    fn symptom(failed: &[&Self], passed: &[&Self]) -> Option<String> {
        symptom::of(failed, passed)
    }
}
