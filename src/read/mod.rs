//! From a text to blocks of rows, given the puzzles' [`Alphabets`]. It builds no maze: that is for
//! each puzzle's own reader.
//!
//! [`unwrap`] rewrites the text into plain lines, [`find`] locates the maps in it, and [`cut`]
//! takes out one map's rows. [`Text`] remembers every rewrite, so that a diagnostic points into the
//! text as it was given.
//!
//! Most of this is guesswork. Each guess shows an input that needs it, with `⏎` for a line end.

pub(crate) mod alphabet;
mod byte_order_mark;
pub(crate) mod char_set;
pub(crate) mod checks;
mod cut;
mod decode;
pub(crate) mod draft;
pub(crate) mod find;
pub(crate) mod header;
pub(crate) mod limits;
pub(crate) mod text;
mod unwrap;

pub use byte_order_mark::without_byte_order_mark;
pub use decode::decode;
pub(crate) use limits::SIDE_LIMIT;
pub use limits::{TEXT_LIMIT, check_size};

use std::borrow::Cow;

use crate::diagnostic::{Diagnostic, Error, Place};
use alphabet::Alphabets;
use draft::{Draft, no_map};
use find::{Block, Form};
use text::{Slice, Text};

/// The maps of one text. Each is cut out only when it is asked for.
pub(crate) struct Maps<'a> {
    text: Text<'a>,
    alphabets: Alphabets,
    blocks: Vec<Block>,
}

impl<'a> Maps<'a> {
    pub fn find(
        original: impl Into<Cow<'a, str>>,
        alphabets: Alphabets,
        is_strict: bool,
    ) -> Result<Self, Error> {
        let mut text = Text::new(original.into());
        check_size(text.content().len() as u64)?;
        if text.content().contains('\0') {
            let error =
                Diagnostic::error("binary", Place::START, "This is a binary file, not text.");
            return Err(error
                .help("Save the map as plain text in UTF-8, or paste its rows.")
                .into());
        }
        let blocks = if is_strict && !text.content().trim().is_empty() {
            vec![Block::all_of(text.content(), Form::Strict)]
        } else {
            unwrap::unwrap(&mut text, &alphabets);
            find::blocks(&mut text, &alphabets)
        };
        if blocks.is_empty() {
            return Err(no_map(&text, &alphabets).into());
        }
        Ok(Self { text, alphabets, blocks })
    }

    pub fn len(&self) -> usize {
        self.blocks.len()
    }

    pub fn draft(&self, index: usize) -> Result<Draft<'_>, Error> {
        cut::draft(&self.text, &self.alphabets, &self.blocks, index)
    }

    /// A map's lines, whether or not rows can be cut from them.
    pub fn lines_of(&self, index: usize) -> &str {
        &self.text.content()[self.blocks[index].range()]
    }

    /// What stands between a map and the next.
    pub fn after(&self, index: usize) -> &str {
        let content = self.text.content();
        let next = self.blocks.get(index + 1).map_or(content.len(), |next| next.range().start);
        &content[self.blocks[index].range().end..next]
    }

    /// Where a map stands in the text, without the blank lines around it.
    pub fn place(&self, index: usize) -> Place {
        self.text.place(
            Slice::whole(self.text.content()).part(self.blocks[index].range()).trim().range(),
        )
    }
}

/// Has a puzzle read rows that are taken as written. In its diagnostics the rows are the lines.
pub(crate) fn exact_rows<T>(
    rows: &[impl AsRef<str>],
    alphabets: &Alphabets,
    read: fn(&mut Draft) -> Result<T, Error>,
) -> Result<T, Error> {
    let size: usize = rows.iter().map(|row| row.as_ref().len() + 1).sum();
    check_size(size as u64)?;
    let mut joined = String::with_capacity(size);
    joined.extend(rows.iter().flat_map(|row| [row.as_ref(), "\n"]));
    let slices = rows.iter().scan(0, |start, row| {
        let slice = Slice { text: row.as_ref(), start: *start };
        *start = slice.end() + 1;
        Some(slice)
    });
    read(&mut Draft::new(&Text::new(joined.into()), alphabets, Form::Quoted, slices)?)
}
