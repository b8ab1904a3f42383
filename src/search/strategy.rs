//! The searches, by name.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::grid::Order;

/// Which square a search visits next. It displays as its name in `--search`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Strategy {
    /// The square that has waited longest. It keeps a queue.
    BreadthFirst,
    /// The square with the least g + h, where h is the Manhattan distance. Only for mazes.
    AStar,
    /// The square nearest to an end, by Manhattan distance. Only for mazes.
    Greedy,
    /// The first open neighbour of the newest square that has one. It keeps a call stack.
    DepthFirst,
}

impl Strategy {
    pub(crate) const ALL: [Self; 4] =
        [Self::BreadthFirst, Self::AStar, Self::Greedy, Self::DepthFirst];

    /// True if it is led by an estimate of the cost to a goal.
    pub(crate) fn has_estimate(self) -> bool {
        matches!(self, Self::AStar | Self::Greedy)
    }

    pub(crate) fn finds_a_shortest_route(self) -> bool {
        matches!(self, Self::BreadthFirst | Self::AStar)
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::BreadthFirst => "breadth-first",
            Self::AStar => "a-star",
            Self::Greedy => "greedy",
            Self::DepthFirst => "depth-first",
        })
    }
}

/// The search that the user has chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq, Eq)]
pub(crate) struct SearchChoice {
    /// If there is none, the puzzle's usual one is run.
    pub strategy: Option<Strategy>,
    pub order: Order,
}
