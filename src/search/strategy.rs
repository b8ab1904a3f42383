//! The searches, by name.

use std::fmt;

use serde::{Deserialize, Serialize};

use crate::grid::Order;

/// Which state a search visits next. It displays as its name in `--search`.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
#[non_exhaustive]
pub enum Strategy {
    /// The state that has waited longest. It keeps a queue.
    BreadthFirst,
    /// The state with the least g + h, where h estimates the cost to an end. Only for mazes.
    AStar,
    /// The state with the least h. Only for mazes.
    Greedy,
    /// The first new neighbour of the newest state that has one. It keeps a call stack.
    DepthFirst,
    /// The state with the least g, which is the cost from the start. Only for mazes.
    Dijkstra,
    /// As Dijkstra's search, from both ends in turn. Only for mazes in which a state is just a square.
    Bidirectional,
    /// As A*, but it skips along straight lines. Only for octile moves with no other rule.
    JumpPoint,
}

impl Strategy {
    pub(crate) const ALL: [Self; 7] = [
        Self::BreadthFirst,
        Self::Dijkstra,
        Self::AStar,
        Self::Bidirectional,
        Self::JumpPoint,
        Self::Greedy,
        Self::DepthFirst,
    ];
    /// The searches that differ where there are four moves of the same cost, and go from the start.
    pub(crate) const BASIC: [Self; 4] =
        [Self::BreadthFirst, Self::AStar, Self::Greedy, Self::DepthFirst];

    /// True if it is led by an estimate of the cost to a goal.
    pub(crate) fn has_estimate(self) -> bool {
        matches!(self, Self::AStar | Self::JumpPoint | Self::Greedy)
    }

    /// The numbers by which its queue is sorted, in turn. Of states that tie in all, the oldest goes first.
    pub(crate) fn sort_keys(self) -> &'static [char] {
        match self {
            Self::BreadthFirst | Self::DepthFirst => &[],
            Self::Dijkstra | Self::Bidirectional => &['g'],
            Self::AStar | Self::JumpPoint => &['f', 'h'],
            Self::Greedy => &['h'],
        }
    }
}

impl fmt::Display for Strategy {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match self {
            Self::BreadthFirst => "breadth-first",
            Self::AStar => "a-star",
            Self::Greedy => "greedy",
            Self::DepthFirst => "depth-first",
            Self::Dijkstra => "dijkstra",
            Self::Bidirectional => "bidirectional",
            Self::JumpPoint => "jump-point",
        })
    }
}

/// A way to estimate the cost to an end, from the rows and columns that lie between.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize, Deserialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
#[non_exhaustive]
pub enum Heuristic {
    /// The rows and the columns together.
    Manhattan,
    /// Diagonal moves at √2 each, and straight ones for the rest.
    Octile,
    /// The straight line.
    Euclidean,
    /// The rows or the columns, whichever are more.
    Chebyshev,
    /// No estimate at all.
    Zero,
}

/// The search that the user has chosen.
#[derive(Clone, Copy, Debug, Default, PartialEq)]
pub(crate) struct SearchChoice {
    /// If there is none, the puzzle's usual one is run.
    pub strategy: Option<Strategy>,
    pub order: Order,
    /// If there is none, the estimate is one that is never too high.
    pub heuristic: Option<Heuristic>,
    /// What the estimate is multiplied by.
    pub weight: Option<f64>,
}

impl SearchChoice {
    /// A search in the usual order, and with the usual estimate.
    pub fn of(strategy: Strategy) -> Self {
        Self { strategy: Some(strategy), ..Self::default() }
    }

    pub fn changes_the_estimate(self) -> bool {
        self.heuristic.is_some() || self.weight.is_some()
    }
}
