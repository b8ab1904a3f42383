//! A `dfs` may test its square only after it is called. A line at its top then prints walls, repeats
//! and squares outside the map, although the search is right.

use super::{Log, RightSearch};
use crate::grid::{Grid, Obstacle, Point};
use crate::search::Event;

impl RightSearch {
    /// True if a log may be that of a right search which also prints the calls that it refuses.
    pub fn is_doubtful(&self, log: &Log) -> bool {
        let is_floor =
            |at| self.shape().square_at(at).is_some_and(|at| !self.problem.floor.is_wall(at));
        !log.visits(self.start()).all(is_floor) || self.is_right_but_for_extras(log)
    }

    /// A log without the refused calls, if they are just those that a right search would make.
    pub fn without_refused_calls(&self, log: Log) -> Log {
        let choices: [&[_]; 3] = [&[], &[Obstacle::Wall], &[Obstacle::Wall, Obstacle::Outside]];
        let is_of_calls = choices.iter().any(|obstacles| self.is_log_of_calls(&log, obstacles));
        if is_of_calls { log.with_only(self.first_visits(&log)) } else { log }
    }

    /// True if a log would be right without its walls, its repeats and what lies outside the map.
    pub fn is_right_but_for_extras(&self, log: &Log) -> bool {
        let visits = self.first_visits(log);
        visits.len() < log.len() && self.first_difference(&visits, log.is_cut).is_none()
    }

    /// True if a log has just the visits, the neighbours that were seen before, and those that are
    /// one of these obstacles.
    fn is_log_of_calls(&self, log: &Log, obstacles: &[Obstacle]) -> bool {
        let shape = self.shape();
        let calls = self.events().filter_map(|event| match event {
            Event::Enter(square) => Some(shape.point(square)),
            Event::Refuse { from, action, obstacle }
                if obstacle.is_none_or(|it| obstacles.contains(&it)) =>
            {
                Some(shape.point(from).step(action))
            }
            _ => None,
        });
        calls.eq(log.visits(self.start()))
    }

    fn first_visits(&self, log: &Log) -> Vec<Point> {
        let shape = self.shape();
        let mut is_seen = Grid::filled(shape, false);
        let mut is_new =
            |at| !self.problem.floor.is_wall(at) && !std::mem::replace(&mut is_seen[at], true);
        log.visits(self.start())
            .filter(|&at| shape.square_at(at).is_some_and(&mut is_new))
            .collect()
    }
}
