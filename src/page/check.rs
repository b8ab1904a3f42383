//! What the page's Check asks.

use serde::Serialize;

use super::PageDocument;
use crate::check::judge;
use crate::check::maze::{Allowed, allow_for_other_rules};
use crate::check::programs::{Ending, Exam, Language, ProgramView, Sample, TestReport, is_report};
use crate::check::visits::Log;
use crate::check::{AnyCase, CheckError, Explanation, MistakeId, Replay, Verdict};
use crate::diagnostic::{Diagnostic, Error};
use crate::puzzle::Puzzle;
use crate::puzzles::game::Walked;
use crate::settings::{Options, Settings};

const MOST_LINES_SAID: usize = 4;

/// A user's answer or report, judged.
#[derive(Default, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
pub struct Checked {
    /// It is `None` if our own search gave up, or if there is no answer.
    verdict: Option<Verdict>,
    /// As much of the answer as can be walked, if it is a route.
    walked: Option<Walked>,
    /// The search of the mistake that is watched, or else that of the program's own visits.
    replay: Option<Replay>,
    /// What a report has found, if anything.
    failure: Option<SelfTestFailure>,
    /// For each of a report's maps, whether the program is right on it.
    passes: Vec<bool>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
struct SelfTestFailure {
    /// The smallest map on which the program fails, or one on which the watched mistake shows.
    map: String,
    /// The last lines of its error message there.
    said: String,
    /// How that map is read, if it is a maze.
    settings: Option<Settings>,
    /// Its place among the report's maps, from 0.
    index: usize,
    /// What the program did there, if the report holds its source.
    program: Option<ProgramView>,
}

/// True if a text is a report or mostly visits. Either may look like a map, and neither is one.
pub fn is_printout(text: &str) -> bool {
    let (log, rest) = Log::split_from(text);
    is_report(text) || log.is_some_and(|log| log.len() >= rest.lines().count())
}

/// Judges a self-test's report. `watched` may name one of its causes.
///
/// # Errors
///
/// If it is damaged, or of a later version.
pub fn check_report(text: &str, watched: &str) -> Result<Checked, Error> {
    let report = TestReport::read(text)?;
    let conclusion = report.conclude();
    let mistake = mistake_named(watched, &conclusion.verdict);
    // On the very smallest maps there is little to see.
    let shows_it = |&(_, _, case): &(_, _, &AnyCase)| {
        let replay = case.replay(mistake.clone(), &Options::default().budget());
        replay
            .and_then(|replay| replay.first_difference)
            .is_some_and(|first_difference| first_difference.step > 2)
    };
    let (map, attempt, case) =
        match mistake.as_ref().and_then(|_| report.results.failed_cases().find(shows_it)) {
            Some((map, attempt, case)) => (Some(map), Some(attempt), Some(case)),
            None => (conclusion.map, conclusion.attempts.first().copied(), conclusion.case),
        };
    let crash = attempt.filter(|attempt| attempt.ending == Ending::Crashed);
    let lines = crash.iter().flat_map(|attempt| attempt.errors.lines()).map(str::trim);
    let lines: Vec<_> = lines.filter(|line| line.contains(char::is_alphabetic)).collect();
    let said = lines[lines.len().saturating_sub(MOST_LINES_SAID)..].join("\n");
    let viewed = map.zip(attempt).filter(|_| mistake.is_none());
    let viewed =
        viewed.and_then(|(map, run)| ProgramView::of(&report, map, run, &conclusion.verdict));
    let (program, own_search) = viewed.unzip();
    let task = &report.results.task;
    let failure = map.map(|map| SelfTestFailure {
        map: map.to_owned(),
        said,
        settings: (task.puzzle == Puzzle::Maze).then(|| task.settings.clone()),
        index: report.results.passes().position(|(own, _)| own == map).unwrap_or(0),
        program,
    });
    let passes = report.results.passes().map(|(_, is_right)| is_right).collect();
    let checked = Checked::of(conclusion.verdict, case, watched);
    Ok(Checked { failure, passes, replay: own_search.flatten().or(checked.replay), ..checked })
}

fn mistake_named(cause: &str, verdict: &Verdict) -> Option<MistakeId> {
    verdict.explanations.iter().find(|it| it.cause == cause).map(Explanation::to_mistake)
}

/// Allows any search. The one that is chosen in the page is only there to be watched.
fn any_search(options: &Options) -> Allowed {
    Allowed { preferred: options.settings.chosen_search(), ..Allowed::default() }
}

impl Checked {
    fn of(verdict: Verdict, case: Option<&AnyCase>, watched: &str) -> Self {
        let mistake = mistake_named(watched, &verdict);
        let replay = case.and_then(|case| case.replay(mistake, &Options::default().budget()));
        Self { verdict: Some(verdict), replay, ..Self::default() }
    }
}

impl PageDocument {
    /// The maps to run a program on. For a maze, they are like this one.
    ///
    /// # Errors
    ///
    /// If no others can be made like it.
    pub fn exam(&self, index: usize) -> Result<Exam, Error> {
        Ok(match self.read(index).0.puzzle {
            Puzzle::Maze => Exam::like(self.sample(index)?).ok_or_else(|| {
                let message = "Too few other mazes can be made like this one.";
                Diagnostic::error("unfit-sample", self.found.maps.place(index), message)
                    .help("Give a larger one, with some walls.")
            })?,
            puzzle => Exam::of(puzzle),
        })
    }

    /// The self-test for mazes like this one, made from Python's template.
    ///
    /// # Errors
    ///
    /// If no others can be made like it.
    pub fn self_test(&self, index: usize, template: &str) -> Result<Option<String>, Error> {
        let sample = self.sample(index)?;
        Ok(Language::Python
            .self_test(Puzzle::Maze)
            .map(|it| it.source_from(template, Some(&sample))))
    }

    fn sample(&self, index: usize) -> Result<Sample, Error> {
        Sample::read(self.found.maps.text.original(), &self.read(index).1)
    }

    /// Plays a known mistake without the answer that it was found in, as a link does.
    pub fn watch(&self, index: usize, mistake: MistakeId) -> Checked {
        let (reading, options) = self.open(index);
        let budget = options.budget();
        let case =
            reading.maze.ok().and_then(|maze| maze.unanswered(any_search(&options), &budget).ok());
        Checked {
            replay: case.and_then(|case| case.replay(Some(mistake), &budget)),
            ..Checked::default()
        }
    }

    /// Judges an answer to a map. `watched` may name one of its causes. Unless it `is_played`, there
    /// is no replay.
    ///
    /// # Errors
    ///
    /// If the map is broken, or the answer is none of the kinds that it can have.
    pub fn check(
        &self,
        index: usize,
        answer: &str,
        watched: &str,
        is_played: bool,
    ) -> Result<Checked, Error> {
        let (reading, options) = self.open(index);
        let maze = reading.maze?;
        let walked = maze.walk_answer(answer);
        match judge(maze, answer, any_search(&options), &options.budget()) {
            Ok((mut verdict, case)) => {
                if reading.puzzle == Puzzle::Maze {
                    allow_for_other_rules(
                        &mut verdict,
                        answer,
                        &self.found,
                        index,
                        &options.settings,
                    );
                }
                Ok(Checked { walked, ..Checked::of(verdict, is_played.then_some(&case), watched) })
            }
            Err(CheckError::GaveUp(_)) => Ok(Checked::default()),
            Err(CheckError::Map(error) | CheckError::Answer(error)) => Err(error),
        }
    }
}
