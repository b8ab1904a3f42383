//! Tells rows from prose. A damaged row must count as a row, so that it is reported and not lost.

use crate::read::alphabet::Alphabets;
use crate::read::char_set::CharSet;

const SPACE: CharSet = CharSet::of(" ");
const DIGITS: CharSet = CharSet::of("0123456789");
const SEPARATORS: CharSet = CharSet::of(",; \t");
const CODE: CharSet = CharSet::of("()[]{}/*\"'=:");

/// Whether a line is a row on its own evidence: in one puzzle's alphabet, or mostly so.
pub(in crate::read) fn is_mostly_map(line: &str, alphabets: &Alphabets) -> bool {
    let (visible, seen) = (line.trim_ascii(), CharSet::of(line));
    let is_only = |set: CharSet| visible.bytes().all(|byte| set.has(byte));
    if is_only(CharSet::of("-")) || is_only(DIGITS) || is_only(SEPARATORS) {
        return false;
    }
    let is_code = seen.intersects(CODE);
    let foreign = seen - alphabets.characters;
    let has_one_slip =
        || foreign.count_in(line) == 1 && !is_code && alphabets.terrain.count_in(line) > 2;
    if alphabets.one_has_all(seen) || (alphabets.one_has_all(seen - foreign) && has_one_slip()) {
        return true;
    }
    // Two letters alone are as likely a mark and a slip.
    let is_worded = words(line, alphabets).map(|word| word.chars().count()).sum::<usize>() > 2;
    let in_words: usize = if is_worded {
        words(line, alphabets).map(|word| map_characters(word, alphabets)).sum()
    } else {
        0
    };
    // Spaces speak for a row only where they cannot be indentation or the gaps between words.
    let floor = if is_worded || is_code { 0 } else { line.matches(' ').count() };
    let length = floor + line.chars().filter(|&c| !matches!(c, ' ' | '\t' | ',' | ';')).count();
    2 * (floor + map_characters(line, alphabets) - in_words) > length
}

/// Whether a line that touches `row` is one more row of the same map.
pub(super) fn belongs_beside(line: &str, row: &str, alphabets: &Alphabets) -> bool {
    if line.trim_ascii().bytes().all(|byte| byte == b'-') {
        return false;
    }
    let (length, width) = (line.chars().count(), row.chars().count());
    let fits = length == width
        && 2 * (map_characters(line, alphabets) + line.matches(' ').count()) >= length;
    let is_title =
        line.contains([' ', ':']) && words(line, alphabets).any(|word| word.chars().count() > 2);
    is_mostly_map(line, alphabets)
        || (fits && !is_title)
        || (length > width && has_whole_row(line, row.len(), alphabets))
}

/// Whether a line starts or ends with a row of this width, as when a comment follows it.
fn has_whole_row(line: &str, width: usize, alphabets: &Alphabets) -> bool {
    let is_row = |row: &str| {
        is_mostly_map(row, alphabets)
            && alphabets.one_has_all(CharSet::of(row))
            && !reads_as_words(row)
    };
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

fn map_characters(text: &str, alphabets: &Alphabets) -> usize {
    (alphabets.squares - SPACE).count_in(text)
}

/// The runs of letters that are words and could not be squares.
fn words<'a>(line: &'a str, alphabets: &Alphabets) -> impl Iterator<Item = &'a str> {
    line.split(|c: char| !c.is_alphabetic()).filter(|word| {
        word.chars().nth(1).is_some()
            && is_cased_like_a_word(word)
            && !alphabets.one_has_all(CharSet::of(word))
            && !word.to_ascii_lowercase().contains("xx")
    })
}

fn is_cased_like_a_word(word: &str) -> bool {
    word.chars().all(char::is_alphabetic)
        && (!word.chars().skip(1).any(char::is_uppercase) || !word.chars().any(char::is_lowercase))
}
