//! One plain door search, which follows whatever habits it is given.

use std::collections::VecDeque;

use rustc_hash::FxHashMap;

use super::habits::{Agenda, Counts, Finish, Habits, Marks};
use crate::check::{Effort, TooLong};
use crate::grid::Square;
use crate::puzzles::doors::{DoorLayout, Maze, Move};

/// This is a little more than the squares times the layouts of the largest contest map.
const MOST_STATES: usize = 3_000_000;
const UNREACHED: u32 = u32::MAX;

#[derive(Clone, Copy)]
pub(super) struct Entry {
    pub square: Square,
    /// An index into the searcher's layouts.
    pub layout: u32,
    pub cost: u32,
    /// The number that `watch` has given this entry. When `watch` is called, it still holds the
    /// number of the entry before.
    pub way: u32,
}

pub(super) struct Searcher<'a> {
    maze: &'a Maze,
    habits: Habits,
    pub layouts: Vec<DoorLayout>,
    numbers: FxHashMap<DoorLayout, u32>,
    cheapest: Vec<u32>,
    /// The entries of the present cost, and those of the next.
    waiting: [VecDeque<Entry>; 2],
}

impl<'a> Searcher<'a> {
    pub fn new(maze: &'a Maze, habits: Habits) -> Self {
        let first = DoorLayout::first(maze.doors.len());
        let start = Entry { square: maze.start, layout: 0, cost: 0, way: 0 };
        Self {
            maze,
            habits,
            layouts: vec![first.clone()],
            numbers: FxHashMap::from_iter([(first, 0)]),
            cheapest: Vec::new(),
            waiting: [VecDeque::from([start]), VecDeque::new()],
        }
    }

    /// Searches, and gives the entry at `E` whose cost is the answer. `watch` gives a number to
    /// each entry that is queued.
    pub fn run(
        &mut self,
        effort: &mut Effort,
        mut watch: impl FnMut(Entry, Move) -> u32,
    ) -> Result<Option<Entry>, TooLong> {
        let Habits { rules, counts, order, finish, marks, .. } = self.habits;
        let mut best: Option<Entry> = None;
        while let Some(entry) = self.take() {
            effort.spend(4)?;
            let Some(from) = self.settle(entry)? else { continue };
            if from.square == self.maze.end {
                best = best.filter(|best| best.cost <= from.cost).or(Some(from));
                match finish {
                    Finish::FirstArrival => break,
                    Finish::CheapestArrival { walks_on: false } => continue,
                    Finish::CheapestArrival { .. } => {}
                }
            }
            for direction in order.0 {
                let layout = &self.layouts[from.layout as usize];
                let Some(step) = rules.step(self.maze, from.square, direction, layout) else {
                    continue;
                };
                let turned = step.push.map(|push| layout.turned(push.door));
                let is_paid = turned.is_some() || counts == Counts::Moves;
                let layout = turned.map_or(from.layout, |turned| self.number_of(turned));
                let next =
                    Entry { square: step.to, layout, cost: from.cost + u32::from(is_paid), ..from };
                let known = self.cheapest_of(next)?;
                let is_once = matches!(marks, Marks::QueuedOnce | Marks::TakenOnce);
                if *known == UNREACHED || (*known > next.cost && !is_once) {
                    *known = if marks == Marks::TakenOnce { UNREACHED } else { next.cost };
                    self.put(Entry { way: watch(next, step), ..next }, is_paid);
                }
            }
        }
        Ok(best)
    }

    /// Marks an entry that has left the queue, and gives it with the cost that the search goes on
    /// with. It is `None` if the entry is skipped.
    fn settle(&mut self, entry: Entry) -> Result<Option<Entry>, TooLong> {
        let marks = self.habits.marks;
        let known = self.cheapest_of(entry)?;
        let was = std::mem::replace(known, entry.cost.min(*known));
        Ok(match marks {
            Marks::Cheapest if was < entry.cost => None,
            Marks::TakenOnce if was != UNREACHED => None,
            Marks::CheapestLooksUp => Some(Entry { cost: *known, ..entry }),
            _ => Some(entry),
        })
    }

    fn cheapest_of(&mut self, Entry { square, layout, .. }: Entry) -> Result<&mut u32, TooLong> {
        let area = self.maze.shape().area();
        let first = if self.habits.ignores_layout { 0 } else { layout as usize * area };
        if first + area > MOST_STATES {
            return Err(TooLong);
        }
        self.cheapest.resize(self.cheapest.len().max(first + area), UNREACHED);
        Ok(&mut self.cheapest[first + square.index()])
    }

    fn number_of(&mut self, layout: DoorLayout) -> u32 {
        *self.numbers.entry(layout).or_insert_with_key(|layout| {
            self.layouts.push(layout.clone());
            self.layouts.len() as u32 - 1
        })
    }

    fn take(&mut self) -> Option<Entry> {
        if self.waiting[0].is_empty() {
            self.waiting.swap(0, 1);
        }
        self.waiting[0].pop_front()
    }

    fn put(&mut self, entry: Entry, is_paid: bool) {
        let agenda = self.habits.agenda;
        let list = &mut self.waiting[usize::from(is_paid && agenda != Agenda::PlainQueue)];
        match agenda {
            Agenda::Heap => {
                list.insert(list.partition_point(|it| it.square <= entry.square), entry);
            }
            Agenda::StackForEachCost => list.push_front(entry),
            Agenda::Deque if !is_paid => list.push_front(entry),
            _ => list.push_back(entry),
        }
    }
}
