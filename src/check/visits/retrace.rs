//! Makes the events of a search from a program's bare visits, so that the page can play them.

use super::RightSearch;
use crate::grid::{Grid, Point, Square};
use crate::search::trace::{SearchTrace, SquareEvent};
use crate::search::{Event, Problem, Strategy};

/// A call of `dfs`, as it is guessed from the visits.
struct Call {
    square: Square,
    /// The depth of an earlier call for the same square that is still on the stack, or 0.
    earlier_depth: usize,
}

impl RightSearch {
    /// A visit outside the map is played where the walker stands. If the program
    /// `reports_goals`, it finds each one that it enters.
    pub fn retrace(&self, visits: &[Point], reports_goals: bool) -> SearchTrace {
        let squares = visits.iter().map(|&visit| self.shape().square_at(visit));
        let mut events = Vec::new();
        let add = &mut |event| {
            events.push(event);
            // The trace leaves out a find where there is nothing to find.
            if let (Event::Enter(square), true) = (event, reports_goals) {
                events.push(Event::Find(square));
            }
        };
        if self.strategy == Strategy::DepthFirst {
            self.retrace_calls(squares, add);
        } else {
            self.retrace_queue(squares, add);
        }
        self.problem.clone().record_events(self.strategy, &events)
    }

    /// Each square is called from the newest call beside it.
    fn retrace_calls(
        &self,
        visits: impl Iterator<Item = Option<Square>>,
        add: &mut impl FnMut(SquareEvent),
    ) {
        let mut depths = Grid::filled(self.shape(), 0);
        let mut stack: Vec<Call> = Vec::new();
        for visit in visits {
            let top = stack.last().map(|call| call.square);
            let square = visit.or(top).unwrap_or(self.problem.start());
            let caller = self.ways_into(square).map(|(from, _)| depths[from]).max();
            if let Some(depth) = caller.filter(|&depth| depth > 0 && visit.is_some()) {
                unwind(&mut stack, &mut depths, depth, add);
            }
            stack.push(Call { square, earlier_depth: depths[square] });
            depths[square] = stack.len();
            add(Event::Enter(square));
        }
        unwind(&mut stack, &mut depths, 0, add);
    }

    /// Each square is reached from the oldest visit beside it.
    fn retrace_queue(
        &self,
        visits: impl Iterator<Item = Option<Square>>,
        add: &mut impl FnMut(SquareEvent),
    ) {
        let mut numbers = Grid::filled(self.shape(), u32::MAX);
        let mut square = self.problem.start();
        for (number, visit) in (0..).zip(visits) {
            square = visit.unwrap_or(square);
            if numbers[square] == u32::MAX {
                let ways = self.ways_into(square).filter(|&(from, _)| numbers[from] < number);
                if let Some((from, action)) = ways.min_by_key(|&(from, _)| numbers[from]) {
                    add(Event::Reach { from, action, to: square, cost: 1 });
                }
                numbers[square] = number;
            }
            add(Event::Enter(square));
        }
    }
}

/// Returns from calls until only so many are left.
fn unwind(
    stack: &mut Vec<Call>,
    depths: &mut Grid<usize>,
    depth: usize,
    add: &mut impl FnMut(SquareEvent),
) {
    while stack.len() > depth
        && let Some(Call { square: from, earlier_depth }) = stack.pop()
    {
        depths[from] = earlier_depth;
        add(Event::Back { from, to: stack.last().map_or(from, |caller| caller.square) });
    }
}
