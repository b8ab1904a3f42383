//! Makes a move by the rules that a program follows, which may be wrong.

use super::habits::{Corners, OneDoor, Rules};
use crate::grid::{Direction, Square};
use crate::puzzles::doors::{Blocked, DoorLayout, Ground, Maze, Move, Push, Rotation};

impl Rules {
    pub fn step(
        self,
        maze: &Maze,
        from: Square,
        direction: Direction,
        layout: &DoorLayout,
    ) -> Option<Move> {
        match maze.step(from, direction, layout) {
            Ok(step) => {
                step.push.is_none_or(|push| self.allows(maze, push, layout)).then_some(step)
            }
            Err(Blocked::EndOn(door)) if self.pushes_end_on => {
                let to = maze.shape().step(from, direction);
                let push = Push { door, from, to, direction, rotation: Rotation::Clockwise };
                (!self.turns_once || !layout.is_turned(door)).then_some(Move {
                    direction,
                    to,
                    push: Some(push),
                })
            }
            Err(_) => None,
        }
    }

    fn allows(
        self,
        maze: &Maze,
        Push { door, from, to, direction, .. }: Push,
        layout: &DoorLayout,
    ) -> bool {
        let shape = maze.shape();
        let pivot = maze.door(door).pivot;
        let is_wall = |square| maze.ground[square] == Ground::Wall;
        let ahead = shape.step(to, direction);
        let landing = [direction, direction.opposite()].map(|arm| shape.step(pivot, arm));
        let mut ends = [maze.start, maze.end].into_iter().zip(self.ends_block);
        let is_cornered = self.corners.is_some_and(|corners| match corners {
            Corners::AheadOfTheWalker => is_wall(ahead),
            Corners::Swept => is_wall(ahead) || is_wall(Square(2 * pivot.0 - ahead.0)),
            Corners::All => diagonals(maze, pivot).any(is_wall),
        });
        !(is_cornered
            || (self.turns_once && layout.is_turned(door))
            || ends.any(|(end, blocks)| blocks && landing.contains(&end))
            || self.one_door.is_some_and(|one| one.pivot_beside(maze, from) != Some(pivot)))
    }
}

impl OneDoor {
    fn pivot_beside(self, maze: &Maze, square: Square) -> Option<Square> {
        let pivots = diagonals(maze, square).filter(|&at| maze.ground[at] == Ground::Pivot);
        let rank = |at: &Square| {
            (if self.is_by_columns { maze.shape().position(*at).column } else { 0 }, *at)
        };
        if self.is_last { pivots.max_by_key(rank) } else { pivots.min_by_key(rank) }
    }
}

fn diagonals(maze: &Maze, square: Square) -> impl Iterator<Item = Square> {
    let shape = maze.shape();
    shape.neighbours(square).filter_map(move |(arm, next)| shape.neighbour(next, arm.clockwise()))
}
