//! Reads HTML as a browser would show it. Only known tags count, so `vector<string>` stays.

use crate::read::text::{Boundary, Rewrite};

pub(super) fn to_text(text: &str, rewrite: &mut Rewrite) {
    let mut done = 0;
    for (at, _) in text.match_indices(['<', '&']) {
        if at < done {
            continue;
        }
        if let Some((length, kind)) = tag(&text[at..]) {
            done = at + length;
            match kind {
                Tag::Inline => rewrite.replace(at..done, ""),
                Tag::LineEnd => rewrite.replace(at..done, "\n"),
                Tag::Section => rewrite.break_line(at..done, Boundary::Section),
            }
        } else if let Some((length, character)) = entity(&text[at..]) {
            done = at + length;
            rewrite.replace(at..done, character.encode_utf8(&mut [0; 4]));
        }
    }
}

/// What a tag does to the lines.
#[derive(Clone, Copy, PartialEq, Eq)]
enum Tag {
    Inline,
    LineEnd,
    Section,
}

/// The length of the tag that starts `text`, and its kind.
fn tag(text: &str) -> Option<(usize, Tag)> {
    let inner = text.strip_prefix('<')?;
    let inner = &inner[..inner.find(['<', '>'])?];
    let after = text[1 + inner.len()..].strip_prefix('>')?;
    let name = inner.trim_start_matches('/').split([' ', '/', '\n', '\r']).next()?;
    let kind = match name.to_ascii_lowercase().as_str() {
        "br" => Tag::LineEnd,
        "p" | "div" | "li" | "tr" if inner.starts_with('/') => Tag::LineEnd,
        "pre" | "textarea" | "table" | "body" | "title" | "hr" | "h1" | "h2" | "h3" | "h4" => {
            Tag::Section
        }
        "p" | "div" | "li" | "tr" | "td" | "th" | "tbody" | "ul" | "ol" | "html" | "head" | "a"
        | "span" | "code" | "samp" | "kbd" | "tt" | "font" | "b" | "i" | "u" | "em" | "strong" => {
            Tag::Inline
        }
        _ => return None,
    };
    let line_end =
        ["\r\n", "\n", "\r"].into_iter().find(|end| kind != Tag::Inline && after.starts_with(end));
    Some((inner.len() + 2 + line_end.map_or(0, str::len), kind))
}

/// The length of the entity that starts `text`, and its character.
fn entity(text: &str) -> Option<(usize, char)> {
    let length = text.bytes().take(10).position(|byte| byte == b';')?;
    let character = match text[..length].strip_prefix('&')? {
        "quot" | "ldquo" | "rdquo" => '"',
        "apos" | "lsquo" | "rsquo" => '\'',
        "nbsp" | "ensp" | "emsp" => ' ',
        "amp" => '&',
        "lt" => '<',
        "gt" => '>',
        "num" => '#',
        "vert" | "verbar" => '|',
        "ndash" | "minus" => '–',
        "mdash" => '—',
        "hellip" => '…',
        name => {
            let number = name.strip_prefix('#')?;
            let hexadecimal = number.strip_prefix(['x', 'X']).map(|digits| (digits, 16));
            let (digits, radix) = hexadecimal.unwrap_or((number, 10));
            char::from_u32(u32::from_str_radix(digits, radix).ok()?)?
        }
    };
    Some((length + 1, character))
}
