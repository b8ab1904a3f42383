//! How large a door map may be, here and in the contest.

use std::ops::RangeInclusive;

pub(crate) const DOOR_LIMIT: usize = 1000;
pub(crate) const CONTEST_SIDES: RangeInclusive<usize> = 3..=50;
pub(crate) const CONTEST_DOORS: RangeInclusive<usize> = 1..=10;
