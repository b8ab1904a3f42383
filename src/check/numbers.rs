//! Numbers, as programs print them and people type them.

const MINUS_SIGNS: [char; 3] = ['-', '−', '–'];

/// A word such as `7`, `7.`, `7.0` or `−1`.
pub(crate) fn whole_number(word: &str) -> Option<i64> {
    let (number, rest) = leading_number(word.strip_prefix('+').unwrap_or(word))?;
    matches!(rest, "" | ".").then_some(number)
}

/// A word such as `7.41421`, with the number of its decimals.
pub(crate) fn fraction(word: &str) -> Option<(f64, i32)> {
    let (whole, decimals) = word.split_once('.')?;
    let decimals = decimals.get(..decimals.len().min(9))?;
    let count = (decimals.len() as u32).cast_signed();
    let part = f64::from(decimals.parse::<u32>().ok()?) / 10_f64.powi(count);
    Some((f64::from(whole.parse::<u32>().ok()?) + part, count))
}

/// The number that a text begins with, and what follows it. A fraction of zeros belongs to it.
pub(crate) fn leading_number(text: &str) -> Option<(i64, &str)> {
    let unsigned = text.strip_prefix(MINUS_SIGNS);
    let digits = unsigned.unwrap_or(text);
    let rest = digits.trim_start_matches(|c: char| c.is_ascii_digit());
    let size: i64 = digits[..digits.len() - rest.len()].parse().ok()?;
    let after_zeros = rest.strip_prefix(".0").map(|fraction| fraction.trim_start_matches('0'));
    Some((if unsigned.is_some() { -size } else { size }, after_zeros.unwrap_or(rest)))
}

/// Every number in a line.
pub(crate) fn numbers_in(mut line: &str) -> impl Iterator<Item = i64> {
    std::iter::from_fn(move || {
        loop {
            if let Some((number, rest)) = leading_number(line) {
                // In `3-5` the dash is no sign.
                line = rest.trim_start_matches(MINUS_SIGNS);
                return Some(number);
            }
            let skipped = line.chars().next()?;
            line = line.trim_start_matches(|c: char| c.is_ascii_digit());
            line = line.strip_prefix(skipped).unwrap_or(line);
        }
    })
}

/// The last number of a text as it is written, with its sign and its decimals.
pub(crate) fn last_number(text: &str) -> Option<&str> {
    let up_to_it = &text[..=text.rfind(|c: char| c.is_ascii_digit())?];
    let before = up_to_it.trim_end_matches(|c: char| c.is_ascii_digit() || c == '.');
    Some(up_to_it[before.strip_suffix('-').unwrap_or(before).len()..].trim_start_matches('.'))
}

/// A number that is too large for a row or a column is as far outside the map as one can be.
pub(crate) fn coordinate(number: i64) -> i32 {
    number.clamp(i32::MIN.into(), i32::MAX.into()) as i32
}
