//! Tells the rows of a lettered map from prose. A damaged row must count as a row, so that it is
//! reported and not lost.

use std::num::NonZeroU16;

use crate::read::alphabet::Alphabets;
use crate::read::char_set::CharSet;

const SPACE: CharSet = CharSet::of(" ");
const DASH: CharSet = CharSet::of("-");
const SEPARATORS: CharSet = CharSet::of(",; \t");
const CODE: CharSet = CharSet::of("()[]{}/*\"'=:");

/// Whether a line is a row on its own evidence: in one puzzle's alphabet, or mostly so.
pub(in crate::read) fn is_mostly_map(line: &str, alphabets: &Alphabets) -> bool {
    is_mostly_map_with(line, CharSet::of(line), alphabets)
}

/// The same, for a line whose characters have been `seen` already.
pub(super) fn is_mostly_map_with(line: &str, seen: CharSet, alphabets: &Alphabets) -> bool {
    let looks_like_a_row = || {
        alphabets.one_has_all(seen)
            || has_one_slip(line, seen, alphabets)
            || has_a_majority_of_squares(line, seen, alphabets)
    };
    !alphabets.list.is_empty()
        && !is_divider(line)
        && !is_only_digits(line)
        && !is_empty_cells(line)
        && looks_like_a_row()
        && !is_heading(line, alphabets)
        && !is_keyword(line, alphabets)
}

/// The marks in `#### TypeScript` and in `# 1` are no walls.
fn is_heading(line: &str, alphabets: &Alphabets) -> bool {
    let title = line.trim_start_matches('#');
    let is_name = |word: &str| {
        let is_spelled = word.len() > 2 && word.contains(char::is_lowercase);
        is_spelled && alphabets.has_foreign(CharSet::of(word))
    };
    let is_named = (1..=6).contains(&(line.len() - title.len()))
        && title.starts_with(' ')
        && !title.contains(['#', '|'])
        && title.split(|c: char| !c.is_alphabetic()).any(is_name);
    is_named || is_numbered(line)
}

pub(super) fn is_numbered(line: &str) -> bool {
    line.strip_prefix('#').is_some_and(|rest| rest.trim_ascii().parse::<NonZeroU16>().is_ok())
}

/// The indentation in `    }⏎    else⏎    {` is no floor.
fn is_keyword(line: &str, alphabets: &Alphabets) -> bool {
    let word = line.trim_start();
    word.bytes().all(|byte| byte.is_ascii_lowercase()) && words(word, alphabets).next().is_some()
}

/// The dashes in `S#E⏎---` are no wings.
fn is_divider(line: &str) -> bool {
    is_only(line, DASH)
}

/// The zeros in `["S#E", "0"]` and in `0 1 0` are no pivots.
fn is_only_digits(line: &str) -> bool {
    is_only(line, CharSet::DIGITS)
        || (is_only(line, CharSet::DIGITS | SPACE) && !is_only(line, CharSet::of("0 ")))
}

/// What a spreadsheet leaves under its data: `s,.,t⏎,,`.
fn is_empty_cells(line: &str) -> bool {
    is_only(line, SEPARATORS)
}

fn is_only(line: &str, set: CharSet) -> bool {
    line.trim_ascii().bytes().all(|byte| set.has(byte))
}

/// One wrong character among floor and walls, even if it spells a word: `sat...`.
fn has_one_slip(line: &str, seen: CharSet, alphabets: &Alphabets) -> bool {
    let foreign = seen - alphabets.characters;
    alphabets.one_has_all(seen - foreign)
        && !seen.intersects(CODE)
        && foreign.count_in(line) == 1
        && alphabets.terrain.count_in(line) > 2
}

