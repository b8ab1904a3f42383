//! The constants that the page shares with the core. The build writes them out as TypeScript.

use serde::{Serialize, Serializer};

use crate::api::TRACE_HEADER;
use crate::grid::{Direction, Order, Way};
use crate::make::sketch::Tool;
use crate::puzzle::Puzzle;
use crate::search::Strategy;
use crate::search::trace::TraceCodes;

#[derive(Serialize)]
#[serde(rename_all = "SCREAMING_SNAKE_CASE")]
struct Codes {
    /// A direction's code is its index.
    directions: [DirectionFacts; 4],
    orders: Vec<String>,
    usual_order: String,
    /// The diagonals are tried after those four, in this order.
    diagonal_order: Vec<String>,
    strategies: [Strategy; Strategy::ALL.len()],
    #[serde(serialize_with = "keys_by_strategy")]
    sort_keys: [Strategy; Strategy::ALL.len()],
    #[serde(serialize_with = "strategy_by_puzzle")]
    usual_strategy: [Puzzle; Puzzle::ALL.len()],
    #[serde(serialize_with = "tools_by_puzzle")]
    tools: [Puzzle; Puzzle::ALL.len()],
    trace_header: &'static str,
    #[serde(flatten)]
    visits: TraceCodes,
}

#[derive(Serialize)]
struct DirectionFacts {
    name: Direction,
    letter: char,
    down: i8,
    right: i8,
}

/// An object with one field for each constant.
pub fn codes() -> impl Serialize {
    let facts = |name: Direction| {
        let (down, right) = name.offsets();
        DirectionFacts { name, letter: name.letter(), down, right }
    };
    let name_of = |way: Way| way.parts().map(Direction::word).join("-");
    Codes {
        directions: Direction::ALL.map(facts),
        orders: Order::all().map(|order| order.to_string()).collect(),
        usual_order: Order::default().to_string(),
        diagonal_order: Way::ALL.into_iter().filter(|way| way.is_diagonal()).map(name_of).collect(),
        strategies: Strategy::ALL,
        sort_keys: Strategy::ALL,
        usual_strategy: Puzzle::ALL,
        tools: Puzzle::ALL,
        trace_header: TRACE_HEADER,
        visits: TraceCodes::new(),
    }
}

fn tools_by_puzzle<S: Serializer>(puzzles: &[Puzzle], serializer: S) -> Result<S::Ok, S::Error> {
    let tools = |puzzle: Puzzle| -> Vec<Tool> {
        puzzle.sketch_rules().tools.iter().map(|&(tool, _)| tool).collect()
    };
    serializer.collect_map(puzzles.iter().map(|&puzzle| (puzzle, tools(puzzle))))
}

fn keys_by_strategy<S: Serializer>(all: &[Strategy], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(all.iter().map(|&strategy| (strategy, strategy.sort_keys())))
}

fn strategy_by_puzzle<S: Serializer>(puzzles: &[Puzzle], serializer: S) -> Result<S::Ok, S::Error> {
    serializer.collect_map(puzzles.iter().map(|&puzzle| (puzzle, puzzle.usual_strategy())))
}
