//! Judges what a program did in a maze: its answer, and its visits against our searches.

mod allowed;
mod answer;
mod causes;
mod claim;
mod other_rules;
mod ruled_visits;
mod searcher;

pub(crate) use allowed::Allowed;
pub(crate) use claim::walk_answer;
pub(crate) use other_rules::allow_for_other_rules;
pub(crate) use searcher::rare_mistakes_shown;

use super::visits::{FirstDifference, Log, RightSearch};
use super::{CheckError, Effort, Evidence, Mistake, Stop, TooLong, Verdict};
use crate::budget::Budget;
use crate::grid::{Order, Point};
use crate::puzzles::maze::states::MazeProblem;
use crate::puzzles::maze::{
    Maze, MazeTrace, is_searched_as_squares, least_cost, record, strategy_of,
};
use crate::search::{SearchChoice, Strategy};
use claim::Claim;
use searcher::{Course, Marks, Outcome, Searcher};

pub(crate) struct Case {
    maze: Maze,
    /// The allowed search that is most like the program's.
    search: SearchChoice,
    /// The right answer.
    least: f64,
    log: Option<Log>,
    /// The program's answer, and whether it is right.
    answer: Option<(Claim, bool)>,
    stop: Option<Stop>,
    /// False if it is one of a test's many small mazes.
    is_pasted: bool,
}

#[derive(Clone, Copy, Default, PartialEq, Eq, Hash)]
pub(crate) struct Habits {
    /// The order that the program uses in place of the chosen one.
    order: Option<Order>,
    counts_squares: bool,
    course: Course,
}

pub(crate) fn judge(
    maze: Maze,
    Evidence { log, output, stop, is_pasted }: Evidence,
    allowed: Allowed,
    budget: &Budget,
) -> Result<(Verdict, Case), CheckError> {
    let problem = MazeProblem::new(&maze);
    let answer = output.map(|output| Claim::read(&maze, &problem, &output));
    // Visits are copied from a console, so other lines may stand beside them.
    let is_in_part = matches!(answer, Some(Err(_)));
    let answer = if log.is_some() { answer.and_then(Result::ok) } else { answer.transpose()? };
    let least = least_cost(&maze, budget).map_err(CheckError::GaveUp)?;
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
    let of_answer = answer.as_ref().map(|answer| answer::judge(&maze, least, answer, own, budget));
    let answer = answer.zip(of_answer.as_ref().map(|verdict| verdict.is_match));
    let case = Case { maze, search, least, log, answer, stop, is_pasted };
    let first_difference = case.first_difference_from(search);
    let lead = if first_difference.is_some() { "It is most like" } else { "They are those of" };
    let mut verdict = Verdict::of_all(first_difference, case.log.as_ref(), stop, of_answer);
    if case.log.is_some() {
        verdict = verdict.followed_by(&format!("{lead} {}.", in_words(&case.maze, search)));
    }
    Ok((if is_in_part { verdict.leaving_out_the_rest() } else { verdict }, case))
}

/// `is_cut` says that the visits are only the first ones.
fn first_difference(
    maze: &Maze,
    choice: SearchChoice,
    visits: &[Point],
    is_cut: bool,
) -> Option<FirstDifference> {
    if is_searched_as_squares(maze, choice) {
        right_search(maze, choice).first_difference(visits, is_cut)
    } else {
        ruled_visits::first_difference(maze, choice, visits, is_cut)
    }
}

fn right_search(maze: &Maze, choice: SearchChoice) -> RightSearch {
    RightSearch {
        problem: maze.problem(),
        strategy: strategy_of(maze, choice),
        order: choice.order,
    }
}

/// As in "breadth-first search, in the order down, right, up, left (DRUL)".
fn in_words(maze: &Maze, choice: SearchChoice) -> String {
    let name = match strategy_of(maze, choice) {
        Strategy::Dijkstra => "Dijkstra's search".to_owned(),
        Strategy::AStar => "A*".to_owned(),
        other => format!("{other} search"),
    };
    format!("{name}, in the order {}", choice.order.spelled())
}

