//! Follows a program by the steps that a report holds, with no print line in it.
//!
//! [`square`] finds its visits among the steps, and [`blame`] the line at which they go wrong.

mod blame;
mod square;
mod step;

use serde::Serialize;

pub(crate) use step::Step;

use super::source::SourceFile;
use super::{Attempt, Ending, Language, TestReport};
use crate::check::maze::Allowed;
use crate::check::visits::Log;
use crate::check::{Difference, Evidence, Replay, Verdict};
use crate::puzzles::Maze;
use crate::settings::{Moves, Options};
use blame::LineSearch;
use square::{SquareVariables, Watched};
use step::ProgramState;

/// No more visits than this are played, since the first difference comes long before.
const MOST_VISITS: usize = 400;

/// What a program did on a map that it fails on, line by line.
#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify), tsify(missing_as_null))]
#[serde(rename_all = "camelCase")]
pub(crate) struct ProgramView {
    language: Option<Language>,
    files: Vec<SourceFile>,
    /// Its state at each visit.
    visits: Vec<ProgramState>,
    blamed: Option<Blamed>,
    /// The variables that hold the row and the column.
    square: Option<[String; 2]>,
    /// The number that it gives to the first row and column.
    counts_from: i32,
    /// All that the user may choose those from.
    variables: Vec<String>,
}

#[derive(Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
pub(crate) struct Blamed {
    pub state: ProgramState,
    /// What that line does wrong, as a sentence.
    pub words: String,
}

impl ProgramView {
    /// It also gives the program's own search, if that can be made out.
    pub fn of(
        report: &TestReport,
        map: &str,
        attempt: &Attempt,
        verdict: &Verdict,
    ) -> Option<(Self, Option<Replay>)> {
        let (results, files) = (&report.results, &report.program.files);
        let maze = results.task.read(map).ok().filter(|_| !files.is_empty())?;
        let probes: Vec<_> = results
            .watched_runs()
            .filter_map(|(map, attempt, is_right)| {
                Some((results.task.read(map).ok()?, attempt, is_right))
            })
            .collect();
        let all: Vec<_> =
            probes.iter().filter_map(|(maze, attempt, _)| watched(maze, attempt)).collect();
        let variables = SquareVariables::find(&all, files, report.program.square.as_ref());
        let replay = variables.and_then(|variables| replay_of(&maze, attempt, variables));

        // A search that differs from ours where its answer is right has only another order.
        let is_like_ours = |variables| {
            // It may end as soon as it sees the end.
            let agrees = |it: Replay| it.first_difference.is_none_or(|it| it.actual.is_none());
            let passed = probes.iter().filter(|(_, _, is_right)| *is_right);
            let mut replays = passed.filter_map(|(maze, run, _)| replay_of(maze, run, variables));
            matches!(maze, Maze::Treasure(_)) || !verdict.causes.is_empty() || replays.all(agrees)
        };
        let difference = replay.as_ref().and_then(|replay| replay.first_difference.as_ref());
        // A crash may be only the end of what began with a wrong visit.
        let difference = difference.filter(|it| match attempt.ending {
            Ending::Crashed => it.actual.is_some(),
            ending => ending == Ending::Finished,
        });
        let of_the_search = || {
            let search = LineSearch {
                map: &watched(&maze, attempt)?,
                variables: variables.filter(|&it| is_like_ours(it))?,
                files,
                is_depth_first: matches!(maze, Maze::Treasure(_)),
            };
            let (index, words) = search.blame(difference?)?;
            Some(Blamed { state: ProgramState::after(&attempt.steps[..=index])?, words })
        };

        let visits =
            variables.into_iter().flat_map(|it| it.visits(&attempt.steps)).take(MOST_VISITS);
        let steps = all.iter().flat_map(|map| map.steps);
        let mut names: Vec<_> = steps.flat_map(|it| &it.variables).map(|(name, _)| name).collect();
        names.sort_unstable();
        names.dedup();
        let view = Self {
            language: report.program.language,
            files: files.clone(),
            visits: visits
                .filter_map(|(index, _)| ProgramState::after(&attempt.steps[..=index]))
                .collect(),
            blamed: of_the_search().or_else(|| of_the_ending(attempt, verdict)),
            square: variables.map(|it| it.names.map(str::to_owned)),
            counts_from: variables.map_or(1, |it| it.first),
            variables: names.into_iter().cloned().collect(),
        };
        Some((view, replay))
    }
}

/// A door search has no one right order, so its visits tell nothing.
fn watched<'a>(maze: &'a Maze, attempt: &'a Attempt) -> Option<Watched<'a>> {
    let (tiles, start, walks, has_states) = match maze {
        Maze::Doors(_) => return None,
        Maze::Treasure(maze) => (&maze.tiles, maze.start, true, false),
        Maze::Ordinary(maze) => {
            let walks = maze.rules.portals.is_none() && maze.rules.moves() != Moves::Slide;
            (&maze.tiles, maze.start, walks, maze.rules.has_memory())
        }
    };
    Some(Watched {
        tiles,
        start: tiles.shape().point(start),
        walks,
        has_states,
        steps: &attempt.steps,
    })
}

fn replay_of(maze: &Maze, attempt: &Attempt, variables: SquareVariables) -> Option<Replay> {
    let visits: Vec<_> =
        variables.visits(&attempt.steps).map(|(_, at)| at).take(MOST_VISITS).collect();
    let is_cut = attempt.are_steps_cut || visits.len() == MOST_VISITS;
    let log = Log::of(visits, is_cut)?;
    let options = Options::default();
    let budget = options.budget();
    let is_treasure = matches!(maze, Maze::Treasure(_));
    let evidence = Evidence { log: Some(log), output: None, stop: None, is_pasted: is_treasure };
    let allowed = Allowed { is_strategy_fixed: true, ..Allowed::default() };
    maze.clone().judge(evidence, allowed, &budget).ok()?.1.replay(None, &budget)
}

/// The line at which the program stopped, or else the one that wrote its first wrong line.
fn of_the_ending(attempt: &Attempt, verdict: &Verdict) -> Option<Blamed> {
    let (at, words) = match (attempt.ending, &verdict.difference) {
        (Ending::Crashed, _) => (attempt.stopped_at.as_ref()?, "It crashes here."),
        (Ending::Hung, _) => (attempt.stopped_at.as_ref()?, "This loop never ends."),
        (Ending::Flooded, _) => (attempt.stopped_at.as_ref()?, "It writes without end here."),
        (_, Some(Difference::Line { line, .. })) => {
            (attempt.written_at.get(line - 1)?, "This writes the first line that differs.")
        }
        _ => return None,
    };
    let has_ended = attempt.ending == Ending::Finished;
    let last = attempt.steps.iter().rposition(|step| step.at == *at).filter(|_| !has_ended);
    let state = last.and_then(|index| ProgramState::after(&attempt.steps[..=index]));
    Some(Blamed {
        state: state.unwrap_or_else(|| ProgramState::bare(at.clone())),
        words: words.to_owned(),
    })
}
