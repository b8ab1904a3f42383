//! The characters of both puzzles.

use bitflags::bitflags;

bitflags! {
    /// The kinds of character that a piece of text holds.
    #[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
    pub(crate) struct Kinds: u16 {
        const SPACE = 1;
        const DOT = 1 << 1;
        const HASH = 1 << 2;
        const CROSS = 1 << 3;
        const UPPER_START = 1 << 4;
        const LOWER_START = 1 << 5;
        const END = 1 << 6;
        const TREASURE = 1 << 7;
        const LETTER_PIVOT = 1 << 8;
        const ZERO = 1 << 9;
        const WING = 1 << 10;
        const COMMA = 1 << 11;
        const TAB = 1 << 12;
        const FOREIGN = 1 << 13;
    }
}

impl Kinds {
    pub const START: Self = Self::UPPER_START.union(Self::LOWER_START);
    pub const PIVOT: Self = Self::LETTER_PIVOT.union(Self::ZERO);
    pub const GOAL: Self = Self::END.union(Self::TREASURE);
    /// What tells a map from decoration.
    pub const MARK: Self = Self::START.union(Self::GOAL).union(Self::LETTER_PIVOT);

    pub const ONLY_DOORS: Self = Self::END.union(Self::LETTER_PIVOT).union(Self::WING);
    pub const ONLY_TREASURE: Self = Self::CROSS.union(Self::TREASURE);
    const SHARED: Self = Self::SPACE.union(Self::DOT).union(Self::HASH).union(Self::START);
    pub const DOORS: Self = Self::SHARED.union(Self::ONLY_DOORS).union(Self::ZERO);
    pub const TREASURES: Self =
        Self::SHARED.union(Self::ONLY_TREASURE).union(Self::COMMA).union(Self::TAB);

    pub fn of(text: &str) -> Self {
        text.bytes().map(Self::of_byte).fold(Self::empty(), Self::union)
    }

    pub fn of_byte(byte: u8) -> Self {
        TABLE[usize::from(byte)]
    }

    pub fn of_char(character: char) -> Self {
        u8::try_from(character).map_or(Self::FOREIGN, Self::of_byte)
    }

    /// Whether all of it belongs to one puzzle.
    pub fn is_one_alphabet(self) -> bool {
        Self::DOORS.union(Self::TAB).contains(self) || Self::TREASURES.contains(self)
    }

    /// Whether it has all that a map needs.
    pub fn is_complete(self) -> bool {
        self.intersects(Self::START)
            && (self.contains(Self::END) || !self.intersects(Self::ONLY_DOORS))
    }

    /// Whether both have a start, or both an end, or each is of another puzzle.
    pub fn clashes_with(self, other: Self) -> bool {
        let both_have = |kinds| self.intersects(kinds) && other.intersects(kinds);
        let either_has = |kinds| (self | other).intersects(kinds);
        let one_has = |kinds| either_has(kinds) && !both_have(kinds);
        let is_mixed =
            |k: Self| k.intersects(Self::ONLY_DOORS) && k.intersects(Self::ONLY_TREASURE);
        let are_unlike = one_has(Self::ONLY_DOORS)
            && one_has(Self::ONLY_TREASURE)
            && !is_mixed(self)
            && !is_mixed(other);
        both_have(Self::START) || both_have(Self::END) || are_unlike
    }
}

static TABLE: [Kinds; 256] = {
    let mut table = [Kinds::FOREIGN; 256];
    let mut byte = 0;
    while byte < 128 {
        table[byte as usize] = match byte {
            b' ' => Kinds::SPACE,
            b'.' => Kinds::DOT,
            b'#' => Kinds::HASH,
            b'X' | b'x' => Kinds::CROSS,
            b'S' => Kinds::UPPER_START,
            b's' => Kinds::LOWER_START,
            b'E' | b'e' => Kinds::END,
            b'T' | b't' => Kinds::TREASURE,
            b'O' | b'o' => Kinds::LETTER_PIVOT,
            b'0' => Kinds::ZERO,
            b'-' | b'|' => Kinds::WING,
            b',' | b';' => Kinds::COMMA,
            b'\t' => Kinds::TAB,
            _ => Kinds::FOREIGN,
        };
        byte += 1_u8;
    }
    table
};
