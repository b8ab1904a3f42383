//! The revolving doors puzzle: the fewest door turns from `S` to `E`.
//!
//! [`search`] is the plain search that a trace records. [`engine`] gets the same answer faster.

pub(crate) mod check;
mod engine;
#[cfg(feature = "wasm")]
pub(crate) mod flood;
pub(crate) mod generate;
mod graph;
mod maze;
#[cfg(feature = "wasm")]
mod obstacles;
mod read;
mod rooms;
mod route;
pub(crate) mod search;
pub(crate) mod sketch;
mod solution;
pub(crate) mod trace;
mod walker;

pub use maze::Rotation;
pub(crate) use maze::{Door, Ground, Layout, Maze, Push};
pub(crate) use read::{read, read_rows, stated_answer};
pub(crate) use route::Move;
#[cfg(feature = "wasm")]
pub(crate) use route::free_walk;
pub use solution::DoorsSolution;
pub(crate) use solution::{fewest_turns, solve};
pub(crate) use walker::Blocked;
