//! How large a door map may be, here and in the contest.

use std::ops::RangeInclusive;

pub(super) const DOOR_LIMIT: usize = 1000;
pub(super) const CONTEST_SIDES: RangeInclusive<usize> = 3..=50;
pub(super) const CONTEST_DOORS: RangeInclusive<usize> = 1..=10;
