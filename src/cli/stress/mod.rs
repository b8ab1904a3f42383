//! `mazetrace stress`

mod mirror;
mod program;

use std::ffi::OsString;
use std::io::{self, Write};
use std::mem::discriminant;
use std::time::Duration;

use indicatif::ProgressBar;
use mazetrace::Options;
use mazetrace::tools::{self, Verdict};

use crate::check::described;
use crate::input::{PuzzleName, seconds};
use crate::messages::{excerpt, fail, say};
use crate::status::Status;
use program::{Program, Run, Trouble};

#[derive(clap::Args)]
pub struct Arguments {
    puzzle: PuzzleName,
    /// How many maps to try
    #[arg(long, value_name = "N", default_value_t = 300, value_parser = clap::value_parser!(u32).range(1..))]
    runs: u32,
    /// Another seed tries other maps
    #[arg(long, value_name = "N", default_value_t = 1)]
    seed: u64,
    /// How long one run of the program may take
    #[arg(long, value_name = "SECONDS", default_value = "5", value_parser = seconds)]
    time_limit: Duration,
    /// The program and its arguments. No shell is involved
    #[arg(last = true, required = true)]
    command: Vec<OsString>,
}

/// How a program fails on a map.
enum Failure {
    Wrong { output: String, verdict: Verdict },
    Unreadable { output: String },
    Broke(Run),
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> io::Result<Status> {
    let &Arguments { puzzle, seed, runs, .. } = arguments;
    let Some(maps) = tools::suite(puzzle.into(), seed, runs as usize) else {
        return Ok(fail(format_args!(
            "stress is not offered for mazes, since their programs have no one input format; \
             `mazetrace generate maze` makes mazes, and `mazetrace check` judges an answer"
        )));
    };
    let bar = ProgressBar::new(runs.into());
    let found = hunt(arguments, maps, &bar);
    bar.finish_and_clear();
    match found {
        Err(Trouble::Interrupted) => Ok(fail(format_args!("interrupted"))),
        Err(Trouble::Scratch(error)) => {
            Ok(fail(format_args!("cannot use a scratch folder: {error}")))
        }
        Err(Trouble::CannotRun(error)) => {
            Ok(fail(format_args!("cannot run {}: {error}", arguments.command[0].display())))
        }
        Ok(None) => {
            say(&format!("The program is right on all {} maps.\n", arguments.runs));
            Ok(Status::Answered)
        }
        Ok(Some((run, map, failure))) => {
            out.write_all(map.as_bytes())?;
            out.flush()?;
            say(&report(run, &map, &failure));
            Ok(Status::Differs)
        }
    }
}

/// The number of the first run that fails, with the smallest map that fails in the same way.
fn hunt(
    arguments: &Arguments,
    maps: impl Iterator<Item = String>,
    bar: &ProgressBar,
) -> Result<Option<(usize, String, Failure)>, Trouble> {
    let program = Program::new(&arguments.command, arguments.puzzle, arguments.time_limit)?;
    for (run, map) in (1..).zip(maps) {
        if let Some(mut failure) = failure_on(&program, &map)? {
            bar.println(format!("Map {run} breaks the program. Shrinking it…"));
            let smallest = tools::shrink::<Trouble>(&map, |smaller| {
                bar.tick();
                let again = failure_on(&program, smaller)?.filter(|again| again.is_like(&failure));
                Ok(again.map(|again| failure = again).is_some())
            })?;
            return Ok(Some((run, smallest, failure)));
        }
        bar.inc(1);
    }
    Ok(None)
}

fn failure_on(program: &Program, map: &str) -> Result<Option<Failure>, Trouble> {
    Ok(match program.run(map)? {
        Run::Answered(output) => match tools::check(map, &output, &Options::default()) {
            Ok((verdict, _)) if verdict.is_match => None,
            Ok((verdict, _)) => Some(Failure::Wrong { output, verdict }),
            Err(_) => Some(Failure::Unreadable { output }),
        },
        run => Some(Failure::Broke(run)),
    })
}

impl Failure {
    fn is_like(&self, other: &Self) -> bool {
        match (self, other) {
            (Self::Broke(one), Self::Broke(other)) => discriminant(one) == discriminant(other),
            _ => discriminant(self) == discriminant(other),
        }
    }
}

fn report(run: usize, map: &str, failure: &Failure) -> String {
    let reports = mazetrace::solve(map, &Options::default()).into_iter().flatten();
    let right = excerpt(&reports.map(|report| report.outcome.to_string()).collect::<String>());
    let what = match failure {
        Failure::Wrong { output, verdict } => {
            format!("Its answer:\n{}{}", excerpt(output), described(verdict))
        }
        Failure::Unreadable { output } => {
            format!("It should print one number, but printed:\n{}", excerpt(output))
        }
        Failure::Broke(Run::Crashed { status, said }) => {
            format!("It crashed ({status}), and said:\n{}", excerpt(said))
        }
        Failure::Broke(Run::Flooded) => "Its output was endless, and it was stopped.\n".to_owned(),
        Failure::Broke(Run::LeftNoFile) => "Its output.txt is not an ordinary file.\n".to_owned(),
        Failure::Broke(_) => "It hung: it ran past the time limit, and was stopped.\n".to_owned(),
    };
    format!(
        "The program fails on map {run}. The smallest such map is on standard output.\n\
         The right answer:\n{right}{what}\
         To watch it, paste the map into mazetrace's page, or pipe it to `mazetrace trace`.\n"
    )
}
