//! Judges a user's answer to one map, and names the mistakes that would explain it.

use super::maze::{Allowed, walk_answer};
use super::printout::{OtherForms, answers_in};
use super::verdict::NOTHING_WRITTEN;
use super::{AnyCase, CheckError, Evidence, Verdict, route_in};
use crate::budget::Budget;
use crate::puzzles::game::Walked;
use crate::puzzles::{Maze, doors};
use crate::read::without_byte_order_mark;
use crate::settings::Moves;

/// From one map alone, neither a match nor a cause is certain, and the verdict says so.
pub(crate) fn judge(
    maze: Maze,
    answer: &str,
    allowed: Allowed,
    budget: &Budget,
) -> Result<(Verdict, AnyCase), CheckError> {
    // For treasure, writing nothing is one of the known mistakes.
    let is_blank = without_byte_order_mark(answer).trim().is_empty();
    if is_blank && !matches!(maze, Maze::Treasure(_)) {
        let verdict = Verdict::wrong(NOTHING_WRITTEN.to_owned(), None);
        return Ok((verdict, maze.unanswered(allowed, budget)?));
    }
    let (mut verdict, case) = judge_each_answer(maze, Evidence::pasted(answer), allowed, budget)?;
    if !verdict.is_match {
        AnyCase::explain(&[&case], &[], &mut verdict);
    }
    match (&case, verdict.is_match) {
        (AnyCase::Ordinary(_), true) => verdict.advise("One maze proves little. Try others too."),
        (AnyCase::Ordinary(_), false) => {}
        (_, true) => verdict.advise("One map proves little: many wrong programs are right on it. The self-test tries a hundred."),
        (_, false) if verdict.causes.is_empty() => verdict.advise("The self-test tries a hundred maps, and may tell more."),
        (_, false) => verdict.advise("From one map a cause is only a possibility. The self-test tries a hundred."),
    }
    Ok((verdict, case))
}

/// An output may hold both a number and a route. The verdict is on the first that is wrong, if one is.
pub(super) fn judge_each_answer(
    maze: Maze,
    mut evidence: Evidence,
    allowed: Allowed,
    budget: &Budget,
) -> Result<(Verdict, AnyCase), CheckError> {
    if let Some(output) = evidence.output.as_ref().filter(|_| !matches!(maze, Maze::Treasure(_))) {
        let mut answers = answers_in(output, maze.other_forms());
        evidence.output = answers.pop();
        for answer in answers {
            let alone = Evidence { output: Some(answer), ..evidence.clone() };
            let (verdict, case) = maze.clone().judge(alone, allowed, budget)?;
            if !verdict.is_match {
                return Ok((verdict, case));
            }
        }
    }
    maze.judge(evidence, allowed, budget)
}

impl Maze {
    /// As much of an answer as can be walked, if it is a route.
    pub fn walk_answer(&self, answer: &str) -> Option<Walked> {
        answers_in(answer, self.other_forms()).iter().find_map(|answer| match self {
            Self::Doors(maze) => Some(doors::walked(maze, &route_in(answer)?)),
            Self::Treasure(_) => None,
            Self::Ordinary(maze) => walk_answer(maze, answer),
        })
    }

    fn other_forms(&self) -> OtherForms {
        match self {
            Self::Ordinary(maze) => {
                OtherForms { squares: true, fractions: maze.rules.moves() == Moves::Octile }
            }
            _ => OtherForms { squares: false, fractions: false },
        }
    }
}
