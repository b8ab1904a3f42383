//! From a program's bare visits to the events of a search, so that it can be played.

use super::RightSearch;
use crate::grid::{Grid, Point, Square};
use crate::search::Strategy;
use crate::search::trace::{Event, Sight, Watch};

impl RightSearch<'_> {
    /// A visit outside the map is played where the walker stands.
    pub fn retrace(&self, visits: &[Point], watch: Watch) {
        let shape = self.tiles.shape();
        let squares = visits.iter().map(|&visit| shape.square_at(visit));
        if self.strategy == Strategy::DepthFirst {
            self.retrace_calls(squares, watch);
        } else {
            self.retrace_queue(squares, watch);
        }
    }

    /// Each square is called from the newest call beside it.
    fn retrace_calls(&self, visits: impl Iterator<Item = Option<Square>>, watch: Watch) {
        let mut depths = Grid::filled(self.tiles.shape(), 0);
        // Each call has the depth that its square had before.
        let mut stack: Vec<(Square, u32)> = Vec::new();
        let unwind = |stack: &mut Vec<_>, depths: &mut Grid<_>, depth: u32, watch: Watch| {
            while let Some((from, before)) =
                (stack.len() > depth as usize).then(|| stack.pop()).flatten()
            {
                depths[from] = before;
                watch(Event::Back { from, to: stack.last().map_or(from, |&(caller, _)| caller) });
            }
        };
        for visit in visits {
            let square = visit.or(stack.last().map(|&(top, _)| top)).unwrap_or(self.start);
            let caller = self.ways_into(square).map(|(from, _)| depths[from]).max();
            if let Some(depth) = caller.filter(|&depth| depth > 0 && visit.is_some()) {
                unwind(&mut stack, &mut depths, depth, watch);
            }
            stack.push((square, depths[square]));
            depths[square] = stack.len() as u32;
            watch(Event::Enter(square));
        }
        unwind(&mut stack, &mut depths, 0, watch);
    }

    /// Each square is reached from the oldest visit beside it.
    fn retrace_queue(&self, visits: impl Iterator<Item = Option<Square>>, watch: Watch) {
        let (mut numbers, mut square) = (Grid::filled(self.tiles.shape(), u32::MAX), self.start);
        for (number, visit) in (0..).zip(visits) {
            square = visit.unwrap_or(square);
            if numbers[square] == u32::MAX {
                let ways = self.ways_into(square).filter(|&(from, _)| numbers[from] < number);
                if let Some((from, way)) = ways.min_by_key(|&(from, _)| numbers[from]) {
                    watch(Event::Look(from, way, Sight::Open));
                }
                numbers[square] = number;
            }
            watch(Event::Enter(square));
        }
    }
}
