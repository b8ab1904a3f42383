//! Runs the user's program on one map, in a scratch folder, and leaves no process behind.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::Path;
use std::process::{Command, ExitStatus};
use std::thread;
use std::time::{Duration, Instant};

use mazetrace::tools::{Attempt, Ending};
use process_wrap::std::CommandWrap;
use tempfile::TempDir;

use super::mirror::{Mirror, remove};
use crate::input::PuzzleName;
use crate::interrupt::Interrupt;

/// No answer to a map of the contest's size comes near this.
const LONGEST_ANSWER: u64 = 1 << 20;
/// Room for debug lines, and for a million visits.
const MOST_PRINTED: u64 = 64 << 20;
const MAP: &str = "map.txt";
const OUTPUT: &str = "output.txt";

pub struct Program {
    command: Vec<OsString>,
    puzzle: PuzzleName,
    /// The program has a process group of its own, so Ctrl-C does not reach it.
    interrupt: Interrupt,
    scratch: TempDir,
    mirror: Mirror,
}

/// Why the test itself cannot go on.
pub enum Trouble {
    Interrupted,
    CannotRun(io::Error),
    Scratch(io::Error),
    /// We have no answer of our own for a map.
    NoAnswer,
}

impl From<io::Error> for Trouble {
    fn from(error: io::Error) -> Self {
        Self::Scratch(error)
    }
}

impl Program {
    pub fn new(command: &[OsString], puzzle: PuzzleName) -> Result<Self, Trouble> {
        let interrupt = Interrupt::watch().map_err(Trouble::CannotRun)?;
        let scratch = private_folder()?;
        let mirror = Mirror::new(scratch.path().join("work"), command, OUTPUT)?;
        let command = mirror.translate(command)?;
        Ok(Self { command, puzzle, interrupt, scratch, mirror })
    }

    pub fn run(&self, map: &str, time_limit: Duration) -> Result<Attempt, Trouble> {
        let [input, out, err] = ["in", "out", "err"].map(|name| self.scratch.path().join(name));
        let [map_file, written] = [MAP, OUTPUT].map(|name| self.mirror.folder().join(name));
        self.mirror.tidy()?;
        [&input, &out, &err, &map_file].into_iter().try_for_each(|path| remove(path))?;
        let (given, answer_file) = match self.puzzle {
            PuzzleName::Doors | PuzzleName::Maze => (self.puzzle.input_of(map), None),
            PuzzleName::Treasure => {
                fs::write(map_file, map)?;
                (format!("{MAP}\n"), Some(&written))
            }
        };
        fs::write(&input, given)?;
        // Files, unlike pipes, never fill up and are never held open against us.
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).current_dir(self.mirror.folder());
        command.stdin(File::open(input)?).stdout(File::create(&out)?).stderr(File::create(&err)?);

        let limits = [(&*out, MOST_PRINTED), (&err, MOST_PRINTED), (&written, LONGEST_ANSWER)];
        let outcome = self.supervise(command, time_limit, &limits)?;
        let answer_file = answer_file.filter(|file| file.exists());
        let ending = match outcome {
            Err(stopped) => stopped,
            Ok(status) if !status.success() => Ending::Crashed,
            Ok(_) if answer_file.is_some_and(|file| !file.is_file()) => Ending::LeftNoFile,
            Ok(_) => Ending::Finished,
        };
        let most = if ending == Ending::Flooded { LONGEST_ANSWER } else { MOST_PRINTED };
        let output =
            answer_file.filter(|file| file.is_file()).map(|file| text_of(file, LONGEST_ANSWER));
        let status =
            outcome.ok().filter(|status| !status.success()).map(|status| format!("({status})"));
        let errors = text_of(&err, most)? + &status.unwrap_or_default();
        Ok(Attempt {
            output: output.transpose()?,
            printed: text_of(&out, most)?,
            errors,
            is_cut: false,
            ending,
        })
    }

    /// Waits for the program, or stops it. Either way, all that it has started ends too.
    fn supervise(
        &self,
        command: Command,
        time_limit: Duration,
        outputs: &[(&Path, u64)],
    ) -> Result<Result<ExitStatus, Ending>, Trouble> {
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let (mut child, started) = (command.spawn().map_err(Trouble::CannotRun)?, Instant::now());
        let outcome = loop {
            let status = child.try_wait();
            if self.interrupt.has_come() {
                break Err(Trouble::Interrupted);
            } else if outputs
                .iter()
                .any(|&(path, most)| fs::metadata(path).is_ok_and(|file| file.len() > most))
            {
                break Ok(Err(Ending::Flooded));
            } else if let Some(status) = status.transpose() {
                break status.map(Ok).map_err(Trouble::CannotRun);
            } else if started.elapsed() > time_limit {
                break Ok(Err(Ending::Hung));
            }
            thread::sleep(Duration::from_millis(1));
        };
        // It fails only if nothing is left to end. `kill` would also wait, maybe for ever.
        _ = child.start_kill();
        outcome
    }
}

/// It will hold copies of files that the user's own folders may keep from others.
fn private_folder() -> io::Result<TempDir> {
    let builder = &mut tempfile::Builder::new();
    #[cfg(unix)]
    builder.permissions(std::os::unix::fs::PermissionsExt::from_mode(0o700));
    builder.tempdir()
}

fn text_of(path: &Path, most: u64) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(most).read_to_end(&mut bytes)?;
    Ok(mazetrace::decode(&bytes).into_owned())
}
