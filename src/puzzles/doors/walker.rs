//! Moves that somebody else has chosen, judged one by one.

use std::fmt;

use super::maze::{Door, DoorId, DoorLayout, Ground, Maze};
use super::route::Move;
use crate::grid::{Direction, Square};

/// Why a move cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Blocked {
    Edge,
    Wall,
    Pivot,
    EndOn(DoorId),
}

impl fmt::Display for Blocked {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        match self {
            Self::Edge => f.write_str("That would leave the map."),
            Self::Wall => f.write_str("A wall is in the way."),
            Self::Pivot => f.write_str("Nobody can enter a pivot."),
            Self::EndOn(door) => write!(
                f,
                "Door {} does not give end-on. Push its wing from the side.",
                door.number()
            ),
        }
    }
}

impl Maze {
    /// The move from a square, with the push that it makes if a wing is there.
    pub(crate) fn step(
        &self,
        from: Square,
        direction: Direction,
        layout: &DoorLayout,
    ) -> Result<Move, Blocked> {
        let to = self.shape().neighbour(from, direction).ok_or(Blocked::Edge)?;
        match self.ground[to] {
            Ground::Wall => Err(Blocked::Wall),
            Ground::Pivot => Err(Blocked::Pivot),
            Ground::Swept(arm) if !self.is_open(to, layout) => {
                let door = self.door_sweeping(to, arm);
                let push = self.pushes(door, layout).into_iter().find(|push| push.from == from);
                Ok(Move { direction, to, push: Some(push.ok_or(Blocked::EndOn(door))?) })
            }
            Ground::Floor | Ground::Swept(_) => Ok(Move { direction, to, push: None }),
        }
    }

    /// Makes moves from the start until one is blocked. It gives the moves that were made, and why
    /// the next one was not.
    pub(crate) fn walk(
        &self,
        directions: impl IntoIterator<Item = Direction>,
    ) -> (Vec<Move>, Option<Blocked>) {
        let mut moves = Vec::new();
        let mut at = self.start;
        let mut layout = DoorLayout::first(self.doors.len());
        for direction in directions {
            match self.step(at, direction, &layout) {
                Err(blocked) => return (moves, Some(blocked)),
                Ok(step) => {
                    if let Some(push) = step.push {
                        layout.turn(push.door);
                    }
                    at = step.to;
                    moves.push(step);
                }
            }
        }
        (moves, None)
    }

    /// The maze that some moves leave behind, which starts where they end.
    pub(crate) fn after(&self, moves: &[Move]) -> Self {
        let mut maze =
            Self { start: moves.last().map_or(self.start, |last| last.to), ..self.clone() };
        for push in moves.iter().filter_map(|step| step.push) {
            let Door { starts_vertical, .. } = &mut maze.doors[push.door.index()];
            *starts_vertical = !*starts_vertical;
        }
        maze
    }
}
