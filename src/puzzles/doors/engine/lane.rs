//! A set of 512 layouts, one bit each. Its operations are vector instructions, in WebAssembly too.

use std::ops::{BitAnd, BitOrAssign, BitXor, Not};

use wide::u64x4;

/// How many doors the bits of an index stand for: bit `d` says whether door `d` is turned.
pub(super) const INDEX_DOORS: usize = 9;

/// Within one word, the layouts in which each of the first six doors is turned.
const TURNED_IN_WORD: [u64; 6] = [
    0xaaaa_aaaa_aaaa_aaaa,
    0xcccc_cccc_cccc_cccc,
    0xf0f0_f0f0_f0f0_f0f0,
    0xff00_ff00_ff00_ff00,
    0xffff_0000_ffff_0000,
    0xffff_ffff_0000_0000,
];

#[derive(Clone, Copy)]
pub(super) struct Lane(u64x4, u64x4);

impl Lane {
    pub const EMPTY: Self = Self(u64x4::ZERO, u64x4::ZERO);
    pub const FIRST_LAYOUT: Self = Self(u64x4::from_array([1, 0, 0, 0]), u64x4::ZERO);

    fn of(word: impl Fn(usize) -> u64) -> Self {
        Self(
            u64x4::from_array([word(0), word(1), word(2), word(3)]),
            u64x4::from_array([word(4), word(5), word(6), word(7)]),
        )
    }

    fn word(&self, index: usize) -> u64 {
        if index < 4 { &self.0 } else { &self.1 }.as_array()[index % 4]
    }

    pub fn all_if(condition: bool) -> Self {
        if condition { !Self::EMPTY } else { Self::EMPTY }
    }

    /// The layouts in which a door is turned.
    pub fn where_turned(door: usize) -> Self {
        Self::of(|word| match TURNED_IN_WORD.get(door) {
            Some(&bits) => bits,
            None if word >> (door - 6) & 1 == 1 => u64::MAX,
            None => 0,
        })
    }

    /// The same layouts after a turn of one door: bits that are `2^door` apart change places.
    #[inline]
    pub fn after_turning(self, door: usize) -> Self {
        let Some(&turned) = TURNED_IN_WORD.get(door) else {
            return Self::of(|word| self.word(word ^ 1 << (door - 6)));
        };
        let turned = u64x4::splat(turned);
        let distance = 1_u32 << door;
        let swapped = |words: u64x4| (words & turned) >> distance | (words & !turned) << distance;
        Self(swapped(self.0), swapped(self.1))
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        let [a, b, c, d] = (self.0 | self.1).to_array();
        a | b | c | d == 0
    }

    pub fn contains(self, index: usize) -> bool {
        self.word(index / 64) >> (index % 64) & 1 == 1
    }

    pub fn first(self) -> Option<usize> {
        let word = (0..8).find(|&word| self.word(word) != 0)?;
        Some(64 * word + self.word(word).trailing_zeros() as usize)
    }
}

impl BitAnd for Lane {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(self.0 & other.0, self.1 & other.1)
    }
}

impl BitXor for Lane {
    type Output = Self;

    #[inline]
    fn bitxor(self, other: Self) -> Self {
        Self(self.0 ^ other.0, self.1 ^ other.1)
    }
}

impl Not for Lane {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(!self.0, !self.1)
    }
}

impl BitOrAssign for Lane {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        *self = Self(self.0 | other.0, self.1 | other.1);
    }
}
