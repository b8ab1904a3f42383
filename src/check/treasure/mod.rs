//! Judges what a program did on a treasure map.
//!
//! Each known mistake is a variation on one plain search, which lives apart from the real one.

mod causes;
mod claim;
mod fitting;
mod habits;
mod lines;
mod replay;
mod searcher;
pub(super) mod suite;
mod symptom;
mod view;

use super::visits::{Log, RightSearch};
use super::{Effort, Evidence, Mistake, Stop, TooLong, Verdict};
use crate::grid::{Order, Tile};
use crate::puzzles::treasure::{self, Maze, TreasureSolution, USUAL_STRATEGY};
use crate::search::SearchChoice;
use claim::Claim;
use habits::{Habits, List};

pub(crate) struct Case {
    maze: Maze,
    right: TreasureSolution,
    log: Option<Log>,
    claim: Option<Claim>,
    stop: Option<Stop>,
}

pub(crate) fn judge(
    maze: Maze,
    Evidence { log, output, stop, is_pasted }: Evidence,
) -> (Verdict, Case) {
    let right = treasure::solve(&maze, SearchChoice::default());
    let all_lines = output.as_deref().map(lines::lines_of);
    let has_numbers = output.as_ref().is_some_and(|output| output.contains(char::is_numeric));
    let lines =
        if log.is_some() && is_pasted { all_lines.and_then(after_prompts) } else { all_lines };
    let mut case = Case { maze, right, log: None, claim: lines.as_deref().map(Claim::of), stop };
    // We have to use a pasted log, since there is no other. In a test on many maps, a doubtful one
    // can be dropped.
    case.log = if is_pasted {
        log.map(|log| case.right_search().without_refused_calls(log))
    } else {
        log.filter(|log| !case.right_search().is_doubtful(log))
    };
    let first_difference =
        case.log.as_ref().and_then(|log| case.right_search().first_difference_of(log));
    let of_output = lines.map(|lines| lines::compare(&lines, &case.right.to_string()));
    let is_in_part = has_numbers && of_output.is_none();
    let verdict = Verdict::of_all(first_difference, case.log.as_ref(), stop, of_output);
    (if is_in_part { verdict.leaving_out_the_rest() } else { verdict }, case)
}

/// The lines from the first one of the exercise's output on. Lines that are copied from a console
/// may begin with prompts.
fn after_prompts(mut lines: Vec<&str>) -> Option<Vec<&str>> {
    let is_output = |line: &&str| {
        let line = line.to_ascii_lowercase();
        (line.contains("start") || line.contains("treasure")) && line.contains(char::is_numeric)
    };
    Some(lines.split_off(lines.iter().position(is_output)?))
}

impl Case {
    fn right_search(&self) -> RightSearch {
        RightSearch {
            problem: self.maze.problem(),
            strategy: USUAL_STRATEGY,
            order: Order::default(),
        }
    }
}

impl super::Case for Case {
    type Habits = Habits;

    fn mistakes() -> Vec<Mistake<Habits>> {
        causes::mistakes()
    }

    fn fits(&self, habits: Habits, effort: &mut Effort) -> Result<bool, TooLong> {
        self.is_what_comes_of(habits, effort)
    }

    fn can_show(&self, habits: Habits) -> bool {
        let treasures = self.maze.tiles.values().iter().filter(|&&tile| tile == Tile::Goal);
        habits.writing.list == List::Found || treasures.count() > self.right.treasures.len()
    }

    fn is_telling(&self) -> bool {
        let is_telling =
            |claim: &Claim| claim.places.len() > 2 || !(claim.is_exact || claim.is_empty());
        self.log.is_some() || self.claim.as_ref().is_some_and(is_telling)
    }

    fn symptom(failed: &[&Self], _: &[&Self]) -> Option<String> {
        symptom::of(failed)
    }
}
