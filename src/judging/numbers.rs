//! Whole numbers, as programs print them and people type them.

const MINUS_SIGNS: [char; 3] = ['-', '−', '–'];

/// A word such as `7`, `7.`, `7.0` or `−1`.
pub(crate) fn whole_number(word: &str) -> Option<i64> {
    let (whole, fraction) = word.split_once('.').unwrap_or((word, ""));
    let is_whole =
        fraction.strip_suffix('.').unwrap_or(fraction).bytes().all(|digit| digit == b'0');
    whole.replace(MINUS_SIGNS, "-").parse().ok().filter(|_| is_whole)
}
