//! One plain treasure search, which follows whatever habits it is given.

use std::collections::VecDeque;

use super::habits::{Agenda, AtTreasure, Beyond, Habits, Limit, Origin, Test, Wrap};
use super::view::View;
use crate::grid::{Direction, Point, Shape, Square, Tile};

#[derive(Clone, Copy)]
pub(super) enum Act {
    Visit(Point),
    Report(Point),
}

/// Why a search did not come to its end.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Halt {
    ReadOutside(Point),
    /// The observer has asked the search to stop.
    Stopped,
}

#[derive(Clone, Copy)]
struct Call {
    at: Point,
    /// What the next direction is added to.
    origin: Point,
    /// How many directions have been tried.
    tried: u8,
}

pub(super) struct Searcher<'a> {
    view: &'a View<'a>,
    habits: Habits,
    marks: Vec<bool>,
}

impl<'a> Searcher<'a> {
    pub fn new(view: &'a View<'a>, habits: Habits) -> Self {
        // If the marks do not wrap, a square can be marked under four names, since its row and its
        // column may each be negative.
        let names = if habits.bounds.wrap == Wrap::WithoutMarks { 4 } else { 1 };
        Self { view, habits, marks: vec![false; names * view.tiles.shape().area()] }
    }

    /// Goes on for as long as `watch` says so.
    pub fn run(mut self, mut watch: impl FnMut(Act) -> bool) -> Result<(), Halt> {
        let Habits { course, bounds, at_treasure, .. } = self.habits;
        let mut tell = |act| watch(act).then_some(()).ok_or(Halt::Stopped);
        let start = self.view.start;
        if bounds.test == Test::InTheCall && !self.passes_bounds(start, Direction::Down) {
            return tell(Act::Visit(start));
        }
        let mut order = course.order.0;
        if matches!(course.agenda, Agenda::Stack { is_reversed: true, .. }) {
            order.reverse();
        }
        let is_eager = matches!(course.agenda, Agenda::Stack { is_eager: true, .. });
        let mut waiting = VecDeque::from([Call { at: start, origin: start, tried: 0 }]);
        let take =
            if course.agenda == Agenda::Queue { VecDeque::pop_front } else { VecDeque::pop_back };
        self.mark(start, true);

        'calls: while let Some(mut call) = take(&mut waiting) {
            if call.tried == 0 {
                tell(Act::Visit(call.at))?;
                if self.sees_treasure(call.at) && !is_eager {
                    tell(Act::Report(call.at))?;
                }
                let stops =
                    matches!(at_treasure, AtTreasure::Returns | AtTreasure::ReturnsUnmarked);
                if stops && self.sees_treasure(call.at) {
                    self.mark(call.at, at_treasure == AtTreasure::Returns);
                    call.tried = 4;
                }
            }
            while let Some(&direction) = order.get(usize::from(call.tried)) {
                call.tried += 1;
                let Some(to) = self.try_direction(&mut call, direction)? else { continue };
                if self.sees_treasure(to) && is_eager {
                    tell(Act::Report(to))?;
                }
                self.mark(to, true);
                let callee = Call { at: to, origin: to, tried: 0 };
                if course.agenda == Agenda::Recursion {
                    waiting.extend([call, callee]);
                    continue 'calls;
                }
                waiting.push_back(callee);
            }
            if course.forgets_marks {
                self.mark(call.at, false);
            }
        }
        Ok(())
    }

    /// The square that the call goes on to, if it does.
    fn try_direction(&self, call: &mut Call, direction: Direction) -> Result<Option<Point>, Halt> {
        let course = self.habits.course;
        if course.skipped == Some(direction) {
            return Ok(None);
        }
        let to = call.origin.step(direction);
        let is_open = self.passes_bounds(to, direction) && self.is_free(to)?;
        if course.origin == Origin::LastTried || (course.origin == Origin::LastEntered && is_open) {
            call.origin = to;
        }
        let is_wall = |square| self.view.tiles[square] == Tile::Wall;
        let obstacle = self.square_at(to).map_or(0, |square| if is_wall(square) { 1 } else { 2 });
        let leaves = if is_open { course.takes_one_branch } else { course.stops_at[obstacle] };
        if leaves {
            call.tried = 4;
        }
        Ok(is_open.then_some(to))
    }

    fn passes_bounds(&self, Point { row, column }: Point, heading: Direction) -> bool {
        let bounds = self.habits.bounds;
        let Shape { rows, columns } = self.view.size;
        let last = |limit, own: u32, other: u32| match limit {
            Limit::Own => own,
            Limit::Other => other,
            Limit::Longer => own.max(other),
        };
        Direction::ALL.into_iter().all(|side| {
            let room = match side {
                Direction::Down => last(bounds.limits[0], rows, columns).cast_signed() - row,
                Direction::Right => last(bounds.limits[1], columns, rows).cast_signed() - column,
                Direction::Up => row - 1,
                Direction::Left => column - 1,
            };
            let is_tested =
                !bounds.untested.has(side) && (bounds.test != Test::Ahead || side == heading);
            !is_tested || room >= i32::from(bounds.lost.has(side))
        })
    }

    fn is_free(&self, at: Point) -> Result<bool, Halt> {
        let Some(square) = self.square_at(at) else {
            return (self.habits.bounds.beyond == Beyond::Wall)
                .then_some(false)
                .ok_or(Halt::ReadOutside(at));
        };
        let is_floor = match self.view.tiles[square] {
            Tile::Floor => true,
            Tile::Wall => false,
            Tile::Goal => self.habits.at_treasure != AtTreasure::NeverEnters,
        };
        Ok(is_floor && !self.marks[self.mark_of(at, square)])
    }

    fn sees_treasure(&self, at: Point) -> bool {
        self.habits.at_treasure != AtTreasure::Overlooks
            && self.square_at(at).is_some_and(|square| self.view.tiles[square] == Tile::Goal)
    }

    fn square_at(&self, at: Point) -> Option<Square> {
        let shape = self.view.tiles.shape();
        let wraps = self.habits.bounds.wrap != Wrap::None;
        let turn = |at, side: u32| if wraps && at < 1 { side.cast_signed() } else { 0 };
        shape.square_at(at.shifted(turn(at.row, shape.rows), turn(at.column, shape.columns)))
    }

    fn mark_of(&self, at: Point, square: Square) -> usize {
        let name = usize::from(at.row < 1) + 2 * usize::from(at.column < 1);
        (name * self.view.tiles.shape().area() + square.index()) % self.marks.len()
    }

    fn mark(&mut self, at: Point, is_marked: bool) {
        if let Some(mark) = self.square_at(at).map(|square| self.mark_of(at, square)) {
            self.marks[mark] = is_marked && !self.habits.course.never_marks;
        }
    }
}
