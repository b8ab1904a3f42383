//! What symbols usually mean. Every guess starts here.

use crate::read::alphabet::UsualSymbols;
use crate::read::char_set::CharSet;
use crate::settings::{Endpoint, Symbols};

pub(super) const WALLS: &str = "#Xx%@*+█▓▒■◼◾▪⬛＃🧱";
pub(super) const FLOORS: &str = " .-_·░□◻◽▫⬜";
/// The start's symbols and the end's, each the likeliest first.
pub(super) const MARKS: [&str; 2] = ["SsAP", "EeGgBF"];
/// A start and an end that count only together.
pub(super) const PAIRS_OF_MARKS: [[char; 2]; 4] = [['S', 'T'], ['S', 'X'], ['e', 'x'], ['2', '3']];
/// Walls of these that are all two wide are surely one square each.
pub(super) const BLOCKS: &str = "█▓▒";
/// One is wall and the other floor. The first is more often wall.
pub(super) const DIGITS: [char; 2] = ['1', '0'];
/// In a Moving AI map all else is wall.
pub(super) const MOVING_AI_FLOORS: &str = ".GS";

const STROKES: CharSet = CharSet::of("|");
const LETTERS: CharSet = CharSet::of("abcdefghijklmnopqrstuvwxyzABCDEFGHIJKLMNOPQRSTUVWXYZ");
pub(super) const TERRAIN: CharSet =
    CharSet::of(WALLS).union(CharSet::of(FLOORS)).union(CharSet::of("01")).union(STROKES);
pub(super) const ANY_MARK: CharSet = CharSet::of(MARKS[0]).union(CharSet::of(MARKS[1]));

/// The table and the user's symbols, as far as they help to tell rows from the lines around them.
pub(crate) fn usual_symbols(given: &Symbols) -> UsualSymbols {
    let walls = CharSet::of(given.wall.as_deref().unwrap_or_default());
    let named = given.ends.iter().map(|end| match end {
        Some(Endpoint::Symbol(symbol)) => CharSet::of(symbol.encode_utf8(&mut [0; 4])),
        _ => CharSet::EMPTY,
    });
    let letters = if given.rules.uses_letters() { LETTERS } else { CharSet::EMPTY };
    UsualSymbols {
        terrain: TERRAIN | walls,
        walls: CharSet::of(WALLS) | CharSet::of("1") | walls,
        starts: CharSet::of(MARKS[0]),
        ends: CharSet::of(MARKS[1]),
        named: named.collect(),
        ruled: CharSet::of(&given.costed()) | letters,
    }
}
