//! `mazetrace selftest`

use std::fs::{self, File};
use std::io::{self, ErrorKind, Write};
use std::path::{Path, PathBuf};

use clap::ValueEnum;
use mazetrace::tools::{Language, SelfTest};

use crate::input::PuzzleName;
use crate::messages::{fail, say};
use crate::sample::SampleFlags;
use crate::status::Status;

#[derive(clap::Args)]
pub struct Arguments {
    /// The puzzle that the program solves: doors, treasure or maze
    #[arg(hide_possible_values = true)]
    puzzle: PuzzleName,
    /// matlab is for treasure, cpp and java are for doors, and python runs any command for any puzzle
    #[arg(long)]
    language: LanguageName,
    /// Save the self-test as this file, and do not print it
    #[arg(long, value_name = "FILE")]
    output: Option<PathBuf>,
    #[command(flatten)]
    sample: SampleFlags,
}

#[derive(Clone, Copy, ValueEnum)]
enum LanguageName {
    #[value(alias = "octave")]
    Matlab,
    Python,
    #[value(alias = "c++")]
    Cpp,
    Java,
}

impl From<LanguageName> for Language {
    fn from(name: LanguageName) -> Self {
        match name {
            LanguageName::Matlab => Self::Matlab,
            LanguageName::Python => Self::Python,
            LanguageName::Cpp => Self::Cpp,
            LanguageName::Java => Self::Java,
        }
    }
}

pub fn run(arguments: &Arguments, out: &mut impl Write) -> io::Result<Status> {
    let &Arguments { puzzle, language, .. } = arguments;
    let sample = match arguments.sample.load(puzzle) {
        Ok(sample) => sample,
        Err(status) => return Ok(status),
    };
    match (Language::from(language).self_test(puzzle.into()), &arguments.output) {
        (Some(test), Some(file)) => Ok(save(test, &test.source(sample.as_ref()), file)),
        (Some(test), None) => print(test, &test.source(sample.as_ref()), out),
        (None, _) => Ok(fail(format_args!(
            "this puzzle has no self-test in that language; --language python makes one that runs any command"
        ))),
    }
}

fn print(test: SelfTest, source: &str, out: &mut impl Write) -> io::Result<Status> {
    out.write_all(source.as_bytes())?;
    out.flush()?;
    say(&format!("Save it as {} beside your program, and run: {}\n", test.file, test.command));
    Ok(Status::Answered)
}

fn save(test: SelfTest, source: &str, file: &Path) -> Status {
    let name = file.display();
    match write_new(file, source) {
        Ok(()) if file.ends_with(test.file) => {
            say(&format!("Saved {name}. Beside your program, run: {}\n", test.command));
        }
        Ok(()) => say(&format!(
            "Saved {name}. Put it beside your program as {}, and run: {}\n",
            test.file, test.command
        )),
        Err(error) if error.kind() == ErrorKind::AlreadyExists => {
            return fail(format_args!("{name} exists, and nothing was written; remove it first"));
        }
        Err(error) => return fail(format_args!("cannot write {name}: {error}")),
    }
    Status::Answered
}

/// Never replaces a file, since a slip of the hand could name the user's program.
fn write_new(file: &Path, text: &str) -> io::Result<()> {
    if file.is_file() && fs::read(file)? == text.as_bytes() {
        return Ok(());
    }
    File::create_new(file)?.write_all(text.as_bytes())
}
