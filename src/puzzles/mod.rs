//! One folder a puzzle.

pub(crate) mod doors;
mod reading;
pub(crate) mod treasure;

pub(crate) use reading::{Reading, find_maps, read_map};

/// A maze of any puzzle.
pub(crate) enum Maze {
    Doors(doors::Maze),
    Treasure(treasure::Maze),
}
