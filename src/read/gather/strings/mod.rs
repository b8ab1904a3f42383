//! Gathers the rows that are written as a list of strings.

mod joins;
mod literal;
mod split;

use std::ops::Range;

pub(in crate::read) use joins::are_joined;
pub(super) use literal::{COMMENT_MARKERS, QUOTES};
pub(in crate::read) use literal::{Literal, literals};

use super::row::{Row, rows_among};
use super::{Block, Confidence, Form};
use crate::read::alphabet::Alphabets;
use crate::read::header::numbers_in;
use crate::read::limits::SIDE_LIMIT;
use crate::read::text::{Slice, Text};
use split::{Cut, first_cut, first_gap};

pub(super) fn gather(text: &Text, alphabets: &Alphabets) -> Vec<Block> {
    let text = if text.has(QUOTES) { text.content() } else { "" };
    let mut blocks = Vec::new();
    let mut list: Vec<Literal> = Vec::new();
    let mut is_first_list = true;
    let mut literals = literals(text, alphabets).peekable();
    while let Some(literal) = literals.next() {
        // An empty string matters only after a row. A text of nothing else should take no memory.
        let follows_a_row = || list.last().is_some_and(|last| last.is_row(alphabets));
        if !literal.inside.text.is_empty() || follows_a_row() {
            list.push(literal);
        }
        if literals.peek().is_some_and(|&next| are_joined(text, literal, next)) {
            continue;
        }
        // The strings in `m = [['s', '.'], ['.', 't']]` are squares or a legend, and no rows.
        let is_single_characters = list.iter().all(|item| item.inside.width() <= 1);
        // With nothing else in the text, `['s', '.', 't']` can only be a map of one column.
        let is_all_there_is =
            is_first_list && literals.peek().is_none() && opens_with(text, &list, &BRACKETS);
        if !is_single_characters || is_all_there_is {
            add_lists(text, &list, alphabets, &mut blocks);
        }
        list.clear();
        is_first_list = false;
    }
    blocks
}

pub(in crate::read) fn rows<'a>(
    text: &'a str,
    block: Block,
    alphabets: &Alphabets,
) -> impl Iterator<Item = Slice<'a>> {
    let slice = Slice::whole(text).part(block.range());
    let rows = literals(slice.text, alphabets)
        .filter(move |literal| literal.is_live || block.is_commented);
    rows.map(move |literal| slice.part(literal.inside.range()))
}

const BRACKETS: [char; 3] = ['{', '[', '('];

fn opens_with(text: &str, list: &[Literal], brackets: &[char]) -> bool {
    list.first().is_some_and(|first| text[..first.start()].trim_end().ends_with(brackets))
}

fn add_lists(text: &str, mut list: &[Literal], alphabets: &Alphabets, blocks: &mut Vec<Block>) {
    let seen = list.iter().map(|literal| literal.row_characters(alphabets)).collect();
    let may_be_mazes = !alphabets.is_lettered(seen);
    while may_be_mazes && let Some(gap) = first_gap(text, list, alphabets) {
        add_maps(text, &list[..gap], alphabets, blocks);
        list = &list[gap..];
    }
    add_maps(text, list, alphabets, blocks);
}

fn add_maps(text: &str, mut list: &[Literal], alphabets: &Alphabets, blocks: &mut Vec<Block>) {
    let mut follows_a_guess = false;
    while !list.is_empty() {
        let Cut { index, is_guess } =
            first_cut(text, list, alphabets).unwrap_or(Cut { index: list.len(), is_guess: false });
        let form = if is_guess || follows_a_guess { Form::RunOn } else { Form::Quoted };
        blocks.extend(block(text, &list[..index], form, alphabets));
        (list, follows_a_guess) = (&list[index..], is_guess);
    }
}

/// The map in a list, with its header if it has one.
fn block(text: &str, list: &[Literal], form: Form, alphabets: &Alphabets) -> Option<Block> {
    let is_commented = !list.iter().any(|literal| literal.is_live);
    let Range { start: top, end } = row_range(text, list, is_commented, alphabets)?;
    let rows = &list[top..end];
    let seen = rows.iter().map(|row| row.row_characters(alphabets)).collect();
    let confidence = Confidence::of(rows.iter().map(|row| row.inside), seen, alphabets)
        .map(|confidence| confidence.min(most_confidence(text, list, rows)));
    let has_header = top > 0 && numbers_in(list[top - 1].inside.text).is_some();
    if !has_header && is_lone_letter(text, list, rows) {
        return None;
    }
    let start = list[top - usize::from(has_header)].start();
    let mut block =
        Block::new(list[top].start()..list[end - 1].end(), form, confidence).under_numbers(start);
    block.is_commented = is_commented;
    Some(block)
}

/// The argument in `input('Name: ', 's')` and the key in `count['s']` are no maps of one square.
fn is_lone_letter(text: &str, list: &[Literal], rows: &[Literal]) -> bool {
    let before_bracket = text[..list[0].start()].strip_suffix(BRACKETS);
    let follows_a_name = before_bracket.is_some_and(|code| code.ends_with(char::is_alphanumeric));
    matches!(rows, [row] if row.inside.width() == 1) && (list.len() > 1 || follows_a_name)
}

/// Which strings of a list are the rows. The name in `("first", "S#", " E")` is none.
fn row_range(
    text: &str,
    list: &[Literal],
    is_commented: bool,
    alphabets: &Alphabets,
) -> Option<Range<usize>> {
    // The `#` in `# Map: ["S#",⏎" E"]` starts a heading, and no comment.
    let opens_in_a_heading = |index| index == 0 && opens_with(text, list, &['{', '[']);
    let is_live = |index: usize| list[index].is_live || is_commented || opens_in_a_heading(index);
    if list.len() > 2 * SIDE_LIMIT {
        return Some(0..list.len());
    }
    let live: Vec<_> = (0..list.len())
        .filter(|&index| is_live(index) && !list[index].inside.text.is_empty())
        .collect();
    let row = |&index: &usize| {
        let row = Row::of(list[index].inside, alphabets);
        let is_in_alphabet = list[index].is_row(alphabets);
        Row { is_in_alphabet, is_mostly_map: is_in_alphabet, ..row }
    };
    let rows = rows_among(&live.iter().map(row).collect::<Vec<_>>(), alphabets)?;
    Some(live[rows.start]..live[rows.end - 1] + 1)
}

/// Keeps what only looks like a quoted map from hiding a bare one.
fn most_confidence(text: &str, list: &[Literal], rows: &[Literal]) -> Confidence {
    // The last line of `S E⏎⏎Why not "S#E`.
    let has_only_stray_quotes = rows.iter().all(|row| !row.is_closed);
    // `It has "s.", ".t" in it:⏎s.⏎.t⏎t.`
    let is_in_a_sentence = || {
        let (top, bottom) = (rows[0], rows[rows.len() - 1]);
        let is_on_one_line = !text[top.end()..bottom.start().max(top.end())].contains('\n');
        is_on_one_line && !opens_with(text, list, &BRACKETS)
    };
    // `names = ["st", "tt"]⏎s.⏎.t`
    let is_names = rows.iter().all(|row| row.inside.text.bytes().all(|b| b.is_ascii_lowercase()));
    if has_only_stray_quotes {
        Confidence::Doubtful
    } else if is_names || is_in_a_sentence() {
        Confidence::Slight
    } else {
        Confidence::Sure
    }
}
