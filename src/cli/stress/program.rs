//! Runs the user's program on one map, in a scratch folder, and leaves no process behind.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::process::{Command, ExitStatus};
use std::thread;
use std::time::{Duration, Instant};

use mazetrace::tools::{Attempt, Ending};
use process_wrap::std::CommandWrap;

use super::confinement::Confinement;
use super::orphans::Orphans;
use super::scratch::{MAP, Scratch};
use crate::input::PuzzleName;
use crate::interrupt::Interrupt;

/// No answer to a map of the contest's size comes near this.
const LONGEST_ANSWER: u64 = 1 << 20;
/// Room for debug lines, and for a million visits.
const MOST_PRINTED: u64 = 64 << 20;
/// How often we measure what a running program has written.
const FLOOD_CHECK: Duration = Duration::from_millis(20);

pub struct Program {
    pub puzzle: PuzzleName,
    /// The program has a process group of its own, so Ctrl-C does not reach it.
    interrupt: Interrupt,
    orphans: Orphans,
    confinement: Confinement,
    scratch: Scratch,
    has_crashed: bool,
}

/// Why the test itself cannot go on.
pub enum TestError {
    Interrupted,
    CannotRun(io::Error),
    Scratch(io::Error),
    /// A compiled program holds a full path, by which it could change a real file.
    FullPath {
        program: PathBuf,
        path: PathBuf,
    },
    /// The system has refused the program a write, as this line of its message says.
    Refused(String),
    /// We have no answer of our own for a map.
    NoAnswer,
}

impl From<io::Error> for TestError {
    fn from(error: io::Error) -> Self {
        Self::Scratch(error)
    }
}

impl Program {
    pub fn new(command: &[OsString], puzzle: PuzzleName) -> Result<Self, TestError> {
        let interrupt = Interrupt::watch().map_err(TestError::CannotRun)?;
        let mut scratch = Scratch::new(command)?;
        if let Some((program, path)) = scratch.refused_program("") {
            return Err(TestError::FullPath { program, path });
        }
        // The first copy is made here, so that it does not count as the time of a run.
        scratch.clean(&interrupt)?;
        Ok(Self {
            puzzle,
            interrupt,
            orphans: Orphans::adopt(),
            confinement: Confinement::begin(&command[0]),
            scratch,
            has_crashed: false,
        })
    }

    /// At its first crash the program runs again with the folders around its own, since it may need
    /// one such as `../common`. They slow each run down, so they stay only if they make a difference.
    pub fn run(&mut self, map: &str, time_limit: Duration) -> Result<Attempt, TestError> {
        let attempt = self.run_with_packages(map, time_limit)?;
        if attempt.ending != Ending::Crashed || self.has_crashed {
            return Ok(attempt);
        }
        self.has_crashed = true;
        let Some(narrow) = self.scratch.widen() else { return Ok(attempt) };
        let second = self.run_with_packages(map, time_limit)?;
        if second.ending == attempt.ending && second.errors == attempt.errors {
            self.scratch.select(narrow);
        }
        Ok(second)
    }

    /// If the program crashes for want of packages that were left out, it gets them and runs again.
    pub fn run_with_packages(
        &mut self,
        map: &str,
        time_limit: Duration,
    ) -> Result<Attempt, TestError> {
        loop {
            let attempt = self.run_once(map, time_limit)?;
            let has_crashed = attempt.ending == Ending::Crashed;
            if has_crashed
                && let Some((program, path)) = self.scratch.refused_program(&attempt.errors)
            {
                return Err(TestError::FullPath { program, path });
            }
            if has_crashed && let Some(said) = self.confinement.refusal_in(&attempt.errors) {
                return Err(TestError::Refused(said.to_owned()));
            }
            if !has_crashed || !self.scratch.add_packages_missed_in(&attempt.errors) {
                return Ok(attempt);
            }
        }
    }

    /// Names the user's files that the program has not had, if there are any.
    pub fn left_out_notice(&self, errors: &str, fails_at_once: bool) -> Option<String> {
        self.scratch.left_out_notice(errors, fails_at_once)
    }

