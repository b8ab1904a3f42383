//! `mazetrace selftest`

use std::io::{self, Write};

use clap::ValueEnum;
use mazetrace::tools::Language;

use crate::input::PuzzleName;
use crate::messages::{fail, no_suite, say};
use crate::status::Status;

#[derive(clap::Args)]
pub struct Arguments {
    /// The puzzle that the program solves: doors or treasure
    #[arg(hide_possible_values = true)]
    puzzle: PuzzleName,
    /// matlab is for treasure, cpp and java are for doors, and python runs any command for either
    #[arg(long)]
    language: LanguageName,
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

pub fn run(
    &Arguments { puzzle, language }: &Arguments,
    out: &mut impl Write,
) -> io::Result<Status> {
    Ok(match (Language::from(language).self_test(puzzle.into()), puzzle) {
        (Some(test), _) => {
            out.write_all(test.source().as_bytes())?;
            out.flush()?;
            say(&format!(
                "Save it as {} beside your program, and run: {}\n",
                test.file, test.command
            ));
            Status::Answered
        }
        (None, PuzzleName::Maze) => no_suite("selftest"),
        (None, _) => fail(format_args!(
            "this puzzle has no self-test in that language; --language python makes one that runs any command"
        )),
    })
}