impl Case {
    /// Plays a search with these habits, and the right one. Without habits, it plays the program's own
    /// visits, if there are any.
    pub fn replay(
        &self,
        habits: Option<Habits>,
        budget: &Budget,
    ) -> Option<([MazeTrace; 2], Option<FirstDifference>)> {
        let Self { maze, search, .. } = self;
        let is_in_one_order =
            self.is_in_one_order() && habits.is_none_or(|it| it.course == Course::default());
        let start = maze.shape().point(maze.start);
        let (visits, is_cut): (Vec<_>, _) = match habits {
            Some(habits) if is_in_one_order => {
                (right_search(maze, self.search_with(habits)).visits().collect(), false)
            }
            Some(Habits { course, .. }) if course != Course::default() => {
                let mut searcher = Searcher::new(maze, course);
                let outcome = searcher.run(&mut Effort::full());
                let visits = searcher.visits.iter().map(|&square| maze.shape().point(square));
                (visits.collect(), !matches!(outcome, Ok(Outcome::Cost(_))))
            }
            Some(habits) => (ruled_visits::like(maze, self.search_with(habits), &[]), false),
            None => self.log.as_ref().map(|log| (log.visits(start).collect(), log.is_cut))?,
        };
        if is_in_one_order {
            let right = right_search(maze, *search);
            let own = MazeTrace::of_a_program(maze, *search, right.retrace(&visits, false));
            let traces = [own, record(maze.clone(), *search, budget).1];
            return Some((traces, right.first_difference(&visits, is_cut)));
        }
        // Visits do not tell which state each was of, so both searches are played on bare squares.
        let queue = RightSearch { strategy: Strategy::BreadthFirst, ..right_search(maze, *search) };
        let traces = [&visits, &ruled_visits::like(maze, *search, &visits)]
            .map(|visits| MazeTrace::of_a_program(maze, *search, queue.retrace(visits, false)));
        Some((traces, ruled_visits::first_difference(maze, *search, &visits, is_cut)))
    }

    /// False if squares that the search ranks alike may come in any order.
    fn is_in_one_order(&self) -> bool {
        self.is_pasted && is_searched_as_squares(&self.maze, self.search)
    }

    /// True if a search on this course ends as the program did.
    fn ends_as(&self, habits: Habits, effort: &mut Effort) -> Result<bool, TooLong> {
        let outcome = Searcher::new(&self.maze, habits.course).run(effort)?;
        Ok(match (outcome, self.stop, &self.answer) {
            (Outcome::Cost(cost), None, Some((claim, _))) => {
                claim.costs(self.counted(cost, habits))
            }
            (Outcome::ReadOutside, stop, _) => stop == Some(Stop::Index),
            (Outcome::Endless, Some(stop), _) => stop.is_endless() || stop == Stop::Recursion,
            _ => false,
        })
    }

    /// What a program with these habits says of a route that has this cost.
    fn counted(&self, cost: f64, habits: Habits) -> f64 {
        let start = self.maze.terrain.as_ref().map_or(1, |it| it.cost_of(self.maze.start));
        let pays = habits.counts_squares && cost >= 0.0 && !self.maze.rules.counts_squares();
        cost + if pays { start.into() } else { 0.0 }
    }

    fn search_with(&self, habits: Habits) -> SearchChoice {
        SearchChoice { order: habits.order.unwrap_or(self.search.order), ..self.search }
    }

    fn first_difference_from(&self, how: SearchChoice) -> Option<FirstDifference> {
        let log = self.log.as_ref()?;
        let visits: Vec<_> = log.visits(self.maze.shape().point(self.maze.start)).collect();
        first_difference(&self.maze, how, &visits, log.is_cut)
    }

    fn is_log_of(&self, how: SearchChoice) -> bool {
        self.first_difference_from(how).is_none()
    }
}

impl super::Case for Case {
    type Habits = Habits;

    fn mistakes() -> Vec<Mistake<Habits>> {
        causes::mistakes()
    }

    fn fits(&self, habits: Habits, effort: &mut Effort) -> Result<bool, TooLong> {
        if habits.course != Course::default() {
            return if self.is_pasted { Ok(false) } else { self.ends_as(habits, effort) };
        }
        let is_its_answer = self.answer.as_ref().is_none_or(|answer| match answer {
            (Claim::Cost(cost), _) if habits.counts_squares => {
                cost.is(self.counted(self.least, habits))
            }
            &(_, is_right) => is_right,
        });
        if !is_its_answer || self.stop.is_some() {
            return Ok(false);
        }
        effort.spend(self.log.as_ref().map_or(0, |_| 4 * self.maze.shape().area()))?;
        Ok(self.is_log_of(self.search_with(habits)))
    }

    /// A number or two would fit many a course. A test stops at its first hang, so that has to do.
    fn fewest_failures(habits: Habits) -> usize {
        let does_not_end = habits.course.marks == Marks::Never;
        if habits.course == Course::default() || does_not_end { 1 } else { 3 }
    }

    fn is_telling(&self) -> bool {
        self.log.is_some()
    }

    fn symptom(failed: &[&Self], _: &[&Self]) -> Option<String> {
        let case = failed.first().filter(|case| !case.is_log_of(case.search))?;
        let is_its = |&strategy: &Strategy| {
            case.is_log_of(SearchChoice { order: case.search.order, ..SearchChoice::of(strategy) })
        };
        let other = Strategy::BASIC.into_iter().find(is_its);
        other.map(|other| format!("Its visits are those of the {other} search."))
    }
}
