//! A `dfs` may test its square only after it is called. A line at its top then prints walls, repeats
//! and squares outside the map, although the search is right.

use super::{Log, RightSearch};
use crate::grid::{Grid, Point, Tile};
use crate::search::trace::{Event, Sight};

impl RightSearch<'_> {
    /// Whether a log may be that of a right search which also prints the calls that it refuses.
    pub fn is_doubtful(&self, log: &Log) -> bool {
        let is_floor =
            |at| self.tiles.shape().square_at(at).is_some_and(|at| self.tiles[at] != Tile::Wall);
        !log.visits(self.start()).all(is_floor) || self.is_right_but_for_extras(log)
    }

    /// A log without the refused calls, if they are just those that a right search would make.
    pub fn without_refused_calls(&self, log: Log) -> Log {
        let kinds = [Sight::Seen, Sight::Wall, Sight::Outside];
        let is_of_calls =
            (1..=kinds.len()).any(|count| self.is_log_of_calls(&log, &kinds[..count]));
        if is_of_calls { log.with_only(self.first_visits(&log)) } else { log }
    }

    /// Whether a log would be right without its walls, its repeats and what lies outside the map.
    pub fn is_right_but_for_extras(&self, log: &Log) -> bool {
        let visits = self.first_visits(log);
        visits.len() < log.len() && self.parting(&visits, log.is_cut).is_none()
    }

    /// Whether it has just the visits, and each neighbour that turns out to be one of `refused`.
    fn is_log_of_calls(&self, log: &Log, refused: &[Sight]) -> bool {
        let shape = self.tiles.shape();
        let (mut logged, mut agrees) = (log.visits(self.start()), true);
        (self.run)(&mut |event| {
            let call = match event {
                Event::Enter(square) => shape.point(square),
                Event::Look(from, way, sight) if refused.contains(&sight) => {
                    shape.point(from).step(way)
                }
                _ => return,
            };
            agrees &= logged.next() == Some(call);
        });
        agrees && logged.next().is_none()
    }

    fn first_visits(&self, log: &Log) -> Vec<Point> {
        let shape = self.tiles.shape();
        let mut is_seen = Grid::filled(shape, false);
        let mut is_new =
            |at| self.tiles[at] != Tile::Wall && !std::mem::replace(&mut is_seen[at], true);
        log.visits(self.start())
            .filter(|&at| shape.square_at(at).is_some_and(&mut is_new))
            .collect()
    }
}
