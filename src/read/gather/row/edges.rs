//! Takes the titles, rules and remarks off the ends of some lines or strings that follow each other.

use std::ops::Range;

use super::lettered::{is_numbered, is_title};
use super::{Look, Row, belongs_beside};
use crate::read::alphabet::{Alphabets, UsualSymbols};
use crate::read::char_set::CharSet;
use crate::read::header::{integers_at_start, numbers_in};

/// How many lines may be taken off each end of a maze: a title and its underline.
const TRIMMED: usize = 2;

/// Which of them are rows, if any are.
pub(in crate::read::gather) fn rows_among(
    all: &[Row],
    alphabets: &Alphabets,
) -> Option<Range<usize>> {
    let seen_in = |rows: &Range<usize>| all[rows.clone()].iter().map(|row| row.seen).collect();
    let lettered = by_alphabet(all, alphabets);
    let seen = lettered.as_ref().map_or(CharSet::EMPTY, seen_in);
    if alphabets.is_lettered(seen) {
        return lettered;
    }
    let top = usize::from(starts_with_its_size(all));
    let kept = by_shape(all, top..all.len(), alphabets);
    // A damaged lettered map must not become whole by losing a row.
    let has_a_start = |row: &Row| row.is_in_alphabet && row.seen.intersects(alphabets.starts);
    let may_be_damaged = (alphabets.one_has_all(seen_in(&kept))
        && seen.intersects(alphabets.starts | alphabets.ends | alphabets.distinctive))
        || all[top..kept.start].iter().chain(&all[kept.end..]).any(has_a_start);
    let kept = match lettered.filter(|_| may_be_damaged) {
        Some(rows) => kept.start.min(rows.start).max(top)..kept.end.max(rows.end),
        None => kept,
    };
    let is_a_map = match &all[kept.clone()] {
        [row] => {
            let known = alphabets.usual.ruled | alphabets.usual.squares();
            row.is_squares() || row.visible().is_subset(known)
        }
        rows => !rows.is_empty(),
    };
    is_a_map.then_some(kept)
}

/// From the first row in an alphabet to the last, and the damaged rows beside them: `S##E⏎#??#`.
fn by_alphabet(all: &[Row], alphabets: &Alphabets) -> Option<Range<usize>> {
    let mut top = all.iter().position(|row| row.is_in_alphabet)?;
    let mut bottom = all.iter().rposition(|row| row.is_in_alphabet)?;
    let is_damaged_row = |outer: usize, inner: usize| {
        let (line, row) = (all[outer], all[inner]);
        let may_be_a_header =
            numbers_in(line.slice.text).is_some() || line.visible().is_subset(CharSet::DIGITS);
        !may_be_a_header && belongs_beside(line.slice.text, row.slice.text, alphabets)
    };
    while top > 0 && is_damaged_row(top - 1, top) {
        top -= 1;
    }
    while bottom + 1 < all.len() && is_damaged_row(bottom + 1, bottom) {
        bottom += 1;
    }
    Some(top..bottom + 1)
}

fn by_shape(all: &[Row], mut kept: Range<usize>, alphabets: &Alphabets) -> Range<usize> {
    for _ in 0..TRIMMED {
        let rows = &all[kept.clone()];
        let [first, inner @ .., last] = rows else { break };
        let has_title = || rows.iter().any(|row| is_title(row.slice.text, alphabets));
        if inner.is_empty() && first.width == last.width && !has_title() {
            break;
        }
        let floor = [first, last].into_iter().filter(|row| row.width == 0);
        let rest = inner.iter().chain(floor).map(|row| row.seen).collect();
        let mut is_cut = [(first, rows[1]), (last, rows[inner.len()])]
            .map(|(edge, beside)| !belongs(*edge, beside, rest, &alphabets.usual));
        // Two lines cannot both be the odd one out.
        if inner.is_empty() && is_cut == [true; 2] {
            is_cut = [first, last].map(|row| !row.is_squares() || is_a_label(row.slice.text));
        }
        kept.start += usize::from(is_cut[0]);
        kept.end -= usize::from(is_cut[1]);
    }
    kept
}

