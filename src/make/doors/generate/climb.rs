//! Makes a small door map tight by hill-climbing: change it at random, and keep each change that
//! does not lower the answer.

use super::scorer::Scorer;
use crate::make::doors::sketch::{RULES, cross};
use crate::make::rng::Rng;
use crate::make::sketch::{Cell, Size, Sketch, Tool};

/// Once the work is spent, a map that has no route gets this many tries to find one.
const LAST_TRIES: usize = 20;

pub(super) struct Climb {
    pub map: Sketch,
    /// It is `None` while the map has no route.
    pub turns: Option<usize>,
    /// True if the start and the end stay where they are, and clear of all wings.
    has_fixed_ends: bool,
}

impl Climb {
    /// A map with this many doors, if they fit, and with the ends where they are given.
    pub fn start(
        rng: &mut Rng,
        size: Size,
        doors: usize,
        ends: Option<(Cell, Cell)>,
        scorer: &mut Scorer,
    ) -> Option<Self> {
        let mut map = Sketch::blank(&RULES, size);
        if let Some((start, end)) = ends {
            map.set((0, 0), ' ');
            map.set((size.0 - 1, size.1 - 1), ' ');
            map.set(start, 'S');
            map.set(end, 'E');
        }
        let mut climb = Self { map, turns: None, has_fixed_ends: ends.is_some() };
        for _ in 0..doors {
            // We look for a place where the door fits, in reading order from a random square on.
            let area = size.0 * size.1;
            let first = rng.below(size.0 * size.1);
            let mut cells = (first..first + area).map(|at| (at % area / size.1, at % size.1));
            cells.find(|&cell| climb.add_door(rng, cell))?;
        }
        climb.turns = scorer.turns(&climb.map);
        Some(climb)
    }

    pub fn go_on(&mut self, rng: &mut Rng, tries: usize, scorer: &mut Scorer) {
        for tried in 0..tries {
            if scorer.is_spent() && (self.turns.is_some() || tried >= LAST_TRIES) {
                break;
            }
            let before = self.map.clone();
            let is_changed = (0..=rng.below(3)).all(|_| self.change(rng));
            match is_changed.then(|| scorer.turns(&self.map)).filter(|&turns| turns >= self.turns) {
                Some(turns) => self.turns = turns,
                None => self.map = before,
            }
        }
    }

    fn change(&mut self, rng: &mut Rng) -> bool {
        let cell = rng.cell(self.map.size());
        match (self.map.at(cell), rng.below(10)) {
            (Some('#'), _) => self.map.apply(Tool::Erase, cell).is_ok(),
            (Some('O' | '-' | '|'), 0..4) => self.map.apply(Tool::Door, cell).is_ok(),
            (Some('O' | '-' | '|'), _) => {
                let size = self.map.size();
                self.map.apply(Tool::Erase, cell).is_ok()
                    && (0..8).any(|_| {
                        let cell = rng.cell(size);
                        self.add_door(rng, cell)
                    })
            }
            (_, 0) if !self.has_fixed_ends => {
                self.map.apply([Tool::Start, Tool::End][rng.below(2)], cell).is_ok()
            }
            _ => self.map.apply(Tool::Wall, cell).is_ok(),
        }
    }

    /// Puts a new door in place of any walls.
    fn add_door(&mut self, rng: &mut Rng, pivot: Cell) -> bool {
        let cross = cross(pivot);
        let is_clear = |&cell: &Cell| match self.map.at(cell) {
            Some('S' | 'E') => !self.has_fixed_ends,
            square => matches!(square, Some(' ' | '#')),
        };
        if !cross.iter().all(is_clear) {
            return false;
        }
        let mut map = self.map.clone();
        for cell in cross {
            _ = map.apply(Tool::Erase, cell);
        }
        if map.apply(Tool::Door, pivot).is_err() {
            return false;
        }
        if rng.below(2) == 0 {
            _ = map.apply(Tool::Door, pivot);
        }
        self.map = map;
        true
    }
}
