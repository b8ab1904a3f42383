//! Gathers rows that are written as a list of strings.

use super::Rectangle;
use super::row::Row;
use super::run::RectangleRun;
use crate::read::alphabet::Alphabets;
use crate::read::char_set::CharSet;
use crate::read::find::{Form, Literal, QUOTES, are_joined, literals};
use crate::read::text::Text;

pub(super) fn gather(text: &Text, alphabets: &Alphabets, emit: &mut dyn FnMut(Rectangle)) {
    let text = if text.has(QUOTES) { text.content() } else { "" };
    let (mut run, mut previous, mut has_live_row) =
        (RectangleRun::default(), None::<Literal>, false);
    for literal in literals(text, alphabets) {
        let goes_on = |above: Literal| {
            // An empty line parts the mazes of one list, once an outer wall has shut the first.
            let is_shut = || {
                alphabets.has_start_or_end(run.seen)
                    && CharSet::of(above.inside.text).is_subset(alphabets.walls)
            };
            are_joined(text, above, literal)
                && !(text[above.end()..literal.start()].contains("\n\n") && is_shut())
        };
        if !previous.replace(literal).is_some_and(goes_on) {
            run.finish(Form::Quoted, alphabets, emit);
            has_live_row = false;
        }
        // A row in a comment counts only if they all are.
        if literal.is_live && !has_live_row {
            (run, has_live_row) = (RectangleRun::default(), true);
        }
        // A single character is a square.
        if literal.is_live == has_live_row && literal.inside.width() > 1 {
            run.push(Row::of(literal.inside, alphabets));
        }
    }
    run.finish(Form::Quoted, alphabets, emit);
}
