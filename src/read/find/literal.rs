//! String literals, in no language in particular.

use super::likeness::is_mostly_map;
use crate::read::text::Slice;

const COMMENT_MARKERS: [&str; 4] = ["//", "#", "%", "--"];

#[derive(Clone, Copy, Debug)]
pub(in crate::read) struct Literal<'a> {
    /// What the quotes enclose. If one is missing this holds the other, which no row may.
    pub inside: Slice<'a>,
    pub is_closed: bool,
}

/// The literals of a text. None spans lines, and none stands in a comment behind another.
pub(in crate::read) fn literals(text: &str) -> impl Iterator<Item = Literal<'_>> {
    let has_quotes = text.contains('"') || text.contains('\'');
    Slice::whole(if has_quotes { text } else { "" }).lines().flat_map(|line| {
        let mut done = 0;
        std::iter::from_fn(move || {
            let literal = first_literal(line.part(done..line.text.len()))?;
            let between = &line.text[done..literal.start() - line.start];
            let is_remark = done > 0 && COMMENT_MARKERS.iter().any(|&m| between.contains(m));
            done = literal.end() - line.start;
            (!is_remark).then_some(literal)
        })
    })
}

fn first_literal(line: Slice<'_>) -> Option<Literal<'_>> {
    let mut unclosed = None;
    for (at, quote) in quotes(line.text) {
        let (before, after) = (&line.text[..at], &line.text[at + 1..]);
        if quote == b'\'' && before.ends_with(char::is_alphanumeric) {
            continue;
        }
        if let Some((length, _)) = quotes(after).find(|&(_, other)| other == quote) {
            return Some(Literal { inside: line.part(at + 1..at + 1 + length), is_closed: true });
        }
        let row = after.trim_end_matches([',', ';', ' ', ')', ']', '}']);
        if is_mostly_map(before) {
            unclosed = Some(line.part(0..at + 1));
        } else if is_mostly_map(row) {
            unclosed = Some(line.part(at..at + 1 + row.len()));
        }
    }
    unclosed.map(|inside| Literal { inside, is_closed: false })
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

impl Literal<'_> {
    pub fn start(self) -> usize {
        self.inside.start - usize::from(self.is_closed)
    }

    pub fn end(self) -> usize {
        self.inside.end() + usize::from(self.is_closed)
    }

    /// Whether a comment marker stands right before it.
    pub fn is_commented_out(self, text: &str) -> bool {
        let before = text[..self.start()].trim_end_matches([' ', '\t']);
        COMMENT_MARKERS.iter().any(|marker| before.ends_with(marker))
    }

    /// Whether `next` is the next item of the same list: nothing but punctuation parts them, or
    /// each stands in the same call, such as `push_back(…)`.
    pub fn is_joined_to(self, next: Self, text: &str) -> bool {
        let glue = code_in(&text[self.end()..next.start()]);
        let is_punctuation = |c: char| ",;+&.\\_<\n".contains(c);
        if glue.chars().all(is_punctuation) {
            return true;
        }
        let (tail, lead) = glue.rsplit_once(['\n', ';', ',']).unwrap_or(("", &glue));
        let lead = lead.trim_start_matches(')');
        if tail.trim_end_matches(is_punctuation).contains(['\n', ';']) {
            return false;
        }
        if lead.is_empty() {
            // A conversion such as `.to_string()` or C++'s `s`, and no bracket closes.
            let suffix = tail.trim_end_matches(is_punctuation).trim_end_matches("()");
            return suffix == "s" || (suffix.starts_with('.') && !suffix.contains([')', ']', '}']));
        }
        let mut before = text[..self.start()].chars().rev().filter(|&c| is_significant(c));
        lead.chars().rev().all(|c| before.next() == Some(c))
    }
}

/// What stands between two literals, without comments, spacing or numbering.
fn code_in(between: &str) -> String {
    let mut code = String::new();
    let mut lines = between.split('\n').peekable();
    let mut is_first = true;
    while let Some(mut line) = lines.next() {
        let is_last = lines.peek().is_none();
        if !std::mem::take(&mut is_first) {
            // In a list that is commented out, the brackets still count.
            let bare = line.trim_start().trim_start_matches(['/', '#', '%', '-', '*']);
            let is_comment = bare.len() < line.trim_start().len() && !line.contains("*/");
            let is_code = is_last || bare.trim_end().ends_with(['{', '}', '[', ']', ';']);
            line = if !is_comment {
                line
            } else if is_code {
                bare
            } else {
                ""
            };
        }
        let remark = COMMENT_MARKERS.iter().filter_map(|marker| line.find(marker)).min();
        for (index, piece) in line[..remark.unwrap_or(line.len())].split("/*").enumerate() {
            let piece =
                if index == 0 { piece } else { piece.split_once("*/").unwrap_or_default().1 };
            code.extend(piece.chars().filter(|&c| is_significant(c)));
        }
        if !is_last && !code.ends_with('\n') {
            code.push('\n');
        }
    }
    code
}

fn is_significant(character: char) -> bool {
    !matches!(character, ' ' | '\t' | '0'..='9')
}
