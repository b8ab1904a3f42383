//! Passes that take off what editors, web pages, forums and source code wrap around a map.

mod escapes;
mod html;
mod long_strings;
mod markdown;
mod page_breaks;
mod typography;

use super::alphabet::Alphabets;
use super::text::Text;

pub(super) fn unwrap(text: &mut Text, alphabets: &Alphabets) {
    text.rewrite(&mut html::to_text);
    text.rewrite(&mut typography::to_ascii);
    text.rewrite(&mut markdown::remove_quoting);
    text.rewrite(&mut markdown::open_code_blocks);
    text.rewrite(&mut |text, rewrite| escapes::spell_out_lines(text, alphabets, rewrite));
    text.rewrite(&mut page_breaks::to_boundaries);
}
