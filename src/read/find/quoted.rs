//! Finds maps that are written as lists of strings.

use super::classify_line::{belongs_beside, is_mostly_map, reads_as_words};
use super::list_joins::are_joined;
use super::literal::{Literal, literals};
use super::{Block, Confidence, Form, Seam, confidence};
use crate::read::alphabet::Alphabets;
use crate::read::char_set::CharSet;
use crate::read::header::numbers_in;
use crate::read::text::Slice;

pub(super) fn blocks(text: &str, alphabets: &Alphabets) -> Vec<Block> {
    let mut blocks = Vec::new();
    let mut list: Vec<Literal> = Vec::new();
    let mut lists = 0;
    let mut literals = literals(text, alphabets).peekable();
    while let Some(literal) = literals.next() {
        // Empty strings part maps, and a text of nothing else should take no memory.
        if !literal.inside.text.is_empty()
            || list.last().is_some_and(|last| is_row(*last, alphabets))
        {
            list.push(literal);
        }
        if literals.peek().is_some_and(|&next| are_joined(text, literal, next)) {
            continue;
        }
        // One-character strings are a legend or one row's squares, unless they are all there is.
        let is_all_there_is = lists == 0 && literals.peek().is_none();
        if list.iter().any(|item| item.inside.width() > 1)
            || (is_all_there_is && opens(text, &list))
        {
            add_maps(text, &list, alphabets, &mut blocks);
        }
        list.clear();
        lists += 1;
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

/// A row of this width on the line that ends `before` or starts `after` a list, but not in the list.
pub(in crate::read) fn row_left_out<'a>(
    before: Slice<'a>,
    after: Slice<'a>,
    width: usize,
    alphabets: &Alphabets,
) -> Option<Slice<'a>> {
    let line_above = before
        .text
        .rfind('\n')
        .map(|end| before.part(before.text[..end].rfind('\n').map_or(0, |at| at + 1)..end));
    let is_row = |row: &Slice| {
        row.width() == width
            && alphabets.one_has_all(CharSet::of(row.text))
            && !reads_as_words(row.text)
    };
    line_above.into_iter().chain(after.lines().nth(1)).find_map(|line| {
        let quoted = literals(line.text, alphabets)
            .filter(|literal| literal.is_live)
            .map(|literal| line.part(literal.inside.range()));
        let unquoted = line.trim().text.strip_suffix(',').map(|row| line.trim().part(0..row.len()));
        quoted.chain(unquoted.filter(|row| is_mostly_map(row.text, alphabets))).find(is_row)
    })
}

fn opens(text: &str, list: &[Literal]) -> bool {
    list.first().is_some_and(|first| text[..first.start()].trim_end().ends_with(['{', '[', '(']))
}

/// Adds the maps of one list. A second start, after a whole map, belongs to the next.
fn add_maps(text: &str, mut list: &[Literal], alphabets: &Alphabets, blocks: &mut Vec<Block>) {
    let mut is_cut_blindly = false;
    while !list.is_empty() {
        let (cut, is_guess) = end_of_first_map(text, list, alphabets);
        let form = if is_guess || is_cut_blindly { Form::RunOn } else { Form::Quoted };
        blocks.extend(block(text, &list[..cut], form, alphabets));
        (list, is_cut_blindly) = (&list[cut..], is_guess);
    }
}

/// Where the first map of a list ends, and whether that is a guess.
fn end_of_first_map(text: &str, list: &[Literal], alphabets: &Alphabets) -> (usize, bool) {
    let (mut seen, mut last_mark) = (CharSet::EMPTY, 0);
    for (index, &literal) in list.iter().enumerate() {
        let characters = characters_of(literal, alphabets);
        if alphabets.is_complete(seen) && alphabets.clash(seen, characters) {
            let mut rest = CharSet::EMPTY;
            let is_whole = |&literal: &Literal| {
                rest |= characters_of(literal, alphabets);
                alphabets.is_whole_map(rest)
            };
            let mut starts = 0;
            let mut next_map = list[index..].iter().take_while(|&&literal| {
                starts +=
                    usize::from(characters_of(literal, alphabets).intersects(alphabets.starts));
                starts < 2
            });
            if !next_map.any(is_whole) {
                break;
            }
            let seams = (last_mark + 1..=index)
                .map(|cut| (seam(text, list[cut - 1], list[cut], alphabets), cut));
            let (seam, cut) = seams.max().unwrap_or_default();
            let is_plain = seam != Seam::default();
            if !is_plain && !seen.intersects(alphabets.ends) {
                break;
            }
            return (cut, !is_plain && index > last_mark + 1);
        }
        seen |= characters;
        if alphabets.has_start_or_end(characters) {
            last_mark = index;
        }
    }
    (list.len(), false)
}

fn seam(text: &str, above: Literal, below: Literal, alphabets: &Alphabets) -> Seam {
    let empty_lines = text[above.end()..below.start()].matches('\n').count().saturating_sub(1);
    Seam::between(above.inside, below.inside, empty_lines, alphabets)
}

/// The map in a list, without the other strings at its ends.
fn block(text: &str, list: &[Literal], form: Form, alphabets: &Alphabets) -> Option<Block> {
    // A list that opens on a line like a heading is not commented out.
    let is_commented = !list.iter().any(|literal| literal.is_live);
    let is_live = |index: usize| {
        list[index].is_live
            || is_commented
            || (index == 0 && text[..list[0].start()].trim_end().ends_with(['{', '[']))
    };
    let counts = |&index: &usize| is_row(list[index], alphabets) && is_live(index);
    let (mut top, mut bottom) = ((0..list.len()).find(counts)?, (0..list.len()).rfind(counts)?);
    let joins = |outer: usize, inner: usize| {
        let (line, row) = (list[outer].inside.text, list[inner].inside.text);
        is_live(outer) && belongs_beside(line, row, alphabets)
    };
    while top > 0 && joins(top - 1, top) {
        top -= 1;
    }
    while bottom + 1 < list.len() && joins(bottom + 1, bottom) {
        bottom += 1;
    }
    let rows = &list[top..=bottom];
    let characters = rows.iter().map(|&row| characters_of(row, alphabets)).collect();
    let mut confidence = confidence(rows.iter().map(|row| row.inside), characters, alphabets)?;
    if rows.iter().all(|row| !row.is_closed) {
        confidence = Confidence::Doubtful;
    }
    // Some rows in a sentence, or a list of short names, must not hide a whole bare map.
    let is_in_a_sentence = !opens(text, list)
        && !text[rows[0].end()..list[bottom].start().max(rows[0].end())].contains('\n');
    if is_in_a_sentence
        || rows.iter().all(|row| row.inside.text.bytes().all(|byte| byte.is_ascii_lowercase()))
    {
        confidence = confidence.min(Confidence::Slight);
    }
    let has_header = top > 0 && numbers_in(list[top - 1].inside.text).is_some();
    let start = list[top - usize::from(has_header)].start();
    Some(Block { is_commented, ..Block::new(start..list[bottom].end(), form, confidence) })
}

fn is_row(Literal { inside, is_closed, .. }: Literal, alphabets: &Alphabets) -> bool {
    let is_floor = inside.is_blank() && !inside.text.is_empty();
    !is_closed
        || is_floor
        || (is_mostly_map(inside.text, alphabets) && numbers_in(inside.text).is_none())
}

fn characters_of(literal: Literal, alphabets: &Alphabets) -> CharSet {
    if is_row(literal, alphabets) { CharSet::of(literal.inside.text) } else { CharSet::EMPTY }
}
