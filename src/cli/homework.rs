//! `mazetrace homework`

use std::io::{self, BufRead, BufWriter, IsTerminal, Read, Write};
use std::path::Path;
use std::{fs, process};

use mazetrace::{Options, Outcome, Puzzle};

use crate::input;
use crate::messages::fail;
use crate::status::Status;

const OUTPUT: &str = "output.txt";
const LONGEST_NAME: u64 = 1 << 15;

pub fn run() -> Status {
    hand_in().unwrap_or_else(|status| status)
}

fn hand_in() -> Result<Status, Status> {
    let source = input::load(Path::new(&file_name()?))?;
    let options = Options::default().puzzle(Puzzle::Treasure);
    let mut reports =
        mazetrace::solve(&source.text, &options).map_err(|error| source.refuse(&error))?;
    let (count, Some(report)) = (reports.len(), reports.next()) else {
        return Err(Status::BadInput);
    };
    if count > 1 {
        return Err(fail(format_args!("the file holds {count} maps, and the exercise takes one")));
    }
    let status = source.remark_on(&report);
    if status == Status::Answered {
        write_output(&report.outcome)
            .map_err(|error| fail(format_args!("cannot write {OUTPUT}: {error}")))?;
    }
    Ok(status)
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
    match mazetrace::decode(&line).trim().trim_matches(['\u{feff}', '\'', '"']) {
        "" => Err(fail(format_args!("standard input holds no file name"))),
        name => Ok(name.to_owned()),
    }
}

/// Writes beside the output and then renames, so that a failure leaves the old one whole.
fn write_output(outcome: &Outcome) -> io::Result<()> {
    let draft = format!("{OUTPUT}.{}.tmp", process::id());
    let mut file = BufWriter::new(fs::File::create_new(&draft)?);
    let written = writeln!(file, "{outcome}").and_then(|()| file.flush());
    drop(file);
    written.and_then(|()| fs::rename(&draft, OUTPUT)).inspect_err(|_| _ = fs::remove_file(&draft))
}
