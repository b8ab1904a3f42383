//! The characters of a door map.

use crate::read::alphabet::Alphabet;
use crate::read::char_set::CharSet;

pub(crate) const ALPHABET: Alphabet = Alphabet {
    name: "door",
    outline: "rows of #, spaces and -O- doors, with an S and an E",
    in_words: "spaces, #, S, E, O, - and |",
    squares: CharSet::of(" .#SsEe").union(PIVOTS).union(WINGS),
    strict: CharSet::of(" #SEO-|"),
    terrain: CharSet::of(" .#").union(WINGS),
    walls: CharSet::of("#"),
    starts: CharSet::of("Ss"),
    ends: CharSet::of("Ee"),
    goals: CharSet::of("Ee"),
    landmarks: CharSet::of("Oo"),
    // A zero may as well be part of a number.
    distinctive: CharSet::of("EeOo").union(WINGS),
    hints: CharSet::EMPTY,
    unlike_a_maze: &[CharSet::of("Ss"), CharSet::of("Oo"), WINGS],
    // A row with a tab is an error, but it has to be found first.
    spacing: CharSet::of("\t"),
};

pub(super) const PIVOTS: CharSet = CharSet::of("Oo0");
pub(super) const WINGS: CharSet = CharSet::of("-|");
