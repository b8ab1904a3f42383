//! `mazetrace suite`

use std::fs::{self, File};
use std::io::{self, Write};
use std::path::{Path, PathBuf};

use mazetrace::Puzzle;
use mazetrace::tools::{self, SUITE_SEED, SUITE_SIZE, Task};

use crate::input::PuzzleName;
use crate::messages::{fail, say};
use crate::status::Status;

#[derive(clap::Args)]
pub struct Arguments {
    /// The puzzle that the program solves: doors or treasure
    #[arg(hide_possible_values = true)]
    puzzle: PuzzleName,
    /// Where 001.in, 001.out and the others go. It is made if need be
    folder: PathBuf,
    /// Another seed draws other maps
    #[arg(long, value_name = "N", default_value_t = SUITE_SEED)]
    seed: u64,
}

pub fn run(Arguments { puzzle, folder, seed }: &Arguments) -> Status {
    let Some(maps) = tools::suite((*puzzle).into(), *seed, SUITE_SIZE) else {
        return fail(format_args!(
            "mazes have no suite, since their programs have no one input format; \
             `mazetrace stress maze --like SAMPLE` makes mazes in yours"
        ));
    };
    let task = Task::from(Puzzle::from(*puzzle));
    let files = (1..).zip(maps).flat_map(|(number, map)| {
        [("in", puzzle.input_of(&map)), ("out", task.right_answer(&map) + "\n")]
            .map(|(ending, text)| (folder.join(format!("{number:03}.{ending}")), text))
    });
    let files: Vec<_> = files.collect();
    if let Some((path, _)) = files.iter().find(|(path, _)| path.symlink_metadata().is_ok()) {
        return fail(format_args!(
            "{} exists, and nothing was written; choose another folder",
            path.display()
        ));
    }
    match write_all(folder, &files) {
        Ok(()) => {
            say(&format!(
                "{SUITE_SIZE} maps and their right outputs are in {}.\n",
                folder.display()
            ));
            Status::Answered
        }
        Err(error) => fail(format_args!("cannot write to {}: {error}", folder.display())),
    }
}

fn write_all(folder: &Path, files: &[(PathBuf, String)]) -> io::Result<()> {
    fs::create_dir_all(folder)?;
    files.iter().try_for_each(|(path, text)| File::create_new(path)?.write_all(text.as_bytes()))
}
