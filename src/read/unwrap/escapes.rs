//! Turns strings like `"S.\n.E"` into the bare lines that they stand for.

use crate::read::alphabet::Alphabets;
use crate::read::gather::{Literal, are_joined, literals, looks_like_squares};
use crate::read::header::numbers_in;
use crate::read::text::{Boundary, Rewrite};

pub(super) fn spell_out_lines(text: &str, alphabets: &Alphabets, rewrite: &mut Rewrite) {
    let mut literals = literals(text, alphabets).filter(|literal| literal.is_closed).peekable();
    while let Some(mut literal) = literals.next() {
        let mut lines = literal.inside.text.split("\\n").map(|line| line.trim_end_matches("\\r"));
        let goes_on = literals.peek().is_some_and(|&next| continues(text, literal, next));
        let leads_up =
            |line: &str| goes_on && (line.starts_with(' ') || numbers_in(line).is_some());
        if !(goes_on || literal.inside.text.contains("\\n"))
            || !lines.any(|line| looks_like_squares(line, alphabets) || leads_up(line))
        {
            continue;
        }
        rewrite.break_line(literal.start()..literal.inside.start, Boundary::String);
        unescape(literal, rewrite);
        while let Some(next) = literals.next_if(|&next| continues(text, literal, next)) {
            rewrite.replace(literal.inside.end()..next.inside.start, "");
            literal = next;
            unescape(literal, rewrite);
        }
        rewrite.break_line(literal.inside.end()..literal.end(), Boundary::String);
    }
}

/// Whether `next` holds more lines of the same text. A comma parts whole maps, but not single rows.
fn continues(text: &str, literal: Literal, next: Literal) -> bool {
    let is_one_row = literal.inside.text.matches("\\n").count() == 1;
    (literal.inside.text.ends_with("\\n") || next.inside.text.starts_with("\\n"))
        && text[literal.end()..next.start()].matches('\n').count() < 2
        && are_joined(text, literal, next)
        && (is_one_row || !text[literal.end()..next.start()].contains(','))
}

fn unescape(literal: Literal, rewrite: &mut Rewrite) {
    let (start, inside) = (literal.inside.start, literal.inside.text);
    for (at, _) in inside.match_indices('\\') {
        let plain = match inside.as_bytes().get(at + 1) {
            Some(b'n') => "\n",
            Some(b't') => "\t",
            Some(b'r') => "",
            _ => continue,
        };
        rewrite.replace(start + at..start + at + 2, plain);
    }
}
