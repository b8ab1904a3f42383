//! Random numbers that a seed fixes for good, on every platform: `SplitMix64`. A library's
//! generator may change from one version to the next.

use std::ops::RangeInclusive;

use super::sketch::{Cell, Size};

pub(crate) struct Rng(pub u64);

impl Rng {
    pub fn below(&mut self, limit: usize) -> usize {
        self.0 = self.0.wrapping_add(0x9e37_79b9_7f4a_7c15);
        let mixed = (self.0 ^ self.0 >> 30).wrapping_mul(0xbf58_476d_1ce4_e5b9);
        let mixed = (mixed ^ mixed >> 27).wrapping_mul(0x94d0_49bb_1331_11eb);
        ((mixed ^ mixed >> 31) % limit as u64) as usize
    }

    pub fn among(&mut self, range: &RangeInclusive<usize>) -> usize {
        range.start() + self.below(range.end() - range.start() + 1)
    }

    pub fn cell(&mut self, (rows, columns): Size) -> Cell {
        (self.below(rows), self.below(columns))
    }
}
