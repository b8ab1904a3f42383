//! Sets of characters, small enough to keep one for every run of rows.

use std::ops::{BitAnd, BitOr, BitOrAssign, Sub};

/// A set of ASCII characters. All others count as one, [`Self::UNKNOWN`].
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct CharSet(u128);

/// The set of each byte. A look-up is faster than a test and a shift of 128 bits.
static BITS: [u128; 256] = {
    let (mut bits, mut byte) = ([CharSet::UNKNOWN.0; 256], 0);
    while byte < 128 {
        bits[byte] = 1 << byte;
        byte += 1;
    }
    bits
};

impl CharSet {
    pub const EMPTY: Self = Self(0);
    /// A character that no alphabet can have. It takes the place of DEL.
    pub const UNKNOWN: Self = Self(1 << 127);

    pub const DIGITS: Self = Self::of("0123456789");
    /// What may stand between two squares.
    pub const SPACING: Self = Self::of(" \t\n,;'\"");

    pub const fn of(text: &str) -> Self {
        let (mut set, mut bytes) = (0, text.as_bytes());
        while let [byte, rest @ ..] = bytes {
            set |= BITS[*byte as usize];
            bytes = rest;
        }
        Self(set)
    }

    pub fn has(self, byte: u8) -> bool {
        self.0 & BITS[usize::from(byte)] != 0
    }

    pub fn has_char(self, character: char) -> bool {
        self.has(u8::try_from(character).unwrap_or(u8::MAX))
    }

    /// How many characters of a text are in the set.
    pub fn count_in(self, text: &str) -> usize {
        let starts_a_character = |byte| !matches!(byte, 0x80..0xc0);
        text.bytes().filter(|&byte| self.has(byte) && starts_a_character(byte)).count()
    }

    pub fn len(self) -> u32 {
        self.0.count_ones()
    }

    pub fn is_empty(self) -> bool {
        self.0 == 0
    }

    pub fn intersects(self, other: Self) -> bool {
        self.0 & other.0 != 0
    }

    pub fn is_subset(self, other: Self) -> bool {
        self.0 & !other.0 == 0
    }

    pub const fn union(self, other: Self) -> Self {
        Self(self.0 | other.0)
    }
}

impl BitOr for CharSet {
    type Output = Self;

    fn bitor(self, other: Self) -> Self {
        self.union(other)
    }
}

impl BitAnd for CharSet {
    type Output = Self;

    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0)
    }
}

impl BitOrAssign for CharSet {
    fn bitor_assign(&mut self, other: Self) {
        self.0 |= other.0;
    }
}

impl Sub for CharSet {
    type Output = Self;

    fn sub(self, other: Self) -> Self {
        Self(self.0 & !other.0)
    }
}

impl FromIterator<Self> for CharSet {
    fn from_iter<I: IntoIterator<Item = Self>>(sets: I) -> Self {
        sets.into_iter().fold(Self::EMPTY, Self::union)
    }
}
