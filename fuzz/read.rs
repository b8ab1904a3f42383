//! Feeds the reader any bytes. The last one picks the options.
#![no_main]

#[path = "../tests/reference/any_text.rs"]
mod any_text;

use mazetrace::{Options, Puzzle};

libfuzzer_sys::fuzz_target!(|bytes: &[u8]| {
    if let Some((&choice, text)) = bytes.split_last() {
        let puzzle =
            [Puzzle::Doors, Puzzle::Treasure, Puzzle::Maze].get(usize::from(choice % 8)).copied();
        any_text::check(text, Options::default().puzzle(puzzle).strict(choice >= 224));
    }
});
