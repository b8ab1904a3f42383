//! `--like`, which gives `stress` and `selftest` a maze in the form that a program reads.

use std::path::PathBuf;

use mazetrace::tools::Sample;

use crate::input::{self, MazeFlags, PuzzleName};
use crate::messages::{fail, say};
use crate::status::Status;

#[derive(clap::Args)]
pub struct SampleFlags {
    /// For a maze: a file with one maze, just as your program reads it. The others are made like it
    #[arg(long, value_name = "SAMPLE")]
    like: Option<PathBuf>,
    #[command(flatten)]
    maze: MazeFlags,
}

impl SampleFlags {
    /// A maze has to have a sample, and the other puzzles have none.
    pub fn load(&self, puzzle: PuzzleName) -> Result<Option<Sample>, Status> {
        let settings = self.maze.settings();
        match (puzzle, &self.like) {
            (PuzzleName::Maze, Some(file)) => {
                let source = input::load(file)?;
                let sample =
                    Sample::read(&source.text, &settings).map_err(|it| source.refuse(&it))?;
                if let Some(caveat) = sample.caveat() {
                    say(&format!("notice: {caveat}\n"));
                }
                Ok(Some(sample))
            }
            (PuzzleName::Maze, None) => Err(fail(format_args!(
                "programs for mazes have no one input format, so give one maze in yours: --like SAMPLE"
            ))),
            (_, None) if !settings.has_symbols() => Ok(None),
            _ => Err(fail(format_args!(
                "--like, --wall, --start, --end and the rules are for mazes"
            ))),
        }
    }
}
