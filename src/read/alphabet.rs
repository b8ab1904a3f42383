//! All that the reader knows of the puzzles: their characters, and what each is for.
//!
//! Door and treasure maps each have a fixed alphabet, and we call them lettered. A maze may be
//! written in any symbols, and only has usual ones.

use super::char_set::CharSet;

/// What a lettered puzzle declares of its maps.
pub(crate) struct Alphabet {
    /// The word in "a … map".
    pub name: &'static str,
    /// What a map looks like, as it follows "A … map is".
    pub outline: &'static str,
    /// Its characters, as they follow "A … map is made of".
    pub in_words: &'static str,

    /// Every character that stands for a square, in any spelling. The sets below are parts of it.
    pub squares: CharSet,
    /// The spellings that strict reading takes.
    pub strict: CharSet,
    /// What fills most of a map: floor, walls and the like.
    pub terrain: CharSet,
    pub walls: CharSet,
    /// A map has exactly one of these.
    pub starts: CharSet,
    /// A map has exactly one of these too, unless the set is empty.
    pub ends: CharSet,
    /// What a search looks for.
    pub goals: CharSet,
    /// What else tells a map from decoration.
    pub landmarks: CharSet,
    /// What shows that a map is of this puzzle and no other.
    pub distinctive: CharSet,
    /// What speaks for this puzzle where the distinctive characters do not decide.
    pub hints: CharSet,
    /// A map that has one of each of these is no maze.
    pub unlike_a_maze: &'static [CharSet],

    /// What may stand in a row and is no square.
    pub spacing: CharSet,
}

impl Alphabet {
    /// Then an editor that strips trailing spaces takes squares away, and a tab hides some.
    pub fn has_spaces_for_squares(&self) -> bool {
        self.squares.has(b' ')
    }

    /// Every character that its rows may hold.
    pub fn characters(&self) -> CharSet {
        self.squares | self.spacing
    }
}

/// The symbols that mazes usually have, and those that the user has named.
#[derive(Clone, Copy, Default)]
pub(crate) struct UsualSymbols {
    /// Walls and floor.
    pub terrain: CharSet,
    pub walls: CharSet,
    pub starts: CharSet,
    pub ends: CharSet,
    /// The start and the end that the user has named.
    pub named: CharSet,
    /// The symbols that a maze's rules give a meaning. Titles are made of those too.
    pub ruled: CharSet,
}

impl UsualSymbols {
    pub fn marks(&self) -> CharSet {
        self.starts | self.ends
    }

    pub fn squares(&self) -> CharSet {
        self.terrain | self.marks() | self.named
    }
}

/// Which maps the user is after.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(crate) enum Wanted {
    Any,
    Lettered,
    Mazes,
}

/// What maps are looked for in. Each set is the union of those of the alphabets.
#[derive(Clone)]
pub(crate) struct Alphabets {
    pub(super) list: Vec<&'static Alphabet>,
    pub(super) characters: CharSet,
    pub(super) squares: CharSet,
    pub(super) terrain: CharSet,
    pub(super) walls: CharSet,
    pub(super) starts: CharSet,
    pub(super) ends: CharSet,
    pub(super) goals: CharSet,
    pub(super) landmarks: CharSet,
    pub(super) distinctive: CharSet,
    pub(super) hints: CharSet,
    pub usual: UsualSymbols,
    pub wanted: Wanted,
}

impl Alphabets {
    pub fn new(list: Vec<&'static Alphabet>, usual: UsualSymbols, wanted: Wanted) -> Self {
        let union = |set: fn(&Alphabet) -> CharSet| list.iter().copied().map(set).collect();
        Self {
            characters: union(Alphabet::characters),
            squares: union(|alphabet| alphabet.squares),
            terrain: union(|alphabet| alphabet.terrain),
            walls: union(|alphabet| alphabet.walls),
            starts: union(|alphabet| alphabet.starts),
            ends: union(|alphabet| alphabet.ends),
            goals: union(|alphabet| alphabet.goals),
            landmarks: union(|alphabet| alphabet.landmarks),
            distinctive: union(|alphabet| alphabet.distinctive),
            hints: union(|alphabet| alphabet.hints),
            usual,
            wanted,
            list,
        }
    }

    /// True if rows with these characters are a lettered map, and no part of a maze. The lines around
    /// them are then judged by the alphabet, and not by their shape.
    pub(super) fn is_lettered(&self, seen: CharSet) -> bool {
        let is_in = |own: &&Alphabet| {
            seen.is_subset(own.characters())
                && own.unlike_a_maze.iter().all(|&set| seen.intersects(set))
        };
        match self.wanted {
            Wanted::Any => self.list.iter().any(is_in),
            Wanted::Lettered => true,
            Wanted::Mazes => false,
        }
    }

    /// Whether one alphabet has all of these characters.
    pub(super) fn one_has_all(&self, seen: CharSet) -> bool {
        self.list.iter().any(|alphabet| seen.is_subset(alphabet.characters()))
    }

    /// Whether some of these characters are in no alphabet.
    pub(super) fn has_foreign(&self, seen: CharSet) -> bool {
        !seen.is_subset(self.characters)
    }

    pub(super) fn has_start_or_end(&self, seen: CharSet) -> bool {
        seen.intersects(self.starts | self.ends)
    }

    /// The alphabets whose distinctive characters are among these.
    pub(super) fn shown_by(&self, seen: CharSet) -> impl Iterator<Item = &'static Alphabet> {
        self.list.iter().copied().filter(move |alphabet| seen.intersects(alphabet.distinctive))
    }

    /// Whether rows with these characters have a start, and an end if their puzzle needs one.
    pub(super) fn is_complete(&self, seen: CharSet) -> bool {
        let has_end = |own: &Alphabet| own.ends.is_empty() || seen.intersects(own.ends);
        seen.intersects(self.starts) && self.shown_by(seen).all(has_end)
    }

    /// Whether they are complete and tell their puzzle too. `S.` may yet get its `E`.
    pub(super) fn is_whole_map(&self, seen: CharSet) -> bool {
        self.is_complete(seen) && seen.intersects(self.distinctive | self.hints)
    }

    /// Whether two runs of rows cannot be one map: both have a start, or both an end, or each is
    /// of another puzzle.
    pub(super) fn clash(&self, one: CharSet, other: CharSet) -> bool {
        let both_have = |set| one.intersects(set) && other.intersects(set);
        let only_name = |seen| {
            let mut shown = self.shown_by(seen);
            Some(shown.next()?.name).filter(|_| shown.next().is_none())
        };
        let are_unlike = || only_name(one).zip(only_name(other)).is_some_and(|(a, b)| a != b);
        both_have(self.starts) || both_have(self.ends) || are_unlike()
    }
}
