//! Turns a grid like `[['S', '#'], [' ', 'E']]` into the list of strings that it stands for.

use crate::read::alphabet::Alphabets;
use crate::read::find::{Literal, code_in, literals};
use crate::read::text::{Rewrite, Slice};

const OPENERS: [char; 3] = ['[', '{', '('];
const CLOSERS: [char; 3] = [']', '}', ')'];

/// What parts two strings of a grid.
#[derive(PartialEq)]
enum Gap {
    Squares,
    /// A square that has lost its quotes stays in its row, to be reported: `['S', ?, 'E']`.
    Stray(String),
    Rows,
}

pub(super) fn join_rows(text: &str, alphabets: &Alphabets, rewrite: &mut Rewrite) {
    let mut literals = literals(text, alphabets).filter(|literal| literal.is_live).peekable();
    let mut list = Vec::new();
    while let Some(literal) = literals.next() {
        list.push(literal);
        if literals.peek().is_some_and(|&next| gap(text, literal, next).is_some()) {
            continue;
        }
        if is_grid(text, &list, alphabets) {
            list.windows(2).for_each(|pair| close_gap(text, pair[0], pair[1], rewrite));
        }
        list.clear();
    }
}

fn gap(text: &str, first: Literal, second: Literal) -> Option<Gap> {
    let between = &text[first.end()..second.start()];
    let code = code_in(between).replace('\n', "");
    let code = code.trim_matches(',');
    // `], [` or `), listOf(` or `}, new char[] {`
    let opens_the_next_row = || {
        let lead = code.strip_prefix(CLOSERS)?.strip_prefix(',')?.strip_suffix(OPENERS)?;
        Some(lead.replace("[]", "").chars().all(|c| c.is_alphabetic() || ".!:_<>".contains(c)))
    };
    // MATLAB's `['S' '#'; ' ' 'E']`
    if code == ";" || opens_the_next_row() == Some(true) {
        Some(Gap::Rows)
    } else if between.contains("\n\n") {
        None
    } else if code.is_empty() {
        Some(Gap::Squares)
    } else {
        let is_stray = code.len() == 1 && between.contains(',') && !code.contains(CLOSERS);
        is_stray.then(|| Gap::Stray(code.to_owned()))
    }
}

fn is_grid(text: &str, list: &[Literal], alphabets: &Alphabets) -> bool {
    let is_square = |item: &&Literal| matches!(item.inside.text.as_bytes(), &[byte] if alphabets.squares.has(byte));
    let has_rows = || list.windows(2).any(|pair| gap(text, pair[0], pair[1]) == Some(Gap::Rows));
    // `[['s', '.', 't']]` is one row, where `['s', '.', 't']` is one column.
    let is_one_nested_row = || {
        let outside = text[..list[0].start()].trim_end().strip_suffix(OPENERS);
        outside.is_some_and(|outside| outside.trim_end().ends_with(['[', '{']))
    };
    // No more than half the strings of the legend `[('s', 'hamster'), ('t', 'gem')]` are squares.
    let is_mostly_squares = 2 * list.iter().filter(is_square).count() > list.len();
    is_mostly_squares && list.len() > 1 && (has_rows() || is_one_nested_row())
}

fn close_gap(text: &str, first: Literal, second: Literal, rewrite: &mut Rewrite) {
    let with_quotes = first.inside.end()..second.inside.start;
    match gap(text, first, second) {
        Some(Gap::Squares) => rewrite.replace(with_quotes, ""),
        Some(Gap::Stray(square)) => rewrite.replace(with_quotes, &square),
        _ => {
            let between = Slice::whole(text).part(first.end()..second.start());
            for line in between.lines().filter(|line| !line.text.is_empty()) {
                rewrite.replace(line.range(), ",");
            }
        }
    }
}
