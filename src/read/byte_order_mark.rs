//! The one place that knows a byte-order mark.
//!
//! `decode` keeps the mark, since strict reading has to refuse it and places count its bytes.

pub(super) const BYTE_ORDER_MARK: char = '\u{feff}';

/// A text as an editor shows it.
pub fn without_byte_order_mark(text: &str) -> &str {
    text.strip_prefix(BYTE_ORDER_MARK).unwrap_or(text)
}
