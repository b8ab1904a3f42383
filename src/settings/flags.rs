//! Settings as the names and values of flags, which is how readings and reports hold them.

use super::{Count, Facing, Moves, Portals, Rules, Settings};
use crate::alternative::Flag;
use crate::puzzle::Puzzle;

const PUZZLES: [(&str, Puzzle); 3] =
    [("doors", Puzzle::Doors), ("treasure", Puzzle::Treasure), ("maze", Puzzle::Maze)];
const MOVES: [(&str, Moves); 4] = [
    ("four", Moves::Four),
    ("eight", Moves::Eight),
    ("octile", Moves::Octile),
    ("slide", Moves::Slide),
];
const COUNTS: [(&str, Count); 2] = [("moves", Count::Moves), ("squares", Count::Squares)];
const PORTALS: [(&str, Portals); 2] =
    [("forced", Portals::Forced), ("optional", Portals::Optional)];
const FACINGS: [(&str, Facing); 4] =
    [("D", Facing::Down), ("R", Facing::Right), ("U", Facing::Up), ("L", Facing::Left)];

fn named<T: Copy>(table: &[(&str, T)], name: &str) -> Option<T> {
    table.iter().find(|(own, _)| *own == name).map(|&(_, value)| value)
}

fn name_of<T: Copy + PartialEq>(table: &[(&str, T)], value: Option<T>) -> Option<String> {
    table.iter().find(|&&(_, own)| Some(own) == value).map(|&(name, _)| name.to_owned())
}

impl Settings {
    /// Adds the flags of a reading.
    pub(crate) fn with(&self, flags: &[Flag]) -> Self {
        let mut own = self.clone();
        for (name, value) in flags {
            own.set(name, value).expect("a reading has only flags that are known");
        }
        own
    }

    /// It is `None` if the flag says nothing of how a map is read, or cannot have this value.
    pub(crate) fn set(&mut self, name: &str, value: &str) -> Option<()> {
        let rules = &mut self.rules;
        match name {
            "puzzle" => self.puzzle = Some(named(&PUZZLES, value)?),
            "wall" => self.wall = Some(value.to_owned()),
            "start" => self.start = Some(value.parse().ok()?),
            "end" => self.end = Some(value.parse().ok()?),
            "moves" => rules.moves = Some(named(&MOVES, value)?),
            "costs" => rules.costs = Some(value.to_owned()),
            "count" => rules.count = Some(named(&COUNTS, value)?),
            "break" => rules.breaks = Some(value.parse().ok()?),
            "locks" => rules.locks = Some(true),
            "portals" => rules.portals = Some(named(&PORTALS, value)?),
            "collect" => rules.collect = Some(true),
            "turn-cost" => rules.turn_cost = Some(value.parse().ok()?),
            "facing" => rules.facing = Some(named(&FACINGS, value)?),
            _ => return None,
        }
        Some(())
    }

    /// The flags that say how a map is read.
    pub(crate) fn reading_flags(&self) -> Vec<Flag> {
        let Rules { moves, costs, count, breaks, locks, portals, collect, turn_cost, facing } =
            self.rules.clone();
        let switch = |is_on: Option<bool>| (is_on == Some(true)).then(String::new);
        let all = [
            ("puzzle", name_of(&PUZZLES, self.puzzle)),
            ("wall", self.wall.clone()),
            ("start", self.start.map(String::from)),
            ("end", self.end.map(String::from)),
            ("moves", name_of(&MOVES, moves)),
            ("costs", costs),
            ("count", name_of(&COUNTS, count)),
            ("break", breaks.map(|times| times.to_string())),
            ("locks", switch(locks)),
            ("portals", name_of(&PORTALS, portals)),
            ("collect", switch(collect)),
            ("turn-cost", turn_cost.map(|cost| cost.to_string())),
            ("facing", name_of(&FACINGS, facing)),
        ];
        all.into_iter().filter_map(|(name, value)| Some((name, value?))).collect()
    }
}
