//! Judges what a program did in a maze: its answer, and its visits against our searches.

mod allowed;
mod answer;

pub(crate) use allowed::Allowed;

use super::visits::{FirstDifference, Log, RightSearch};
use super::{Answer, Cause, CheckError, Effort, Evidence, Mistake, Stop, TooLong, Verdict};
use crate::grid::Order;
use crate::puzzles::maze::{Maze, MazeTrace, USUAL_STRATEGY, fewest_moves, record, strategy_of};
use crate::search::{SearchChoice, Strategy};

const COUNTS_SQUARES: Cause = Cause {
    name: "counts-squares",
    mistake: "It counts the squares of the route, which are one more than its moves.",
    remedy: "The start is 0 moves away.",
};

const ORDER: Cause = Cause {
    name: "order",
    mistake: "It tries the neighbours in another order.",
    remedy: "Try them in the order that your task gives.",
};

pub(crate) struct Case {
    maze: Maze,
    /// The allowed search that is most like the program's.
    search: SearchChoice,
    fewest: Option<usize>,
    log: Option<Log>,
    /// The program's answer, and whether it is right.
    answer: Option<(Answer, bool)>,
    stop: Option<Stop>,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Habits {
    /// The order that the program uses in place of the chosen one.
    order: Option<Order>,
    counts_squares: bool,
}

pub(crate) fn judge(
    maze: Maze,
    Evidence { log, output, stop, .. }: Evidence,
    allowed: Allowed,
) -> Result<(Verdict, Case), CheckError> {
    let answer = output.map(|output| Answer::read(&output, "moves"));
    // Visits are copied from a console, so other lines may stand beside them.
    let is_in_part = matches!(answer, Some(Err(_)));
    let answer = if log.is_some() { answer.and_then(Result::ok) } else { answer.transpose()? };
    let fewest = fewest_moves(&maze);
    let start = maze.shape().point(maze.start);
    let visits: Option<Vec<_>> = log.as_ref().map(|log| log.visits(start).collect());
    let search = visits.map_or(allowed.preferred, |visits| allowed.nearest_to(&maze, &visits));
    // The visits tell us which search the program is. Without visits, it may be the preferred
    // search in any order.
    let own = Allowed {
        preferred: search,
        is_order_fixed: allowed.is_order_fixed || log.is_some(),
        ..allowed
    };
    let of_answer = answer.as_ref().map(|answer| answer::judge(&maze, fewest, answer, own));
    let answer = answer.zip(of_answer.as_ref().map(|verdict| verdict.is_match));
    let case = Case { maze, search, fewest, log, answer, stop };
    let first_difference =
        case.log.as_ref().and_then(|log| right_search(&case.maze, search).first_difference_of(log));
    let lead = if first_difference.is_some() { "It is most like" } else { "They are those of" };
    let mut verdict = Verdict::of_all(first_difference, case.log.as_ref(), stop, of_answer);
    if case.log.is_some() {
        verdict = verdict.followed_by(&format!("{lead} {}.", in_words(search)));
    }
    Ok((if is_in_part { verdict.leaving_out_the_rest() } else { verdict }, case))
}

fn right_search(maze: &Maze, choice: SearchChoice) -> RightSearch {
    RightSearch { problem: maze.problem(), strategy: strategy_of(choice), order: choice.order }
}

/// As in "breadth-first search, in the order down, right, up, left (DRUL)".
fn in_words(SearchChoice { strategy, order }: SearchChoice) -> String {
    let name = match strategy.unwrap_or(USUAL_STRATEGY) {
        Strategy::AStar => "A*".to_owned(),
        other => format!("{other} search"),
    };
    format!("{name}, in the order {}", order.spelled())
}

impl Case {
    /// The trace of the search that the program is compared with.
    pub fn right_trace(&self) -> MazeTrace {
        record(self.maze.clone(), self.search).1
    }

    /// Plays a search with these habits. Without habits, it plays the program's own visits, if
    /// there are any.
    pub fn replay(&self, habits: Option<Habits>) -> Option<(MazeTrace, Option<FirstDifference>)> {
        let start = self.maze.shape().point(self.maze.start);
        let (visits, is_cut): (Vec<_>, _) = match habits {
            Some(habits) => {
                (right_search(&self.maze, self.search_with(habits)).visits().collect(), false)
            }
            None => self.log.as_ref().map(|log| (log.visits(start).collect(), log.is_cut))?,
        };
        let right = right_search(&self.maze, self.search);
        let Maze { thin_walls, symbols, .. } = &self.maze;
        let trace = MazeTrace::new(
            right.retrace(&visits, false),
            Vec::new(),
            thin_walls.as_ref(),
            *symbols,
        );
        Some((trace, right.first_difference(&visits, is_cut)))
    }

    fn search_with(&self, habits: Habits) -> SearchChoice {
        SearchChoice { order: habits.order.unwrap_or(self.search.order), ..self.search }
    }

    fn is_log_of(&self, how: SearchChoice) -> bool {
        self.log
            .as_ref()
            .is_none_or(|log| right_search(&self.maze, how).first_difference_of(log).is_none())
    }
}

impl super::Case for Case {
    type Habits = Habits;

    fn mistakes() -> Vec<Mistake<Habits>> {
        let orders = Order::all().map(|order| {
            let form = ORDER.mistake(move |it: &mut Habits| it.order = Some(order));
            form.told(format!(
                "It tries the neighbours in another order, such as {}.",
                order.spelled()
            ))
        });
        orders.chain([COUNTS_SQUARES.mistake(|it: &mut Habits| it.counts_squares = true)]).collect()
    }

    fn fits(&self, habits: Habits, effort: &mut Effort) -> Result<bool, TooLong> {
        let is_its_answer = self.answer.as_ref().is_none_or(|answer| match answer {
            (Answer::Number(moves), _) if habits.counts_squares => {
                *moves == answer::as_number(self.fewest.map(|moves| moves + 1))
            }
            &(_, is_right) => is_right,
        });
        if !is_its_answer || self.stop.is_some() {
            return Ok(false);
        }
        effort.spend(self.log.as_ref().map_or(0, |_| 4 * self.maze.shape().area()))?;
        Ok(self.is_log_of(self.search_with(habits)))
    }

    fn is_telling(&self) -> bool {
        self.log.is_some()
    }

    fn symptom(failed: &[&Self], _: &[&Self]) -> Option<String> {
        let case = failed.first().filter(|case| !case.is_log_of(case.search))?;
        let is_its = |&strategy: &Strategy| {
            case.is_log_of(SearchChoice { strategy: Some(strategy), ..case.search })
        };
        let other = Strategy::ALL.into_iter().find(is_its);
        other.map(|other| format!("Its visits are those of the {other} search."))
    }
}