    fn run_once(&mut self, map: &str, time_limit: Duration) -> Result<Attempt, TestError> {
        self.scratch.clean(&self.interrupt)?;
        if self.interrupt.has_come() {
            return Err(TestError::Interrupted);
        }
        // Files, unlike pipes, never fill up and are never held open against us.
        let input = self.scratch.new_file("in")?;
        let out = self.scratch.new_file("out")?;
        let err = self.scratch.new_file("err")?;
        fs::write(&input, self.hand_over(map)?)?;
        let mut command = self.scratch.command();
        command.stdin(File::open(input)?).stdout(File::create(&out)?).stderr(File::create(&err)?);

        let is_flooded = |answer_file: Option<&Path>| {
            is_longer(&out, MOST_PRINTED)
                || is_longer(&err, MOST_PRINTED)
                || answer_file.is_some_and(|file| is_longer(file, LONGEST_ANSWER))
        };
        let outcome =
            self.supervise(command, time_limit, || is_flooded(self.answer_file().as_deref()));
        self.orphans.end();
        let outcome = outcome?;

        let answer_file = self.answer_file();
        let ending = match outcome {
            _ if is_flooded(answer_file.as_deref()) => Ending::Flooded,
            Err(stopped) => stopped,
            Ok(status) if !status.success() => Ending::Crashed,
            Ok(_) if answer_file.as_ref().is_some_and(|file| !file.is_file()) => Ending::LeftNoFile,
            Ok(_) => Ending::Finished,
        };
        let most = if ending == Ending::Flooded { LONGEST_ANSWER } else { MOST_PRINTED };
        let output =
            answer_file.filter(|file| file.is_file()).map(|file| text_of(&file, LONGEST_ANSWER));
        let status =
            outcome.ok().filter(|status| !status.success()).map(|status| format!("({status})"));
        let errors = text_of(&err, most)? + &status.unwrap_or_default();
        Ok(Attempt::new(output.transpose()?, text_of(&out, most)?, errors, ending))
    }

    /// Puts the map where the program will read it, and gives its standard input.
    fn hand_over(&self, map: &str) -> io::Result<String> {
        match self.puzzle {
            PuzzleName::Doors => Ok(self.puzzle.input_of(map)),
            PuzzleName::Maze => self.scratch.write_map(map).map(|()| map.to_owned()),
            PuzzleName::Treasure => self.scratch.write_map(map).map(|()| format!("{MAP}\n")),
        }
    }

    fn answer_file(&self) -> Option<PathBuf> {
        match self.puzzle {
            PuzzleName::Doors | PuzzleName::Maze => None,
            PuzzleName::Treasure => self.scratch.output(),
        }
    }

    /// Waits for the program, or stops it. Either way, its whole process group ends.
    fn supervise(
        &self,
        command: Command,
        time_limit: Duration,
        is_flooded: impl Fn() -> bool,
    ) -> Result<Result<ExitStatus, Ending>, TestError> {
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let mut child = command.spawn().map_err(TestError::CannotRun)?;
        let started = Instant::now();
        let mut measured = started;
        let outcome = loop {
            // The wrapper would wait for the whole group, in which there may be orphans.
            let status = child.inner_mut().try_wait();
            if self.interrupt.has_come() {
                break Err(TestError::Interrupted);
            } else if let Some(status) = status.transpose() {
                break status.map(Ok).map_err(TestError::CannotRun);
            } else if started.elapsed() > time_limit {
                break Ok(Err(Ending::Hung));
            } else if measured.elapsed() > FLOOD_CHECK {
                if is_flooded() {
                    break Ok(Err(Ending::Flooded));
                }
                measured = Instant::now();
            }
            thread::sleep(Duration::from_millis(1));
        };
        // It fails only if nothing is left to end.
        if child.start_kill().is_ok() && cfg!(windows) {
            // Windows lets no file be removed while a dying process still has it open.
            _ = child.inner_mut().wait();
        }
        outcome
    }
}

fn is_longer(file: &Path, most: u64) -> bool {
    fs::metadata(file).is_ok_and(|file| file.len() > most)
}

fn text_of(path: &Path, most: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(most).read_to_end(&mut bytes)?;
    Ok(mazetrace::decode(&bytes).into_owned())
}
