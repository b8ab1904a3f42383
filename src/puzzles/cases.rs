//! What a program did on a map of any puzzle.

use super::{Maze, doors, maze, treasure};
use crate::budget::Budget;
use crate::judging::{CheckError, Evidence, Verdict, explain};
use crate::visits::Search;

pub(crate) enum Case {
    Doors(doors::check::Case),
    Treasure(treasure::check::Case),
    Plain(maze::check::Case),
}

impl Maze {
    /// The verdict has no causes yet. `search` is what a maze's visits are held against.
    pub fn judge(
        self,
        evidence: Evidence,
        search: Search,
        budget: &Budget,
    ) -> Result<(Verdict, Case), CheckError> {
        Ok(match self {
            Self::Doors(maze) => {
                let (verdict, case) = doors::check::judge(maze, evidence, budget)?;
                (verdict, Case::Doors(case))
            }
            Self::Treasure(maze) => {
                let (verdict, case) = treasure::check::judge(maze, evidence);
                (verdict, Case::Treasure(case))
            }
            Self::Plain(maze) => {
                let (verdict, case) = maze::check::judge(maze, evidence, search)?;
                (verdict, Case::Plain(case))
            }
        })
    }
}

impl Case {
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
