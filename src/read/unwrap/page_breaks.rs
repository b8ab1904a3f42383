//! Makes a boundary of a form feed or a vertical tab that is alone on its line.

use crate::read::text::{Boundary, Rewrite, Slice};

pub(super) fn to_boundaries(text: &str, rewrite: &mut Rewrite) {
    for line in Slice::whole(text).lines() {
        match line.text {
            // Like a string, the bare map under it is kept even beside quoted maps.
            "\u{b}" if line.start > 0 => rewrite.replace_line(line, Boundary::String),
            "\u{b}" | "\u{c}" => rewrite.replace_line(line, Boundary::Section),
            _ => {}
        }
    }
}
