//! From a file's bytes to text.

use std::borrow::Cow;

use encoding_rs::{Encoding, UTF_16BE, UTF_16LE, WINDOWS_1252};

/// Decodes a file: UTF-8, UTF-16, or else Windows-1252. A byte-order mark is kept.
///
/// Maps are ASCII, so a title in some other legacy encoding is garbled but does no harm.
///
/// ```
/// assert_eq!(mazetrace::decode(b"S\0 \0E\0"), "S E");
/// assert_eq!(mazetrace::decode(b"\x93S E\x94"), "“S E”");
/// ```
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    if let Some(encoding) = utf16(bytes) {
        // A line that was cut after the first byte of its `\n` ends in half a character.
        return encoding.decode_without_bom_handling(&bytes[..bytes.len() / 2 * 2]).0;
    }
    if let Ok(text) = str::from_utf8(bytes) {
        return Cow::Borrowed(text);
    }
    // A legacy title may have been put above a map in UTF-8.
    let legacy = |bytes| WINDOWS_1252.decode_without_bom_handling(bytes).0;
    let pieces =
        bytes.utf8_chunks().flat_map(|chunk| [chunk.valid().into(), legacy(chunk.invalid())]);
    pieces.collect::<String>().into()
}

fn utf16(bytes: &[u8]) -> Option<&'static Encoding> {
    // Without a byte-order mark, ASCII gives itself away by a zero in every other byte.
    let is_ascii_at = |low: usize| {
        let mut pairs = bytes.chunks_exact(2).take(64);
        bytes.len() >= 4 && pairs.all(|pair| pair[1 - low] == 0 && pair[low] != 0)
    };
    if bytes.starts_with(b"\xff\xfe") || is_ascii_at(0) {
        Some(UTF_16LE)
    } else if bytes.starts_with(b"\xfe\xff") || is_ascii_at(1) {
        Some(UTF_16BE)
    } else {
        None
    }
}
