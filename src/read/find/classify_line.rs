//! Tells rows from prose. A damaged row must count as a row, so that it is reported and not lost.

use crate::read::alphabet::Kinds;

/// Whether a line is a row on its own evidence: in one puzzle's alphabet, or mostly so.
pub(in crate::read) fn is_mostly_map(line: &str) -> bool {
    let (visible, kinds) = (line.trim_ascii(), Kinds::of(line));
    let is_only = |test: fn(&u8) -> bool| visible.as_bytes().iter().all(test);
    if is_only(|&byte| byte == b'-')
        || is_only(u8::is_ascii_digit)
        || is_only(|byte| b",; \t".contains(byte))
    {
        return false;
    }
    let is_code = line.contains(|c: char| "()[]{}/*\"'=:".contains(c));
    let count =
        |wanted: Kinds| line.chars().filter(|&c| wanted.contains(Kinds::of_char(c))).count();
    let has_one_slip = || {
        count(Kinds::FOREIGN) == 1
            && !is_code
            && count(Kinds::SPACE | Kinds::HASH | Kinds::DOT | Kinds::CROSS | Kinds::WING) > 2
    };
    if kinds.is_one_alphabet() || ((kinds - Kinds::FOREIGN).is_one_alphabet() && has_one_slip()) {
        return true;
    }
    // Two letters alone are as likely a mark and a slip.
    let is_worded = words(line).map(|word| word.chars().count()).sum::<usize>() > 2;
    let in_words: usize = if is_worded { words(line).map(map_characters).sum() } else { 0 };
    // Spaces speak for a row only where they cannot be indentation or the gaps between words.
    let floor = if is_worded || is_code { 0 } else { line.matches(' ').count() };
    let length = floor + line.chars().filter(|&c| !matches!(c, ' ' | '\t' | ',' | ';')).count();
    2 * (floor + map_characters(line) - in_words) > length
}

/// Whether a line that touches `row` is one more row of the same map.
pub(super) fn belongs_beside(line: &str, row: &str) -> bool {
    if line.trim_ascii().bytes().all(|byte| byte == b'-') {
        return false;
    }
    let (length, width) = (line.chars().count(), row.chars().count());
    let fits = length == width && 2 * (map_characters(line) + line.matches(' ').count()) >= length;
    let is_title = line.contains([' ', ':']) && words(line).any(|word| word.chars().count() > 2);
    is_mostly_map(line) || (fits && !is_title) || (length > width && has_whole_row(line, row.len()))
}

/// Whether a line starts or ends with a row of this width, as when a comment follows it.
fn has_whole_row(line: &str, width: usize) -> bool {
    let is_row =
        |row: &str| is_mostly_map(row) && Kinds::of(row).is_one_alphabet() && !reads_as_words(row);
    let cuts_a_word = |(before, after): (&str, &str)| {
        before.ends_with(char::is_alphabetic) && after.starts_with(char::is_lowercase)
    };
    let cut = |at: usize| line.split_at_checked(at).filter(|&halves| !cuts_a_word(halves));
    cut(width).is_some_and(|(head, _)| is_row(head))
        || cut(line.len().saturating_sub(width)).is_some_and(|(_, tail)| is_row(tail))
}

/// Whether a line in the maps' alphabet could as well be English, like "so" or "See".
pub(super) fn reads_as_words(line: &str) -> bool {
    let sentence = line.trim_end_matches(['.', ',']);
    sentence.len() > 1
        && sentence.contains(['e', 'o'])
        && sentence.split(' ').all(|word| word.len() > 1 && is_cased_like_a_word(word))
}

fn map_characters(text: &str) -> usize {
    let ignored = Kinds::SPACE | Kinds::TAB | Kinds::COMMA | Kinds::FOREIGN;
    text.bytes().filter(|&byte| !ignored.contains(Kinds::of_byte(byte))).count()
}

/// The runs of letters that are words and could not be squares.
fn words(line: &str) -> impl Iterator<Item = &str> {
    line.split(|c: char| !c.is_alphabetic()).filter(|word| {
        word.chars().nth(1).is_some()
            && is_cased_like_a_word(word)
            && !Kinds::of(word).is_one_alphabet()
            && !word.to_ascii_lowercase().contains("xx")
    })
}

fn is_cased_like_a_word(word: &str) -> bool {
    word.chars().all(char::is_alphabetic)
        && (!word.chars().skip(1).any(char::is_uppercase) || !word.chars().any(char::is_lowercase))
}
