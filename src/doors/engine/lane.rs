//! A set of 512 layouts, one bit each. The compiler turns its loops into vector instructions.

use std::array;
use std::ops::{BitAnd, BitOrAssign, BitXor, Not};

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
pub(super) struct Lane([u64; 8]);

impl Lane {
    pub const EMPTY: Self = Self([0; 8]);
    pub const FIRST_LAYOUT: Self = Self([1, 0, 0, 0, 0, 0, 0, 0]);

    pub fn all_if(condition: bool) -> Self {
        Self([if condition { u64::MAX } else { 0 }; 8])
    }

    /// The layouts in which a door is turned.
    pub fn where_turned(door: usize) -> Self {
        Self(array::from_fn(|word| match TURNED_IN_WORD.get(door) {
            Some(&bits) => bits,
            None if word >> (door - 6) & 1 == 1 => u64::MAX,
            None => 0,
        }))
    }

    /// The same layouts after a turn of one door: bits that are `2^door` apart change places.
    #[inline]
    pub fn after_turning(self, door: usize) -> Self {
        match TURNED_IN_WORD.get(door) {
            Some(&turned) => {
                Self(self.0.map(|w| (w & turned) >> (1 << door) | (w & !turned) << (1 << door)))
            }
            None => Self(array::from_fn(|word| self.0[(word ^ 1 << (door - 6)) & 7])),
        }
    }

    #[inline]
    pub fn is_empty(self) -> bool {
        self.0.iter().fold(0, |any, word| any | word) == 0
    }

    pub fn contains(self, index: usize) -> bool {
        self.0[index / 64] >> (index % 64) & 1 == 1
    }

    pub fn first(self) -> Option<usize> {
        let word = self.0.iter().position(|&word| word != 0)?;
        Some(64 * word + self.0[word].trailing_zeros() as usize)
    }
}

impl BitAnd for Lane {
    type Output = Self;

    #[inline]
    fn bitand(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] & other.0[word]))
    }
}

impl BitXor for Lane {
    type Output = Self;

    #[inline]
    fn bitxor(self, other: Self) -> Self {
        Self(array::from_fn(|word| self.0[word] ^ other.0[word]))
    }
}

impl Not for Lane {
    type Output = Self;

    #[inline]
    fn not(self) -> Self {
        Self(array::from_fn(|word| !self.0[word]))
    }
}

impl BitOrAssign for Lane {
    #[inline]
    fn bitor_assign(&mut self, other: Self) {
        self.0 = array::from_fn(|word| self.0[word] | other.0[word]);
    }
}
