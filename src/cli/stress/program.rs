//! Runs the user's program on one map, in a scratch folder, and leaves no process behind.

use std::ffi::OsString;
use std::fs::{self, File};
use std::io::{self, Read};
use std::path::{self, Path};
use std::process::{Command, ExitStatus};
use std::sync::atomic::{AtomicBool, Ordering};
use std::thread;
use std::time::{Duration, Instant};

use process_wrap::std::CommandWrap;

use crate::input::PuzzleName;

/// No answer to a map of the contest's size comes near this.
const MOST_OUTPUT: u64 = 1 << 20;
#[cfg(unix)]
const LARGEST_COPY: u64 = 256 << 10;
const MAP: &str = "map.txt";
const OUTPUT: &str = "output.txt";

/// The program has a process group of its own, so Ctrl-C does not reach it.
static IS_INTERRUPTED: AtomicBool = AtomicBool::new(false);

pub struct Program {
    command: Vec<OsString>,
    puzzle: PuzzleName,
    time_limit: Duration,
}

pub enum Run {
    Answered(String),
    Crashed { status: ExitStatus, said: String },
    Hung,
    Flooded,
}

impl Program {
    pub fn new(command: &[OsString], puzzle: PuzzleName, time_limit: Duration) -> io::Result<Self> {
        ctrlc::set_handler(|| IS_INTERRUPTED.store(true, Ordering::Relaxed))
            .map_err(io::Error::other)?;
        // The scratch folder mirrors this one, but not what is above it.
        let anchored = |(index, argument): (usize, &OsString)| {
            let path = Path::new(argument);
            let is_lost = path.starts_with("..")
                || cfg!(not(unix))
                || (index == 0 && path.components().count() > 1);
            Ok(if is_lost && path.exists() {
                path::absolute(path)?.into()
            } else {
                argument.clone()
            })
        };
        Ok(Self {
            command: command.iter().enumerate().map(anchored).collect::<io::Result<_>>()?,
            puzzle,
            time_limit,
        })
    }

    pub fn run(&self, map: &str) -> io::Result<Run> {
        let scratch = tempfile::tempdir()?;
        let [folder, input, out, err] =
            ["work", "in", "out", "err"].map(|name| scratch.path().join(name));
        fs::create_dir(&folder)?;
        #[cfg(unix)]
        mirror_current_folder(&folder)?;
        let written = folder.join(OUTPUT);
        let (given, answer_file) = match self.puzzle {
            PuzzleName::Doors => (format!("{}\n{map}", map.lines().count()), None),
            PuzzleName::Treasure => {
                fs::write(folder.join(MAP), map)?;
                (format!("{MAP}\n"), Some(&written))
            }
        };
        fs::write(&input, given)?;
        // Files, unlike pipes, never fill up and are never held open against us.
        let mut command = Command::new(&self.command[0]);
        command.args(&self.command[1..]).current_dir(&folder);
        command.stdin(File::open(input)?).stdout(File::create(&out)?).stderr(File::create(&err)?);

        Ok(match self.supervise(command, &[&out, &err, &written])? {
            Err(stopped) => stopped,
            Ok(status) if !status.success() => Run::Crashed { status, said: text_of(&err)? },
            Ok(_) => {
                Run::Answered(text_of(answer_file.filter(|file| file.exists()).unwrap_or(&out))?)
            }
        })
    }

    /// Waits for the program, or stops it. Either way, all that it has started ends too.
    fn supervise(
        &self,
        command: Command,
        outputs: &[&Path],
    ) -> io::Result<Result<ExitStatus, Run>> {
        let mut command = CommandWrap::from(command);
        #[cfg(unix)]
        command.wrap(process_wrap::std::ProcessGroup::leader());
        #[cfg(windows)]
        command.wrap(process_wrap::std::JobObject);
        let (mut child, started) = (command.spawn()?, Instant::now());
        let outcome = loop {
            let status = child.try_wait();
            if IS_INTERRUPTED.load(Ordering::Relaxed) {
                break Err(io::ErrorKind::Interrupted.into());
            } else if outputs
                .iter()
                .any(|path| fs::metadata(path).is_ok_and(|file| file.len() > MOST_OUTPUT))
            {
                break Ok(Err(Run::Flooded));
            } else if let Some(status) = status.transpose() {
                break status.map(Ok);
            } else if started.elapsed() > self.time_limit {
                break Ok(Err(Run::Hung));
            }
            thread::sleep(Duration::from_millis(1));
        };
        // This fails only if nothing is left to end.
        _ = child.kill();
        outcome
    }
}

/// Makes relative paths work in the scratch folder. Small files are copied, so that writing to one
/// does not change the user's. Folders and large files are linked.
#[cfg(unix)]
fn mirror_current_folder(scratch: &Path) -> io::Result<()> {
    for entry in fs::read_dir(std::env::current_dir()?)? {
        let entry = entry?;
        let (path, twin) = (entry.path(), scratch.join(entry.file_name()));
        let is_ours = [MAP, OUTPUT].iter().any(|own| entry.file_name().eq_ignore_ascii_case(own));
        let is_small =
            fs::metadata(&path).is_ok_and(|file| file.is_file() && file.len() <= LARGEST_COPY);
        if !(is_ours || (is_small && fs::copy(&path, &twin).is_ok())) {
            std::os::unix::fs::symlink(path, twin)?;
        }
    }
    Ok(())
}

fn text_of(path: &Path) -> io::Result<String> {
    let mut bytes = Vec::new();
    File::open(path)?.take(MOST_OUTPUT).read_to_end(&mut bytes)?;
    Ok(mazetrace::decode(&bytes).into_owned())
}