/// A row with several wrong characters: `S#?#?E`.
fn has_a_majority_of_squares(line: &str, seen: CharSet, alphabets: &Alphabets) -> bool {
    let squares_in = |text| visible_squares(text, alphabets);
    let (letters, squares_in_words) = words(line, alphabets)
        .fold((0, 0), |(letters, squares), word| {
            (letters + word.chars().count(), squares + squares_in(word))
        });
    // Two letters alone are as likely a start and a slip: `Sa#E`.
    let has_words = letters > 2;
    // The title in `Tests⏎S#E` is all letters of squares.
    let in_words = if has_words { squares_in_words } else { 0 };
    // Spaces are floor in `S ? ? E`, but indentation in `S#E⏎    }`.
    let spaces_are_floor = !has_words && !seen.intersects(CODE);
    let floor = if spaces_are_floor { SPACE.count_in(line) } else { 0 };
    let length = floor + line.chars().count() - SEPARATORS.count_in(line);
    2 * (floor + squares_in(line) - in_words) > length
}

/// Whether a line that touches `row` is one more row of the same map.
pub(in crate::read) fn belongs_beside(line: &str, row: &str, alphabets: &Alphabets) -> bool {
    if is_divider(line) {
        return false;
    }
    let (length, width) = (line.chars().count(), row.chars().count());
    // Half is enough in a line as wide as the map: `S##E⏎#??#`.
    let fits = || {
        length == width && 2 * (visible_squares(line, alphabets) + SPACE.count_in(line)) >= length
    };
    is_mostly_map(line, alphabets)
        || (fits() && !is_title(line, alphabets))
        || (length > width && has_whole_row(line, row.len(), alphabets))
}

/// A title may happen to be as wide as its map: `Test 1⏎S####E`.
pub(super) fn is_title(line: &str, alphabets: &Alphabets) -> bool {
    line.contains([' ', ':']) && words(line, alphabets).any(|word| word.chars().count() > 2)
}

/// Whether a line starts or ends with a row of this width: `S#E⏎### a wall`.
fn has_whole_row(line: &str, width: usize, alphabets: &Alphabets) -> bool {
    let is_row = |row| is_mostly_map(row, alphabets) && is_clean_row(row, alphabets);
    // The remark in `s.⏎.t⏎stuck here` does not start with a row.
    let cuts_a_word = |(before, after): (&str, &str)| {
        before.ends_with(char::is_alphabetic) && after.starts_with(char::is_lowercase)
    };
    let cut = |at: usize| line.split_at_checked(at).filter(|&halves| !cuts_a_word(halves));
    cut(width).is_some_and(|(head, _)| is_row(head))
        || cut(line.len().saturating_sub(width)).is_some_and(|(_, tail)| is_row(tail))
}

/// Whether a text is all in one alphabet, and no word.
pub(in crate::read) fn is_clean_row(text: &str, alphabets: &Alphabets) -> bool {
    alphabets.one_has_all(CharSet::of(text)) && !reads_as_words(text)
}

/// Whether a line in a map's alphabet could as well be English, like the first in `See⏎⏎S#⏎ E`.
pub(in crate::read) fn reads_as_words(line: &str) -> bool {
    let sentence = line.trim_end_matches(['.', ',']);
    sentence.len() > 1
        && sentence.split(' ').all(|word| word.len() > 1 && is_cased_like_a_word(word))
        && sentence.contains(['e', 'o'])
}

fn visible_squares(text: &str, alphabets: &Alphabets) -> usize {
    (alphabets.squares - SPACE).count_in(text)
}

/// The runs of letters that are words and could not be squares.
fn words<'a>(line: &'a str, alphabets: &Alphabets) -> impl Iterator<Item = &'a str> {
    // No word has two of these in a row, but a damaged wall does: `s.t⏎XXAAX`.
    let is_wall =
        |word: &str| word.as_bytes().windows(2).any(|pair| pair.eq_ignore_ascii_case(b"xx"));
    line.split(|c: char| !c.is_alphabetic()).filter(move |word| {
        word.chars().nth(1).is_some()
            && is_cased_like_a_word(word)
            && !alphabets.one_has_all(CharSet::of(word))
            && !is_wall(word)
    })
}

/// As in "maze", "Maze" or "MAZE".
fn is_cased_like_a_word(word: &str) -> bool {
    word.chars().all(char::is_alphabetic)
        && (!word.chars().skip(1).any(char::is_uppercase) || !word.chars().any(char::is_lowercase))
}
