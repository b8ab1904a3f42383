//! What a program did on a map of any puzzle.

use serde::Serialize;

use super::{Maze, Trace, doors, maze, treasure};
use crate::budget::Budget;
use crate::game::Route;
use crate::judging::{Case as _, CheckError, Evidence, Explanation, Verdict, explain};
use crate::visits::{Parting, Search};

pub(crate) enum AnyCase {
    Doors(doors::check::Case),
    Treasure(treasure::check::Case),
    Plain(maze::check::Case),
}

/// A program's search, to play beside the right one.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub(crate) struct Replay {
    played: Played,
    /// There is none if both go the same way.
    pub parting: Option<Parting>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
enum Played {
    Search(Trace),
    /// The program's, and a right one.
    Routes(Box<[Route; 2]>),
}

impl Maze {
    /// The verdict has no causes yet. `search` is what a maze's visits are held against.
    pub fn judge(
        self,
        evidence: Evidence,
        search: Search,
        budget: &Budget,
    ) -> Result<(Verdict, AnyCase), CheckError> {
        Ok(match self {
            Self::Doors(maze) => {
                let (verdict, case) = doors::check::judge(maze, evidence, budget)?;
                (verdict, AnyCase::Doors(case))
            }
            Self::Treasure(maze) => {
                let (verdict, case) = treasure::check::judge(maze, evidence);
                (verdict, AnyCase::Treasure(case))
            }
            Self::Plain(maze) => {
                let (verdict, case) = maze::check::judge(maze, evidence, search)?;
                (verdict, AnyCase::Plain(case))
            }
        })
    }
}

impl AnyCase {
    /// The search that a mistake makes, or else the one that the program has logged.
    pub fn replay(&self, mistake: Option<&Explanation>, budget: &Budget) -> Option<Replay> {
        let (played, parting) = match self {
            Self::Doors(case) => {
                let (routes, parting) = case.replay(case.habits_of(mistake?), budget)?;
                (Played::Routes(Box::new(routes)), parting)
            }
            Self::Treasure(case) => {
                let (trace, parting) = case.replay(mistake.map(|it| case.habits_of(it)))?;
                (Played::Search(Trace::Visits(Box::new(trace))), parting)
            }
            Self::Plain(case) => {
                let (trace, parting) = case.replay(mistake.map(|it| case.habits_of(it)))?;
                (Played::Search(Trace::Maze(Box::new(trace))), parting)
            }
        };
        Some(Replay { played, parting })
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
            Some(Self::Plain(_)) => explain_as!(Self::Plain),
            None => {}
        }
    }
}
