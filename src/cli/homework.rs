//! `mazetrace homework`

use std::fs::{self, File};
use std::io::{self, BufRead, BufWriter, IsTerminal, Read, Write};
use std::path::Path;
use std::process;

use mazetrace::{Options, Outcome, Puzzle};

use crate::input;
use crate::interrupt::Interrupt;
use crate::messages::fail;
use crate::status::Status;

const OUTPUT: &str = "output.txt";
const LONGEST_NAME: u64 = 1 << 15;

pub fn run() -> Status {
    hand_in().unwrap_or_else(|status| status)
}

fn hand_in() -> Result<Status, Status> {
    let name = file_name()?;
    let source = input::load(Path::new(&name))?;
    if fs::canonicalize(&name).is_ok_and(|map| fs::canonicalize(OUTPUT).is_ok_and(|own| own == map))
    {
        return Err(fail(format_args!(
            "the result would overwrite the map, which is {OUTPUT}: rename the map"
        )));
    }
    let options = Options::default().puzzle(Puzzle::Treasure);
    let mut reports =
        mazetrace::solve(&source.text, &options).map_err(|error| source.refuse(&error))?;
    let (count, Some(report)) = (reports.len(), reports.next()) else {
        return Err(Status::BadInput);
    };
    if count > 1 {
        return Err(fail(format_args!("the file holds {count} maps, and the exercise takes one")));
    }
    match source.remark_on(&report) {
        Status::Answered => write_output(&report.outcome)
            .map_err(|error| fail(format_args!("cannot write {OUTPUT}: {error}"))),
        status => Ok(status),
    }
}

fn file_name() -> Result<String, Status> {
    if io::stdin().is_terminal() {
        eprint!("File name: ");
    }
    let mut line = Vec::new();
    let mut stdin = io::stdin().lock().take(LONGEST_NAME);
    stdin
        .read_until(b'\n', &mut line)
        .map_err(|error| fail(format_args!("cannot read standard input: {error}")))?;
    // MATLAB's `input` is given the name in quotes.
    match mazetrace::decode(&line).trim().trim_matches(['\'', '"']) {
        "" => Err(fail(format_args!("standard input holds no file name"))),
        name => Ok(name.to_owned()),
    }
}

fn write_output(outcome: &Outcome) -> io::Result<Status> {
    match fs::canonicalize(OUTPUT) {
        Ok(old) if old.is_file() => replace(&old, outcome),
        Err(_) if !Path::new(OUTPUT).is_symlink() => replace(Path::new(OUTPUT), outcome),
        // A device, a pipe or a link to nothing has no old result that a failure could damage.
        _ => print_to(File::create(OUTPUT)?, outcome).map(|()| Status::Answered),
    }
}

/// Writes beside the file and then renames, so that a failure leaves the old one whole.
fn replace(path: &Path, outcome: &Outcome) -> io::Result<Status> {
    let interrupt = Interrupt::watch()?;
    let draft = path.with_added_extension(format!("{}.tmp", process::id()));
    let file = File::create_new(&draft)?;
    let written = fs::metadata(path)
        .map_or(Ok(()), |old| file.set_permissions(old.permissions()))
        .and_then(|()| print_to(interrupt.guard(file), outcome))
        .and_then(|()| fs::rename(&draft, path))
        .inspect_err(|_| _ = fs::remove_file(&draft));
    if interrupt.has_come() { Ok(Status::Interrupted) } else { written.map(|()| Status::Answered) }
}

fn print_to(file: impl Write, outcome: &Outcome) -> io::Result<()> {
    let mut file = BufWriter::new(file);
    writeln!(file, "{outcome}")?;
    file.flush()
}
