//! `mazetrace stress`

mod confinement;
mod copy;
mod failure_search;
mod full_paths;
mod named;
mod orphans;
mod places;
mod program;
mod scratch;
mod selection;
mod spelling;
mod twins;

use std::ffi::OsString;
use std::io::{self, Write};
use std::path::Path;
use std::time::Duration;

use indicatif::ProgressBar;
use mazetrace::Puzzle;
use mazetrace::tools::{self, Conclusion, Language, SUITE_SEED, SUITE_SIZE, Task, TestResults};
use serde::Serialize;

use crate::hints::shell_word;
use crate::input::{PuzzleName, seconds};
use crate::messages::{fail, printable, say};
use crate::sample::SampleFlags;
use crate::status::Status;
use crate::verdicts::concluded;
use failure_search::FailureSearch;
use program::{Program, TestError};

#[derive(clap::Args)]
pub struct Arguments {
    /// The puzzle that the program solves: doors, treasure or maze
    #[arg(hide_possible_values = true)]
    puzzle: PuzzleName,
    /// How many maps to try. After a failure up to a hundred more are run, to find the cause
    #[arg(long, value_name = "N", default_value_t = 300, value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,
    /// Another seed tries other maps
    #[arg(long, value_name = "N", default_value_t = SUITE_SEED)]
    seed: u64,
    /// How long one run of the program may take
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    time_limit: Duration,
    /// Print the result as one JSON object
    #[arg(long)]
    json: bool,
    /// The program and its arguments. No shell is involved
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
    #[command(flatten)]
    sample: SampleFlags,
}

#[derive(Serialize)]
struct Findings<'a> {
    #[serde(flatten)]
    conclusion: Conclusion<'a>,
    runs: usize,
    #[serde(skip_serializing_if = "Option::is_none")]
    notice: Option<String>,
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> io::Result<Status> {
    let &Arguments { puzzle, seed, runs, time_limit, .. } = arguments;
    let sample = match arguments.sample.load(puzzle) {
        Ok(sample) => sample,
        Err(status) => return Ok(status),
    };
    let task =
        sample.as_ref().map_or_else(|| Task::from(Puzzle::from(puzzle)), |it| it.task().clone());
    let maps = |count: usize| {
        let like_the_sample = sample.iter().flat_map(move |sample| sample.maps(seed, count));
        like_the_sample.chain(tools::suite(puzzle.into(), seed, count).into_iter().flatten())
    };
    let mut results = TestResults::new(task.clone());
    let is_python = |word: &OsString| Path::new(word).extension().is_some_and(|it| it == "py");
    results.language = arguments.command.iter().any(is_python).then_some(Language::Python);
    let bar = ProgressBar::new(runs.into());
    let mut search = match Program::new(&arguments.command, puzzle) {
        Ok(program) => FailureSearch::new(program, results, time_limit, &bar),
        Err(error) => return Ok(give_up(arguments, &error)),
    };
    let outcome = search
        .go_through(maps(runs as usize), || maps(SUITE_SIZE).collect())
        .and_then(|()| depth_notice(&mut search, puzzle.into()));
    bar.finish_and_clear();
    match (outcome, &search.smallest) {
        (Ok(notice), _) => {
            let conclusion = search.results.conclude(search.runs);
            let failure = conclusion.attempts.first();
            let notice = notice
                .or_else(|| search.program.left_out_notice(&failure?.errors, search.runs == 1));
            tell(&Findings { conclusion, runs: search.runs, notice }, &task, arguments.json, out)
        }
        (Err(error), None) => Ok(give_up(arguments, &error)),
        (Err(error), Some(map)) => {
            let findings =
                Findings { conclusion: Conclusion::so_far(map), runs: search.runs, notice: None };
            let shown =
                if arguments.json { serde_json::to_string(&findings)? + "\n" } else { map.clone() };
            out.write_all(shown.as_bytes())?;
            out.flush()?;
            say(&format!("{}\n", findings.conclusion.verdict.summary));
            Ok(give_up(arguments, &error))
        }
    }
}

/// What there is to say of a program that is right on all but a very deep map.
fn depth_notice(search: &mut FailureSearch, puzzle: Puzzle) -> Result<Option<String>, TestError> {
    let Some(map) = tools::deep_map(puzzle).filter(|_| search.smallest.is_none()) else {
        return Ok(None);
    };
    let mut apart = TestResults::new(puzzle.into());
    apart.add(&map, search.try_apart(&map)?).map_err(|_| TestError::NoAnswer)?;
    Ok(apart.first_fault().map(|fault| {
        format!(
            "It fails on one more map, which is large and makes a search go very deep. {fault} That \
             does not count, but a judge may set such a map."
        )
    }))
}

fn tell(
    findings: &Findings,
    task: &Task,
    is_json: bool,
    out: &mut impl Write,
) -> io::Result<Status> {
    let Findings { conclusion, runs, notice } = findings;
    if is_json {
        writeln!(out, "{}", serde_json::to_string(findings)?)?;
    } else if let Some(map) = conclusion.map {
        out.write_all(map.as_bytes())?;
        out.flush()?;
        say(&format!(
            "The program fails on map {runs}. The smallest such map is on standard output.\n{}\
             To watch it, paste the map into mazetrace's page, and what the program printed into My program.\n",
            concluded(conclusion)
        ));
        let flags: Vec<_> = task.flags().iter().map(|word| shell_word(word)).collect();
        if !flags.is_empty() {
            say(&format!("The maze is read with {}.\n", flags.join(" ")));
        }
    } else {
        say(&concluded(conclusion));
    }
    if let Some(notice) = notice {
        say(&format!("notice: {notice}\n"));
    }
    Ok(Status::of_match(conclusion.verdict.is_match))
}

fn give_up(arguments: &Arguments, error: &TestError) -> Status {
    match error {
        TestError::Interrupted => fail(format_args!("interrupted")),
        TestError::Scratch(error) => fail(format_args!("cannot use a scratch folder: {error}")),
        TestError::CannotRun(error) => {
            fail(format_args!("cannot run {}: {error}", arguments.command[0].display()))
        }
        TestError::FullPath { program, path } => fail(format_args!(
            "{} was not run, because it has the full path {} in it. Write just \"{}\" in its source, \
             which works on any computer, and compile it again",
            program.display(),
            path.display(),
            path.file_name().unwrap_or_default().display()
        )),
        TestError::Refused(said) => fail(format_args!(
            "the program was stopped from writing outside the copy of your files. Have it write by a \
             relative path, such as \"output.txt\". It said: {}",
            printable(said.trim().chars())
        )),
        TestError::NoAnswer => fail(format_args!("our own search gave up")).max(Status::GaveUp),
    }
}
