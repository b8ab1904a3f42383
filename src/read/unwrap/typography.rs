//! Undoes what operating systems and word processors do to plain text.

use crate::read::byte_order_mark::BYTE_ORDER_MARK;
use crate::read::text::Rewrite;

pub(super) fn to_ascii(text: &str, rewrite: &mut Rewrite) {
    for (at, character) in text.char_indices() {
        let end = at + character.len_utf8();
        let plain = match character {
            '\r' if text[end..].starts_with('\n') => continue,
            '\n' if text[..at].ends_with('\r') => {
                rewrite.replace(at - 1..end, "\n");
                continue;
            }
            '\r' | '\u{2028}' | '\u{2029}' => "\n",
            // Files that were joined have a mark in the middle.
            BYTE_ORDER_MARK | '\u{200b}' | '\u{2060}' | '\u{1a}' => "",
            '\u{a0}' | '\u{2002}'..='\u{200a}' | '\u{202f}' | '\u{3000}' => " ",
            '“' | '”' | '„' => "\"",
            '‘' | '’' | '‚' => "'",
            '…' => "...",
            // The wings of two doors side by side are "corrected" to one long dash.
            '–' | '—' if text[..at].ends_with(PIVOTS) && text[end..].starts_with(PIVOTS) => {
                "--"
            }
            '\u{2010}'..='\u{2015}' | '\u{2212}' => "-",
            _ => continue,
        };
        rewrite.replace(at..end, plain);
    }
}

const PIVOTS: [char; 3] = ['O', 'o', '0'];
