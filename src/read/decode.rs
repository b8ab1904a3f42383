//! From a file's bytes to text.

use std::borrow::Cow;

/// Decodes a file: UTF-8, UTF-16, or else Windows-1252.
///
/// Maps are ASCII, so a title in some other legacy encoding is garbled but does no harm.
///
/// ```
/// assert_eq!(mazetrace::decode(b"S\0 \0E\0"), "S E");
/// assert_eq!(mazetrace::decode(b"\x93S E\x94"), "“S E”");
/// ```
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    if let Some(unit) = utf16_byte_order(bytes) {
        let units = bytes.chunks_exact(2).map(|pair| unit([pair[0], pair[1]]));
        return char::decode_utf16(units)
            .map(|c| c.unwrap_or(char::REPLACEMENT_CHARACTER))
            .collect();
    }
    if let Ok(text) = str::from_utf8(bytes) {
        return Cow::Borrowed(text);
    }
    let chunks = bytes.utf8_chunks();
    chunks.flat_map(|c| c.valid().chars().chain(c.invalid().iter().map(|&b| legacy(b)))).collect()
}

fn utf16_byte_order(bytes: &[u8]) -> Option<fn([u8; 2]) -> u16> {
    // Without a byte-order mark, ASCII gives itself away by a zero in every other byte.
    let is_ascii_at = |low: usize| {
        let mut pairs = bytes.chunks_exact(2).take(64);
        bytes.len() >= 4 && pairs.all(|pair| pair[1 - low] == 0 && pair[low] != 0)
    };
    if bytes.starts_with(b"\xff\xfe") || is_ascii_at(0) {
        Some(u16::from_le_bytes)
    } else if bytes.starts_with(b"\xfe\xff") || is_ascii_at(1) {
        Some(u16::from_be_bytes)
    } else {
        None
    }
}

/// Windows-1252, as far as a word processor uses it on a map.
fn legacy(byte: u8) -> char {
    match byte {
        0x85 => '…',
        0x91 => '‘',
        0x92 => '’',
        0x93 => '“',
        0x94 => '”',
        0x96 => '–',
        0x97 => '—',
        0x80..=0x9f => char::REPLACEMENT_CHARACTER,
        _ => char::from(byte),
    }
}
