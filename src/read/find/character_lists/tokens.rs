//! The tokens of source code, in no language in particular, as far as a list needs them.

use crate::read::find::literal::COMMENT_MARKERS;
use crate::read::text::Slice;

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Token {
    /// One character in quotes. Its slice is that character.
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

pub(super) fn tokens(
    mut code: Slice<'_>,
    comments: Comments,
) -> impl Iterator<Item = (Token, Slice<'_>)> {
    let mut starts_line = true;
    std::iter::from_fn(move || {
        let (token, slice, length) = if let Some(square) = square(code) {
            (Token::Square, square, square.end() + 1 - code.start)
        } else {
            let marker = marker(code.text, starts_line).filter(|_| comments == Comments::Read);
            let (token, length) = marker.or_else(|| first_token(code.text, starts_line))?;
            (token, code.part(0..length), length)
        };
        starts_line = token == Token::LineEnd || (starts_line && token == Token::Blank);
        code = code.part(length..code.text.len());
        Some((token, slice))
    })
}

/// The character in the `'s'`, `"s"` or `b's'` that the code starts with.
fn square(code: Slice<'_>) -> Option<Slice<'_>> {
    let prefix = usize::from(code.text.starts_with(['b', 'u', 'L']));
    let mut rest = code.text[prefix..].chars();
    let (quote, character) = (rest.next().filter(|c| matches!(c, '\'' | '"'))?, rest.next()?);
    let after = rest.as_str().strip_prefix(quote)?;
    // After the lost quote in `[[s' '.' 't']]`, the spaces only seem to be quoted.
    let is_item = after.bytes().next().is_none_or(|byte| b" \t\n,;)]}/%".contains(&byte))
        || conversion(after).is_some();
    (is_item && character != '\n').then(|| code.part(prefix + 1..prefix + 1 + character.len_utf8()))
}

/// Only the first of a line is harmless: the second may comment out a row.
fn marker(code: &str, starts_line: bool) -> Option<(Token, usize)> {
    let marker =
        COMMENT_MARKERS.iter().chain(&["/*", "*"]).find(|&marker| code.starts_with(marker))?;
    Some((if starts_line { Token::Marker } else { Token::Other }, marker.len()))
}

/// The kind and the length of the first token, if that is no square.
fn first_token(code: &str, starts_line: bool) -> Option<(Token, usize)> {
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
        Token::Open => size(code).map(|length| (Token::Name, length)),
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
    let is_square = after.starts_with(['\'', '"']) && square(Slice::whole(after)).is_none();
    (!is_square && !code.starts_with("#define")).then(|| code.find('\n').unwrap_or(code.len()))
}

/// What follows the squares in `[["s".into(), "t".to_string()]]`.
fn conversion(code: &str) -> Option<usize> {
    let known = [".into()", ".to_string()", ".to_owned()", ".to_vec()"];
    known.into_iter().find(|call| code.starts_with(call)).map(str::len)
}

/// The brackets of a type hold no row: `{[]rune{'s'}, [1]rune{'t'}}`.
fn size(code: &str) -> Option<usize> {
    let after = code[1..].trim_start_matches(|c: char| c.is_ascii_digit());
    after.starts_with([']', ')']).then(|| code.len() - after.len() + 1)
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
