//! What a program did on a map of any puzzle.

use serde::Serialize;

use super::maze::Allowed;
use super::visits::FirstDifference;
use super::{Case, CheckError, Evidence, MistakeId, Stop, Verdict, explain};
use super::{doors, maze, treasure};
use crate::budget::Budget;
use crate::puzzles::game::Route;
use crate::puzzles::{Maze, Trace};

pub(crate) enum AnyCase {
    Doors(doors::Case),
    Treasure(treasure::Case),
    Ordinary(maze::Case),
}

/// A program's search, to play beside the right one.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub(crate) struct Replay {
    played: Played,
    /// It is `None` if both searches go the same way.
    pub first_difference: Option<FirstDifference>,
    /// The known mistake that is played. It is `None` if the program's own visits are played.
    mistake: Option<MistakeId>,
    /// What that mistake does, as a sentence.
    words: Option<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "lowercase")]
enum Played {
    /// `right` is left out if it is the search that the page has recorded already.
    Search { own: Trace, right: Option<Trace> },
    /// The program's route, and a right one.
    Routes(Box<[Route; 2]>),
}

impl Maze {
    /// The case of a program that has given no answer. A known mistake can be played on it.
    pub fn unanswered(self, allowed: Allowed, budget: &Budget) -> Result<AnyCase, CheckError> {
        let nothing =
            Evidence { log: None, output: None, stop: Some(Stop::Crash), is_pasted: true };
        Ok(self.judge(nothing, allowed, budget)?.1)
    }

    /// Judges what a program did. The verdict has no causes yet. `allowed` matters only for a maze.
    pub fn judge(
        self,
        evidence: Evidence,
        allowed: Allowed,
        budget: &Budget,
    ) -> Result<(Verdict, AnyCase), CheckError> {
        Ok(match self {
            Self::Doors(maze) => {
                let (verdict, case) = doors::judge(maze, evidence, budget)?;
                (verdict, AnyCase::Doors(case))
            }
            Self::Treasure(maze) => {
                let (verdict, case) = treasure::judge(maze, evidence);
                (verdict, AnyCase::Treasure(case))
            }
            Self::Ordinary(maze) => {
                let (verdict, case) = maze::judge(maze, evidence, allowed, budget)?;
                (verdict, AnyCase::Ordinary(case))
            }
        })
    }
}

impl AnyCase {
    /// The search that a mistake makes, or else the one that the program has logged.
    pub fn replay(&self, mistake: Option<MistakeId>, budget: &Budget) -> Option<Replay> {
        fn habits_in<C: Case>(
            case: &C,
            mistake: Option<&MistakeId>,
        ) -> Option<(Option<C::Habits>, Option<String>)> {
            match mistake {
                Some(mistake) => Some(Some(case.habits_of(mistake)?).unzip()),
                None => Some((None, None)),
            }
        }
        let (played, first_difference, words) = match self {
            Self::Doors(case) => {
                let (habits, words) = habits_in(case, mistake.as_ref())?;
                let (routes, first_difference) = case.replay(habits?, budget)?;
                (Played::Routes(Box::new(routes)), first_difference, words)
            }
            Self::Treasure(case) => {
                let (habits, words) = habits_in(case, mistake.as_ref())?;
                let (trace, first_difference) = case.replay(habits)?;
                (
                    Played::Search { own: Trace::Visits(Box::new(trace)), right: None },
                    first_difference,
                    words,
                )
            }
            Self::Ordinary(case) => {
                let (habits, words) = habits_in(case, mistake.as_ref())?;
                let (traces, first_difference) = case.replay(habits, budget)?;
                let [own, right] = traces.map(|trace| Trace::Maze(Box::new(trace)));
                (Played::Search { own, right: Some(right) }, first_difference, words)
            }
        };
        Some(Replay { played, first_difference, mistake, words })
    }

    /// Adds to a verdict the causes that explain all the cases, which are of one puzzle.
    pub fn explain(failed: &[&Self], passed: &[&Self], verdict: &mut Verdict) {
        macro_rules! explain_as {
            ($puzzle:path) => {{
                let [failed, passed] = [failed, passed].map(|cases| {
                    let own = cases.iter().filter_map(|case| {
                        if let $puzzle(case) = case { Some(case) } else { None }
                    });
                    own.collect::<Vec<_>>()
                });
                explain(&failed, &passed, verdict);
            }};
        }
        match failed.first() {
            Some(Self::Doors(_)) => explain_as!(Self::Doors),
            Some(Self::Treasure(_)) => explain_as!(Self::Treasure),
            Some(Self::Ordinary(_)) => explain_as!(Self::Ordinary),
            None => {}
        }
    }
}
