//! From a file's bytes to text.

use std::borrow::Cow;

/// Decodes a file as its byte-order mark says, and as UTF-8 if it has none.
///
/// A byte that is no UTF-8 becomes U+FFFD. In a title above a map, that does no harm.
///
/// ```
/// assert_eq!(mazetrace::decode(b"\xff\xfeS\0 \0E\0"), "S E");
/// assert_eq!(mazetrace::decode(b"caf\xe9"), "caf\u{fffd}");
/// ```
pub fn decode(bytes: &[u8]) -> Cow<'_, str> {
    encoding_rs::UTF_8.decode(bytes).0
}
