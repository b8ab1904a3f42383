//! Makes a small door map tight by hill-climbing: change it at random, and keep each change that
//! does not lower the answer.

use super::dice::Dice;
use crate::budget::Budget;
use crate::puzzle::Puzzle;
use crate::puzzles::doors;
use crate::sketch::{Sketch, Spot, Tool};

/// A map whose search meets more states than this counts as unsolved. Time would not be repeatable.
const MOST_STATES: usize = 40_000;

pub(super) struct Climb {
    pub map: Sketch,
    /// None while there is no route.
    pub turns: Option<usize>,
    /// Whether the start and the end stay where they are, and clear of all wings.
    has_fixed_ends: bool,
}

impl Climb {
    /// A map with this many doors, if they fit, and with the ends where they are given.
    pub fn start(
        dice: &mut Dice,
        size: Spot,
        doors: usize,
        ends: Option<(Spot, Spot)>,
    ) -> Option<Self> {
        let mut map = Sketch::blank(Puzzle::Doors, size);
        if let Some((start, end)) = ends {
            map.set((0, 0), ' ');
            map.set((size.0 - 1, size.1 - 1), ' ');
            map.set(start, 'S');
            map.set(end, 'E');
        }
        let mut climb = Self { map, turns: None, has_fixed_ends: ends.is_some() };
        for _ in 0..doors {
            // Where a door fits is looked for in order, from a random place on.
            let (area, first) = (size.0 * size.1, dice.below(size.0 * size.1));
            let mut spots = (first..first + area).map(|at| (at % area / size.1, at % size.1));
            spots.find(|&spot| climb.add_door(dice, spot))?;
        }
        climb.turns = turns(&climb.map);
        Some(climb)
    }

    pub fn go_on(&mut self, dice: &mut Dice, tries: usize) {
        for _ in 0..tries {
            let before = self.map.clone();
            let is_changed = (0..=dice.below(3)).all(|_| self.change(dice));
            match is_changed.then(|| turns(&self.map)).filter(|&turns| turns >= self.turns) {
                Some(turns) => self.turns = turns,
                None => self.map = before,
            }
        }
    }

    fn change(&mut self, dice: &mut Dice) -> bool {
        let spot = dice.spot(self.map.size());
        match (self.map.at(spot), dice.below(10)) {
            (Some('#'), _) => self.map.apply(Tool::Erase, spot).is_ok(),
            (Some('O' | '-' | '|'), 0..4) => self.map.apply(Tool::Door, spot).is_ok(),
            (Some('O' | '-' | '|'), _) => {
                let size = self.map.size();
                self.map.apply(Tool::Erase, spot).is_ok()
                    && (0..8).any(|_| {
                        let spot = dice.spot(size);
                        self.add_door(dice, spot)
                    })
            }
            (_, 0) if !self.has_fixed_ends => {
                self.map.apply([Tool::Start, Tool::End][dice.below(2)], spot).is_ok()
            }
            _ => self.map.apply(Tool::Wall, spot).is_ok(),
        }
    }

    /// Puts a new door in place of any walls.
    fn add_door(&mut self, dice: &mut Dice, pivot: Spot) -> bool {
        let cross = crate::sketch::cross(pivot);
        let is_clear = |&spot: &Spot| match self.map.at(spot) {
            Some('S' | 'E') => !self.has_fixed_ends,
            square => matches!(square, Some(' ' | '#')),
        };
        if !cross.iter().all(is_clear) {
            return false;
        }
        let mut map = self.map.clone();
        for spot in cross {
            _ = map.apply(Tool::Erase, spot);
        }
        if map.apply(Tool::Door, pivot).is_err() {
            return false;
        }
        if dice.below(2) == 0 {
            _ = map.apply(Tool::Door, pivot);
        }
        self.map = map;
        true
    }
}

fn turns(map: &Sketch) -> Option<usize> {
    doors::fewest_turns(&map.door_maze().ok()?, &Budget::of_states(MOST_STATES)).ok()?
}
