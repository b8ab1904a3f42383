//! The tokens of source code, in no language in particular, as far as a list needs them.

use std::ops::Range;

use crate::read::gather::strings::COMMENT_MARKERS;
use crate::read::symbols;
use crate::read::text::Slice;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Token {
    /// One symbol in quotes, or a bare symbol or number inside brackets.
    Square,
    Open,
    Close,
    Comma,
    Semicolon,
    LineEnd,
    /// What may stand before a row's bracket, or a piece of that: `vec!`, `new char[]`.
    Name,
    /// Spaces and comments.
    Blank,
    /// The `//` that starts a line of a comment that is being read.
    Marker,
    Other,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Comments {
    Skip,
    Read,
}

/// What stands before an item of a list.
#[derive(Clone, Copy, Default, PartialEq, Eq)]
enum Neighbour {
    Bracket,
    Number,
    Symbol,
    /// Beside a quoted square, in an index and between rows, a bare letter is a variable.
    #[default]
    Code,
}

/// What the tokens so far leave room for.
#[derive(Default)]
struct Context {
    depth: usize,
    /// True after a bracket that opens, a separator or a square.
    is_an_item_due: bool,
    is_an_index_due: bool,
    before: Neighbour,
}

impl Context {
    fn add(&mut self, token: Token, text: &str) {
        self.before = match token {
            Token::Open if text == "[" && self.is_an_index_due => Neighbour::Code,
            Token::Open => Neighbour::Bracket,
            Token::Square if is_number(text) => Neighbour::Number,
            Token::Square if quoted(text).is_none() => Neighbour::Symbol,
            Token::Square | Token::Close => Neighbour::Code,
            _ => self.before,
        };
        self.depth += usize::from(token == Token::Open);
        self.depth = self.depth.saturating_sub(usize::from(token == Token::Close));
        self.is_an_index_due = matches!(token, Token::Close | Token::Name);
        if !matches!(token, Token::Blank | Token::Marker) {
            self.is_an_item_due = !matches!(token, Token::Close | Token::Name | Token::Other);
        }
    }

    /// The length of the number or the lone symbol that the code starts with: `[0, 1]`, `[#, .]`.
    fn bare_square(&self, code: &str) -> Option<usize> {
        const LONGEST: usize = 24;
        if self.depth == 0 || !self.is_an_item_due {
            return None;
        }
        // Java prints a floor of spaces as `[ , #,  ]`.
        match (self.before, code.as_bytes()) {
            (Neighbour::Bracket, [b' ', b',', ..]) => return Some(1),
            (Neighbour::Symbol, [b' ', b' ', b',' | b']', ..]) => return Some(2),
            _ => {}
        }
        let length = code.bytes().take(LONGEST).position(|byte| b" \t\n,;)]}".contains(&byte))?;
        let (item, after) = code.split_at(length);
        let starts_a_comment = || {
            let words = after.trim_start_matches(' ').as_bytes();
            let has_words = matches!(words, [b'[' | b'{' | b'(', ..])
                || words.get(..2).is_some_and(|two| two.iter().all(u8::is_ascii_alphabetic));
            COMMENT_MARKERS.contains(&item) && (has_words || self.before == Neighbour::Number)
        };
        let is_symbol = || {
            symbols(item).count() == 1
                && !item.starts_with(['[', '{', '(', '\'', '"', '\\'])
                && self.before != Neighbour::Code
                && !starts_a_comment()
        };
        (is_number(item) || matches!(item, "''" | "\"\"") || is_symbol()).then_some(length)
    }
}

pub(super) fn is_number(text: &str) -> bool {
    let digits = text.trim_start_matches('-');
    digits.starts_with(|c: char| c.is_ascii_digit())
        && digits.bytes().all(|byte| byte.is_ascii_digit() || byte == b'.')
}

pub(super) fn tokens(
    mut code: Slice<'_>,
    comments: Comments,
) -> impl Iterator<Item = (Token, Slice<'_>)> {
    let mut starts_line = true;
    let mut context = Context::default();
    std::iter::from_fn(move || {
        let marker = marker(code.text, starts_line).filter(|_| comments == Comments::Read);
        let square = || quoted_square(code.text).or_else(|| context.bare_square(code.text));
        let (token, length) = marker
            .or_else(|| square().map(|length| (Token::Square, length)))
            .or_else(|| first_token(code.text, starts_line, context.is_an_item_due))?;
        let slice = code.part(0..length);
        starts_line = token == Token::LineEnd || (starts_line && token == Token::Blank);
        context.add(token, slice.text);
        code = code.part(length..code.text.len());
        Some((token, slice))
    })
}

/// Where the symbol is in the `'s'`, `"s"` or `b's'` that the code starts with.
pub(super) fn quoted(code: &str) -> Option<Range<usize>> {
    let start = usize::from(code.starts_with(['b', 'u', 'L'])) + 1;
    let quote = code.as_bytes().get(start - 1).filter(|byte| matches!(byte, b'\'' | b'"'))?;
    let (length, closer) = symbols(&code[start..]).nth(1)?;
    (closer == char::from(*quote) && !code[start..].starts_with('\n'))
        .then_some(start..start + length)
}

/// The length of such a square, if it is an item of a list.
fn quoted_square(code: &str) -> Option<usize> {
    let length = quoted(code)?.end + 1;
    let after = &code[length..];
    // After the lost quote in `[[s' '.' 't']]`, the spaces only seem to be quoted.
    let is_item = after.bytes().next().is_none_or(|byte| b" \t\n,;)]}/%".contains(&byte))
        || conversion(after).is_some();
    is_item.then_some(length)
}

/// Only the first of a line is harmless: the second may comment out a row.
fn marker(code: &str, starts_line: bool) -> Option<(Token, usize)> {
    let marker =
        COMMENT_MARKERS.iter().chain(&["/*", "*"]).find(|&marker| code.starts_with(marker))?;
    Some((if starts_line { Token::Marker } else { Token::Other }, marker.len()))
}

/// The kind and the length of the first token, if that is no square.
fn first_token(code: &str, starts_line: bool, is_an_item_due: bool) -> Option<(Token, usize)> {
    let first = code.chars().next()?;
    let token = match first {
        ' ' | '\t' | '\\' => Token::Blank,
        '\n' => Token::LineEnd,
        ',' => Token::Comma,
        ';' => Token::Semicolon,
        '[' | '{' | '(' => Token::Open,
        ']' | '}' | ')' => Token::Close,
        _ => Token::Other,
    };
    let blank = || comment(code, starts_line).or_else(|| conversion(code));
    let longer = match token {
        Token::Open => size(code, is_an_item_due).map(|length| (Token::Name, length)),
        Token::Other => blank().map(|length| (Token::Blank, length)).or_else(|| word(code)),
        _ => None,
    };
    Some(longer.unwrap_or((token, first.len_utf8())))
}

fn comment(code: &str, starts_line: bool) -> Option<usize> {
    let through = |end: &str| code.find(end).map_or(code.len(), |at| at + end.len());
    if code.starts_with("/*") {
        return Some(through("*/"));
    }
    if let Some(after) = code.strip_prefix("...") {
        // MATLAB goes on in `['s' ...⏎'t']`, but numpy omits rows: `[['s' '.']⏎...⏎['X' 't']]`.
        let goes_on = !starts_line && after.trim_start_matches(' ').starts_with(['\n', '%']);
        return goes_on.then(|| through("\n"));
    }
    let after = COMMENT_MARKERS.iter().find_map(|marker| code.strip_prefix(marker))?;
    // The wall in `['S' 'E'⏎#' '#']` has lost a quote.
    let is_square = after.starts_with(['\'', '"']) && quoted_square(after).is_none();
    (!is_square && !code.starts_with("#define")).then(|| code.find('\n').unwrap_or(code.len()))
}

/// What follows the squares in `[["s".into(), "t".to_string()]]`.
fn conversion(code: &str) -> Option<usize> {
    let known = [".into()", ".to_string()", ".to_owned()", ".to_vec()"];
    known.into_iter().find(|call| code.starts_with(call)).map(str::len)
}

/// The brackets of a type hold no row: `{[]rune{'s'}, [1]rune{'t'}}`.
fn size(code: &str, is_an_item_due: bool) -> Option<usize> {
    let after = code[1..].trim_start_matches(|c: char| c.is_ascii_digit());
    let length = code.len() - after.len() + 1;
    let rest = after.strip_prefix([']', ')'])?;
    // The rows of `[[0], [1]]` are no sizes.
    let is_a_row = is_an_item_due && length > 2 && rest.starts_with([',', ']', '}', '\n']);
    (!is_a_row).then_some(length)
}

fn word(code: &str) -> Option<(Token, usize)> {
    code.strip_prefix(|c: char| c.is_ascii_alphabetic() || c == '&')?;
    let after =
        code.trim_start_matches(|c: char| c.is_ascii_alphanumeric() || "&_.:<>!".contains(c));
    let length = code.len() - after.len();
    // The brackets in `c in ['s', '.'] or c in ['X', 't']` and `{ 's' } else { 't' }` hold no rows.
    let is_keyword = matches!(&code[..length], "in" | "else");
    Some((if is_keyword { Token::Other } else { Token::Name }, length))
}
