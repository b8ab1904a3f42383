//! String literals, in no language in particular.

use crate::read::alphabet::Alphabets;
use crate::read::char_set::CharSet;
use crate::read::gather::row::{is_mostly_map, looks_like_squares};
use crate::read::header::numbers_in;
use crate::read::text::Slice;

pub(in crate::read) const QUOTES: &str = "\"'";
pub(in crate::read::gather) const COMMENT_MARKERS: [&str; 4] = ["//", "#", "%", "--"];

#[derive(Clone, Copy, Debug)]
pub(in crate::read) struct Literal<'a> {
    /// What the quotes enclose. If one is missing this holds the other, which no row may.
    pub inside: Slice<'a>,
    pub is_closed: bool,
    /// Whether it stands outside all comments.
    pub is_live: bool,
}

impl Literal<'_> {
    pub fn start(self) -> usize {
        self.inside.start - usize::from(self.is_closed)
    }

    pub fn end(self) -> usize {
        self.inside.end() + usize::from(self.is_closed)
    }

    /// One that lacks a quote is a row, or it would not have been taken for a literal.
    pub(super) fn is_row(self, alphabets: &Alphabets) -> bool {
        let text = self.inside.text;
        // The second string in `["S#E", "   "]`.
        let is_floor = self.inside.is_blank() && !text.is_empty();
        !self.is_closed
            || is_floor
            || (is_mostly_map(text, alphabets) && numbers_in(text).is_none())
    }

    /// Its characters if it is a row. The letters of a name are no starts and ends.
    pub(super) fn row_characters(self, alphabets: &Alphabets) -> CharSet {
        if self.is_row(alphabets) { CharSet::of(self.inside.text) } else { CharSet::EMPTY }
    }
}

/// The literals of a text, but for keys and for those in a remark behind another. None spans lines.
pub(in crate::read) fn literals<'a>(
    text: &'a str,
    alphabets: &Alphabets,
) -> impl Iterator<Item = Literal<'a>> {
    let all = Slice::whole(text).lines().flat_map(|line| in_line(line, alphabets));
    let (mut done, mut is_in_block_comment) = (0, false);
    all.filter_map(move |literal| {
        let before = &text[std::mem::replace(&mut done, literal.end())..literal.start()];
        if let (open, close @ Some(_)) | (open @ Some(_), close) =
            (before.rfind("/*"), before.rfind("*/"))
        {
            is_in_block_comment = open > close;
        }
        let is_live = literal.is_live && !is_in_block_comment;
        (!is_key(text, literal)).then_some(Literal { is_live, ..literal })
    })
}

/// The names in `{"0": "S#", "1": " E"}` are no rows.
fn is_key(text: &str, literal: Literal) -> bool {
    let after = text[literal.end()..].trim_start_matches(' ');
    let value = after.strip_prefix("=>").or(after.strip_prefix(':'));
    let opens = |value: &str| value.trim_start_matches(' ').starts_with(['"', '\'', '[', '{']);
    literal.is_closed && value.is_some_and(opens)
}

fn in_line<'a>(line: Slice<'a>, alphabets: &Alphabets) -> impl Iterator<Item = Literal<'a>> {
    let code = line.text.trim_start();
    // The first line of `#define M "S#E", \⏎"   "` is code.
    let is_directive = code.starts_with("#define");
    let is_comment =
        !is_directive && COMMENT_MARKERS.iter().any(|&marker| code.starts_with(marker));
    let mut done = 0;
    std::iter::from_fn(move || {
        let (inside, is_closed) = first_literal(line.part(done..line.text.len()), alphabets)?;
        // The last line of `["S E",⏎###"]` starts with a wall, and is no comment.
        let lacks_opening_quote = inside.start == line.start;
        let literal = Literal { inside, is_closed, is_live: !is_comment || lacks_opening_quote };
        let between = &line.text[done..literal.start() - line.start];
        // The second string in `["S#E", // not "   "⏎"###"]`.
        let is_remark = done > 0 && COMMENT_MARKERS.iter().any(|&marker| between.contains(marker));
        done = literal.end() - line.start;
        (!is_remark).then_some(literal)
    })
}

/// The inside of the first literal, and whether both its quotes are there.
fn first_literal<'a>(line: Slice<'a>, alphabets: &Alphabets) -> Option<(Slice<'a>, bool)> {
    let mut unclosed = None;
    for (at, quote) in quotes(line.text) {
        let (before, after) = (&line.text[..at], &line.text[at + 1..]);
        // `It's ['S#', ' E']`
        let is_apostrophe = quote == b'\'' && before.ends_with(char::is_alphanumeric);
        if is_apostrophe {
            continue;
        }
        if let Some((length, _)) = quotes(after).find(|&(_, other)| other == quote) {
            return Some((line.part(at + 1..at + 1 + length), true));
        }
        // A row that has lost one quote is kept, so that it is reported: `["S E",⏎"###]`.
        let row = after.trim_end_matches([',', ';', ' ', ')', ']', '}']);
        if looks_like_squares(before, alphabets) {
            unclosed = Some(line.part(0..at + 1));
        } else if looks_like_squares(row, alphabets) {
            unclosed = Some(line.part(at..at + 1 + row.len()));
        }
    }
    Some((unclosed?, false))
}

/// The quotation marks that no backslash escapes.
fn quotes(text: &str) -> impl Iterator<Item = (usize, u8)> {
    let mut is_escaped = false;
    text.bytes().enumerate().filter(move |&(_, byte)| {
        let counts = !is_escaped && matches!(byte, b'"' | b'\'');
        is_escaped = !is_escaped && byte == b'\\';
        counts
    })
}
