//! The route that a search with a known mistake finds, beside a best one that begins in the same way.

use std::iter;

use rustc_hash::FxHashSet;

use super::Case;
use super::habits::Habits;
use super::route::first_wasted_push;
use super::searcher::{Entry, Searcher};
use crate::budget::Budget;
use crate::check::Effort;
use crate::check::visits::FirstDifference;
use crate::grid::Direction;
use crate::puzzles::doors::{self, DoorLayout, Maze, Move};
use crate::puzzles::game::Route;

impl Case {
    /// The mistaken route and the right one. It is `None` if either search takes too long.
    pub fn replay(
        &self,
        habits: Habits,
        budget: &Budget,
    ) -> Option<([Route; 2], Option<FirstDifference>)> {
        let maze = &self.maze;
        let theirs = self.route_with(habits)?;
        let legal = maze.walk(theirs.iter().map(|step| step.direction)).0;
        let wasted = first_wasted_push(maze, &legal, &self.best, budget).ok()?;
        let shared = &legal[..wasted.map_or(legal.len(), |number| number - 1)];
        let rest = doors::solve(&maze.after(shared), budget).ok()?.route.unwrap_or_default();
        let directions = shared.iter().map(|step| step.direction);
        let ours = maze.walk(directions.chain(rest.chars().filter_map(Direction::of_letter))).0;
        let action = match theirs.get(shared.len()) {
            Some(_) if legal.len() == shared.len() => "pushes a wing end-on".to_owned(),
            Some(step) => format!("pushes {}, which wastes turns", step.direction.word()),
            None if habits.ignores_layout => {
                "has seen that square before, and leaves it out".into()
            }
            None => "does not allow that move".to_owned(),
        };
        let first_difference = first_difference(maze, shared.len(), &ours, &theirs, action);
        Some(([theirs, ours].map(|moves| Route::new(maze, &moves)), first_difference))
    }

    /// The route that a search with these habits finds. If it finds none, this is as much of a best
    /// route as it reaches.
    fn route_with(&self, habits: Habits) -> Option<Vec<Move>> {
        // Each entry that is queued, with the move to it. They are numbered from 1.
        let mut ways: Vec<(Entry, Move)> = Vec::new();
        let mut searcher = Searcher::new(&self.maze, habits);
        let arrival = searcher.run(&mut Effort::full(), |entry, step| {
            ways.push((entry, step));
            ways.len() as u32
        });
        if let Some(arrival) = arrival.ok()? {
            let way = |entry: Entry| entry.way.checked_sub(1).map(|index| ways[index as usize]);
            let back = iter::successors(way(arrival), |&(entry, _)| way(entry));
            return Some(
                back.map(|(_, step)| step).collect::<Vec<_>>().into_iter().rev().collect(),
            );
        }
        let state =
            |&(entry, _): &(Entry, _)| (entry.square, &searcher.layouts[entry.layout as usize]);
        let reached: FxHashSet<_> = ways.iter().map(state).collect();
        let mut at = self.maze.start;
        let mut layout = DoorLayout::first(self.maze.doors.len());
        let best = self.best.route.as_ref()?.chars().filter_map(Direction::of_letter);
        let moves = best.map_while(|direction| {
            let step = habits.rules.step(&self.maze, at, direction, &layout)?;
            at = step.to;
            step.push.inspect(|push| layout.turn(push.door));
            reached.contains(&(at, &layout)).then_some(step)
        });
        Some(moves.collect())
    }
}

fn first_difference(
    maze: &Maze,
    shared: usize,
    ours: &[Move],
    theirs: &[Move],
    action: String,
) -> Option<FirstDifference> {
    let shape = maze.shape();
    let at = shape.point(theirs[..shared].last().map_or(maze.start, |last| last.to));
    let [expected, actual] = [ours, theirs].map(|moves| moves.get(shared));
    let verb = |step: &Move| if step.push.is_some() { "pushes" } else { "goes" };
    let rule = match expected {
        Some(step) => format!("From {at}, a best route {} {}.", verb(step), step.direction.word()),
        None => format!("From {at}, there is no route."),
    };
    let [expected, actual] = [expected, actual].map(|step| step.map(|step| shape.point(step.to)));
    (expected.is_some() || actual.is_some()).then_some(FirstDifference {
        step: shared + 1,
        expected,
        actual,
        rule,
        action,
    })
}
