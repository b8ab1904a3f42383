//! A web page shows a run of spaces as one. In a door map that cannot be undone, only recognised.

use crate::diagnostic::{Diagnostic, Place};
use crate::gallery::{Example, examples};
use crate::puzzle::Puzzle;
use crate::read::draft::Draft;
use crate::read::gather::Form;

/// Whether no two spaces stand side by side where they could have: not so in `[['S', ' ', 'E']]`.
pub(super) fn is_possible(draft: &Draft) -> bool {
    draft.form != Form::Characters && !draft.rows.iter().any(|row| row.text.contains("  "))
}

/// The gallery map that these rows would be, had they kept their spaces.
pub(super) fn example(draft: &Draft) -> Option<&'static Example> {
    fn words<'a>(rows: impl Iterator<Item = &'a str>) -> impl Iterator<Item = &'a str> {
        let visible = rows.filter(|row| !row.trim_ascii().is_empty());
        visible.flat_map(|row| row.split_ascii_whitespace().chain(["\n"]))
    }
    let is_source = |example: &&Example| {
        example.puzzle == Puzzle::Doors
            && words(example.map.lines()).eq(words(draft.rows.iter().map(|row| row.text)))
            && example.map.lines().any(|row| row.trim_end().contains("  "))
    };
    examples().iter().find(is_source).filter(|_| is_possible(draft))
}

pub(super) fn from_example(draft: &Draft, example: &Example) -> Diagnostic {
    let Example { name, map, .. } = example;
    let spoken = name.replace('-', " ");
    let message = format!("This is {spoken}, with its runs of spaces collapsed by a web page.");
    Diagnostic::error("collapsed-example", draft.place_of_top(), message)
        .help(format!("Every space is a square. The intact map is the example `{name}`."))
        .fix(format!("Load the intact {spoken}"), draft.rewritten(map.lines().map(str::to_owned)))
}

pub(super) fn suspected(place: Place, lengths: &str) -> Diagnostic {
    let message = format!("{lengths}: runs of spaces were probably collapsed by a web page.");
    Diagnostic::error("collapsed-spaces", place, message).help(
        "Every space is a square, and the lost ones cannot be guessed. \
         Copy the map from the page's source, or from a file.",
    )
}
