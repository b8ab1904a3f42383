//! Passes that take off what editors, web pages, forums and source code wrap around a map.

mod escapes;
mod html;
mod long_strings;
mod markdown;
mod page_breaks;
mod typography;

use super::alphabet::Alphabets;
use super::char_set::CharSet;
use super::text::Text;

pub(super) fn unwrap(text: &mut Text, alphabets: &Alphabets) {
    text.rewrite(&mut html::to_text);
    text.rewrite(&mut typography::to_ascii);
    // Where any symbol may be a square, the one in `####⏎>  #` is the start.
    let least = if alphabets.squares.intersects(CharSet::UNKNOWN) { 2 } else { 1 };
    text.rewrite(&mut |text, rewrite| markdown::remove_quoting(text, least, rewrite));
    text.rewrite(&mut markdown::open_code_blocks);
    text.rewrite(&mut |text, rewrite| escapes::spell_out_lines(text, alphabets, rewrite));
    text.rewrite(&mut page_breaks::to_boundaries);
}
