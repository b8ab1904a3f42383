//! The one place that knows a byte-order mark.
//!
//! `decode` removes the mark, but a text that is pasted or passed as a string may still have it.

pub(super) const BYTE_ORDER_MARK: char = '\u{feff}';

/// A text as an editor shows it.
pub fn without_byte_order_mark(text: &str) -> &str {
    text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(text)
}