/// True if the first line is the size of the others, and goes on: `5 7 2`. Among digits other than 0 and
/// 1, it may be a row.
fn starts_with_its_size(rows: &[Row]) -> bool {
    let [first, second, ..] = rows else { return false };
    let [height, width, ..] = integers_at_start(first.slice.text).0[..] else { return false };
    let is_among_costs = first.is_as_wide_as(*second)
        && rows[1..].iter().any(|row| row.seen.intersects(CharSet::of("456789")));
    let squares = second.slice.text.split([' ', ',', '\t']).count();
    let fits = |height: i64, width: i64| {
        usize::try_from(height) == Ok(rows.len() - 1)
            && usize::try_from(width).is_ok_and(|width| [squares, second.width].contains(&width))
    };
    height.max(width) > 1 && !is_among_costs && (fits(height, width) || fits(width, height))
}

/// True if rules give symbols a meaning, and a line has a named mark or mostly symbols with a meaning.
fn has_rule_symbols(row: Row, usual: &UsualSymbols) -> bool {
    let known = (usual.ruled | usual.squares()).count_in(row.slice.text);
    !usual.ruled.is_empty() && (2 * known > row.width || row.seen.intersects(usual.named))
}

fn is_a_label(line: &str) -> bool {
    is_numbered(line) || matches!(line.as_bytes(), [b'0'..=b'9'] | b"-1")
}

/// Whether the first or the last line is a row. The lines between them hold `rest`.
fn belongs(row: Row, beside: Row, rest: CharSet, usual: &UsualSymbols) -> bool {
    let UsualSymbols { terrain, walls, starts, ends, .. } = *usual;
    let (own, rest) = (row.visible(), rest | beside.seen);
    let (text, is_as_wide) = (row.slice.text, row.is_as_wide_as(beside));
    match row.look {
        _ if row.has_as_many_numbers_as(beside) || (is_as_wide && row.is_in_alphabet) => true,
        _ if is_as_wide
            && has_rule_symbols(row, usual)
            && (rest.has(b' ') || !row.seen.has(b' ')) =>
        {
            true
        }
        // A label or an answer: `# 1`, `-1`, `0`.
        _ if !is_as_wide && is_a_label(text.trim_ascii()) && beside.full_width() > 2 => false,
        // Dashes underline a title, unless they can be a row of this maze's floor.
        Look::Squares if own == CharSet::of("-") => {
            let has_floor = rest.intersects((terrain - walls) | CharSet::UNKNOWN);
            is_as_wide && (rest.has(b'-') || !has_floor)
        }
        // It may be too short or too long, or hold nothing but the `S` above an opening.
        Look::Squares => {
            is_as_wide
                || (own - starts - ends).intersects(rest)
                || !(own.intersects(terrain) && rest.intersects(walls))
        }
        // A row with other symbols, unlike `=====`.
        Look::Symbols if is_as_wide && own.intersects(terrain | starts | ends) => true,
        // So is one of nothing but unknown symbols, unless it is a divider or code: `????`.
        Look::Symbols
            if is_as_wide
                && !own.intersects(CharSet::of("=()[]{}<>:/"))
                && !own.is_subset(CharSet::DIGITS) =>
        {
            true
        }
        // A stray symbol on a floor of spaces.
        Look::Symbols
            if is_as_wide && rest.has(b' ') && 2 * text.matches(' ').count() > row.width =>
        {
            true
        }
        // Marks or costs: `2 1 3⏎0 0 0`.
        _ if is_as_wide && (own | beside.visible()).is_subset(CharSet::DIGITS) => true,
        // Keys, unlike the title `Maze #1`: `abc.#⏎#...#`.
        _ if is_as_wide
            && own.intersects(rest & terrain)
            && !row.seen.intersects(CharSet::of(" :")) =>
        {
            true
        }
        // A row with a label is reported later: `Input: ....⏎.#..`.
        Look::Prose if row.seen.has(b' ') && !rest.has(b' ') => false,
        // The top of `wwww⏎wqzw`, but not of `Easy⏎#AB#`.
        _ => {
            let visible = text.chars().filter(|&c| c != ' ').count();
            let known = if is_as_wide { rest | (walls - CharSet::UNKNOWN) } else { rest };
            2 * (known - CharSet::of(" ")).count_in(text) > visible
        }
    }
}
