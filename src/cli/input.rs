//! Where the text comes from, and how it is to be read.

use std::fs::File;
use std::io::{self, Read};
use std::path::{Path, PathBuf};
use std::time::Duration;

use mazetrace::tools::{Settings, TEXT_LIMIT, check_size, picture_format};
use mazetrace::{Endpoint, Heuristic, Options, Order, Puzzle, Strategy};

use crate::messages::{self, Source};
use crate::png;
use crate::progress::Bar;
use crate::rules::{RuleFlags, named};
use crate::status::Status;

const SEARCHES: [&str; 7] =
    ["breadth-first", "dijkstra", "a-star", "bidirectional", "jump-point", "greedy", "depth-first"];
const HEURISTICS: [&str; 5] = ["manhattan", "octile", "chebyshev", "euclidean", "zero"];

/// The arguments of `solve` and `trace`.
#[derive(clap::Args)]
#[group(skip)]
pub struct Input {
    /// The file with the maps, or a PNG of a maze; - is standard input
    #[arg(default_value = "-")]
    file: PathBuf,
    #[command(flatten)]
    reading: ReadingFlags,
    #[command(flatten, next_help_heading = "The search")]
    searching: SearchFlags,
}

#[derive(clap::Args)]
pub struct SearchFlags {
    /// The order in which a square's neighbours are tried [default: DRUL, as in the exercise]
    #[arg(long, value_name = "LETTERS")]
    order: Option<Order>,
    /// How to search; treasure takes depth-first and breadth-first [default: breadth-first for a maze, or dijkstra if its moves differ in cost; depth-first for treasure]
    #[arg(long, value_parser = named::<Strategy>(&SEARCHES))]
    search: Option<Strategy>,
    /// The estimate of a-star, jump-point or greedy [default: one that is never too high]
    #[arg(long, value_parser = named::<Heuristic>(&HEURISTICS))]
    heuristic: Option<Heuristic>,
    /// Multiply that estimate by W, from 0 to 100
    #[arg(long, value_name = "W", allow_negative_numbers = true)]
    weight: Option<f64>,
}

#[derive(clap::Args)]
pub struct ReadingFlags {
    /// Read every map as this puzzle, whatever its characters suggest
    #[arg(long)]
    puzzle: Option<PuzzleName>,
    /// Take one map exactly as written, and only if the contest or the exercise would
    #[arg(long)]
    strict: bool,
    /// Give up on a map after this long
    #[arg(long, value_name = "SECONDS", default_value = "10", value_parser = seconds)]
    time_limit: Duration,
    #[command(flatten)]
    maze: MazeFlags,
}

#[derive(clap::Args)]
pub struct MazeFlags {
    /// A maze's walls; every other symbol is floor. Like --start and --end, it implies --puzzle maze
    #[arg(long, value_name = "SYMBOLS", allow_hyphen_values = true)]
    wall: Option<String>,
    /// A maze's start: a symbol, or ROW,COLUMN counted from 1
    #[arg(long, value_name = "WHERE")]
    start: Option<Endpoint>,
    /// A maze's end, likewise, or border; of several with that symbol, the nearest counts
    #[arg(long, value_name = "WHERE")]
    end: Option<Endpoint>,
    #[command(flatten)]
    rules: RuleFlags,
}

impl MazeFlags {
    pub fn settings(&self) -> Settings {
        let (wall, rules) = (self.wall.clone(), self.rules.rules());
        Settings { wall, start: self.start, end: self.end, rules, ..Settings::default() }
    }
}

#[derive(Clone, Copy, clap::ValueEnum)]
pub enum PuzzleName {
    Doors,
    Treasure,
    Maze,
}

impl PuzzleName {
    /// A map as a program reads it. A door map has its number of rows above it.
    pub fn input_of(self, map: &str) -> String {
        match self {
            Self::Doors => format!("{}\n{map}", map.lines().count()),
            Self::Treasure | Self::Maze => map.to_owned(),
        }
    }
}

impl From<PuzzleName> for Puzzle {
    fn from(name: PuzzleName) -> Self {
        match name {
            PuzzleName::Doors => Self::Doors,
            PuzzleName::Treasure => Self::Treasure,
            PuzzleName::Maze => Self::Maze,
        }
    }
}

pub fn seconds(text: &str) -> Result<Duration, &'static str> {
    let seconds = text.strip_suffix('s').unwrap_or(text).parse().ok();
    seconds.and_then(|s| Duration::try_from_secs_f64(s).ok()).ok_or("expected a number of seconds")
}

impl Input {
    /// The text, its options, and the bar on which their searches show progress.
    pub fn open(&self) -> Result<(Source, Options, Bar), Status> {
        let (options, bar) = self.reading.options()?;
        Ok((self.reading.load(&self.file)?, self.searching.added_to(options), bar))
    }
}

impl SearchFlags {
    pub fn added_to(&self, options: Options) -> Options {
        let options = self.order.into_iter().fold(options, Options::order);
        let options = self.heuristic.into_iter().fold(options, Options::heuristic);
        self.weight.into_iter().fold(options, Options::weight).search(self.search)
    }
}

impl ReadingFlags {
    /// Reads a file of maps, or a picture. Strict reading takes its bytes as they are, to refuse a byte-order mark.
    pub fn load(&self, path: &Path) -> Result<Source, Status> {
        let (name, bytes) = read(path)?;
        let text = match picture_format(&bytes) {
            Some(format) => png::map_in(&bytes, format)
                .map_err(|why| messages::fail(format_args!("cannot read {name}: {why}")))?,
            None if self.strict => String::from_utf8_lossy(&bytes).into_owned(),
            None => mazetrace::decode(&bytes).into_owned(),
        };
        Ok(Source::new(&name, text))
    }

    /// The options, and the bar on which their searches show progress.
    pub fn options(&self) -> Result<(Options, Bar), Status> {
        let settings = Settings { puzzle: self.puzzle.map(Puzzle::from), ..self.maze.settings() };
        if settings.has_symbols() && settings.chosen_puzzle() != Some(Puzzle::Maze) {
            return Err(messages::fail(format_args!(
                "--wall, --start, --end and the rules are for mazes, and cannot be used with another --puzzle"
            )));
        }
        let options = Options::from(settings).strict(self.strict).time_limit(self.time_limit);
        let bar = Bar::new(self.time_limit);
        let shown = bar.clone();
        Ok((options.on_progress(move |progress| shown.show(progress)), bar))
    }
}

/// Reads a file, or says why not.
pub fn load(path: &Path) -> Result<Source, Status> {
    let (name, bytes) = read(path)?;
    Ok(Source::new(&name, mazetrace::decode(&bytes).into_owned()))
}

/// What messages call a file, and its bytes.
fn read(path: &Path) -> Result<(String, Vec<u8>), Status> {
    let is_stdin = path == Path::new("-");
    let name = if is_stdin { "standard input".into() } else { path.display().to_string() };
    let unreadable = |error| messages::fail(format_args!("cannot read {name}: {error}"));
    let refuse =
        |size| check_size(size).map_err(|error| Source::new(&name, String::new()).refuse(&error));

    let reader: Box<dyn Read> = if is_stdin {
        Box::new(io::stdin().lock())
    } else {
        let file = File::open(path).map_err(unreadable)?;
        refuse(file.metadata().map_err(unreadable)?.len())?;
        Box::new(file)
    };
    let mut bytes = Vec::new();
    reader.take(TEXT_LIMIT as u64 + 1).read_to_end(&mut bytes).map_err(unreadable)?;
    refuse(bytes.len() as u64)?;
    Ok((name, bytes))
}
