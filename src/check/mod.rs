//! Judges an answer or a program: the verdict, its causes, the visits, and tests on many maps.
//!
//! Each puzzle has a folder with its known mistakes. The files here are what they share.

mod answer;
mod cases;
mod causes;
mod doors;
mod evidence;
pub(crate) mod maze;
mod numbers;
mod one_map;
mod printout;
pub(crate) mod programs;
mod shared_causes;
mod square_list;
mod treasure;
mod verdict;
pub(crate) mod visits;

pub(crate) use cases::{AnyCase, Replay};
pub(crate) use one_map::judge;
pub use verdict::{CheckError, Difference, Explanation, MistakeId, Verdict};

use answer::{Answer, route_in};
use causes::{Case, Cause, Effort, Mistake, TooLong, explain};
use evidence::{Evidence, Stop};
use verdict::NOTHING_WRITTEN;
