//! From a text to mazes and diagnostics.
//!
//! [`unwrap`] rewrites the text into plain lines, [`find`] locates the maps in it, [`cut`] takes
//! out one map's rows, and [`doors`] or [`treasure`] repairs and checks them. [`Text`] remembers
//! every rewrite, so that a diagnostic points into the text as it was given.

mod alphabet;
mod checks;
mod cut;
mod decode;
mod doors;
mod draft;
mod find;
mod header;
mod limits;
mod stated;
mod text;
mod treasure;
mod unwrap;

pub use decode::decode;
pub(crate) use limits::{CONTEST_DOORS, CONTEST_SIDES, DOOR_LIMIT, SIDE_LIMIT};
pub use limits::{TEXT_LIMIT, check_size};

use std::borrow::Cow;

use crate::diagnostic::{Diagnostic, Error, Place};
use crate::options::Options;
use crate::puzzle::Puzzle;
use alphabet::Kinds;
use draft::{Draft, no_map};
use find::{Block, Form};
use text::{Slice, Text};

pub(crate) enum Maze {
    Doors(crate::puzzles::doors::Maze),
    Treasure(crate::puzzles::treasure::Maze),
}

/// What became of one map.
pub(crate) struct Reading {
    pub puzzle: Puzzle,
    pub maze: Result<Maze, Error>,
    pub notices: Vec<Diagnostic>,
    pub stated: Option<i32>,
}

/// The maps of one text. Each is read only when it is asked for.
pub(crate) struct Maps<'a> {
    text: Text<'a>,
    blocks: Vec<Block>,
    puzzle: Option<Puzzle>,
    /// What is to be said of every treasure map's result.
    caveat: Option<Diagnostic>,
}

impl<'a> Maps<'a> {
    pub fn find(original: impl Into<Cow<'a, str>>, options: &Options) -> Result<Self, Error> {
        let mut text = Text::new(original.into());
        check_size(text.content().len() as u64)?;
        if text.content().contains('\0') {
            let error =
                Diagnostic::error("binary", Place::START, "This is a binary file, not text.");
            return Err(error.help("Save the map as plain text, or paste its rows.").into());
        }
        let blocks = if options.is_strict && !text.content().trim().is_empty() {
            vec![Block::all_of(text.content(), Form::Strict)]
        } else {
            unwrap::unwrap(&mut text);
            find::blocks(text.content())
        };
        if blocks.is_empty() {
            return Err(no_map(&text).into());
        }
        Ok(Self { text, blocks, puzzle: options.puzzle, caveat: options.strategy.notice() })
    }

    pub fn len(&self) -> usize {
        self.blocks.len()
    }

    pub fn read(&self, index: usize) -> Reading {
        let block = self.blocks[index];
        let (puzzle, maze, notices) = match cut::draft(&self.text, &self.blocks, index) {
            Ok(mut draft) => {
                let puzzle = self.puzzle.unwrap_or_else(|| guess_puzzle(&mut draft));
                let maze = match puzzle {
                    Puzzle::Doors => doors::read(&mut draft).map(Maze::Doors),
                    Puzzle::Treasure => treasure::read(&mut draft).map(Maze::Treasure),
                };
                if matches!(maze, Ok(Maze::Treasure(_))) {
                    draft.notices.extend(self.caveat.clone());
                }
                (puzzle, maze, draft.notices)
            }
            Err(error) => {
                let puzzle =
                    self.puzzle.or_else(|| likelier_puzzle([&self.text.content()[block.range()]]));
                (puzzle.unwrap_or(Puzzle::Treasure), Err(error), Vec::new())
            }
        };
        let content = self.text.content();
        let next = self.blocks.get(index + 1).map_or(content.len(), |next| next.range().start);
        let stated = stated::answer_in(&content[block.range().end..next], puzzle);
        Reading { puzzle, maze, notices, stated }
    }

    /// Where a map stands in the text, without the blank lines around it.
    #[cfg(feature = "wasm")]
    pub fn place(&self, index: usize) -> Place {
        self.text.place(
            Slice::whole(self.text.content()).part(self.blocks[index].range()).trim().range(),
        )
    }
}

/// Reads a door map from rows that are taken as written. Its lines are the rows.
pub(crate) fn door_rows(rows: &[impl AsRef<str>]) -> Result<crate::puzzles::doors::Maze, Error> {
    let size: usize = rows.iter().map(|row| row.as_ref().len() + 1).sum();
    check_size(size as u64)?;
    let mut joined = String::with_capacity(size);
    joined.extend(rows.iter().flat_map(|row| [row.as_ref(), "\n"]));
    let slices = rows.iter().scan(0, |start, row| {
        let slice = Slice { text: row.as_ref(), start: *start };
        *start = slice.end() + 1;
        Some(slice)
    });
    doors::read(&mut Draft::new(&Text::new(joined.into()), Form::Quoted, slices)?)
}

fn guess_puzzle(draft: &mut Draft) -> Puzzle {
    match (draft.kinds.intersects(Kinds::ONLY_DOORS), draft.kinds.intersects(Kinds::ONLY_TREASURE))
    {
        (true, false) => Puzzle::Doors,
        (false, true) => Puzzle::Treasure,
        (true, true) => likelier_puzzle(draft.rows.iter().map(|row| row.text)).unwrap_or(
            if draft.kinds.contains(Kinds::LOWER_START) { Puzzle::Treasure } else { Puzzle::Doors },
        ),
        (false, false) => {
            if !draft.kinds.contains(Kinds::LOWER_START) {
                let message =
                    "Nothing here tells the two puzzles apart, so this was read as a treasure map.";
                let notice = Diagnostic::notice("puzzle-guessed", draft.place_of_top(), message);
                draft.notices.push(notice.help("A door map needs an end, E."));
            }
            Puzzle::Treasure
        }
    }
}

/// The puzzle that has more of its own characters in the rows.
fn likelier_puzzle<'a>(rows: impl IntoIterator<Item = &'a str>) -> Option<Puzzle> {
    let vote = |kinds: Kinds| {
        i32::from(kinds.intersects(Kinds::ONLY_DOORS))
            - i32::from(kinds.intersects(Kinds::ONLY_TREASURE))
    };
    let lead: i32 = rows.into_iter().flat_map(str::bytes).map(Kinds::of_byte).map(vote).sum();
    (lead != 0).then_some(if lead > 0 { Puzzle::Doors } else { Puzzle::Treasure })
}
