//! A door maze that is known to be valid, and the rules for moving in it.

use fixedbitset::FixedBitSet;
use serde::Serialize;

use crate::grid::{Direction, Grid, Shape, Square};

/// A door, by its index in reading order.
#[derive(Clone, Copy, Debug, PartialEq, Eq, PartialOrd, Ord, Hash)]
pub(crate) struct DoorId(pub u16);

impl DoorId {
    pub fn index(self) -> usize {
        usize::from(self.0)
    }

    /// As people count, from 1.
    pub fn number(self) -> u32 {
        u32::from(self.0) + 1
    }
}

#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Door {
    pub pivot: Square,
    pub starts_vertical: bool,
}

/// How all doors stand. It is the set of the doors that are turned a quarter from their first
/// position.
#[derive(Clone, Debug, PartialEq, Eq, Hash)]
pub(crate) struct DoorLayout(FixedBitSet);

impl DoorLayout {
    pub fn first(doors: usize) -> Self {
        Self(FixedBitSet::with_capacity(doors))
    }

    pub fn is_turned(&self, door: DoorId) -> bool {
        self.0.contains(door.index())
    }

    pub fn turn(&mut self, door: DoorId) {
        self.0.toggle(door.index());
    }

    pub fn turned(&self, door: DoorId) -> Self {
        let mut layout = self.clone();
        layout.turn(door);
        layout
    }
}

/// What a square is in every layout.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Ground {
    Floor,
    Wall,
    Pivot,
    /// One of a door's four wing squares, which lies this way from the pivot.
    Swept(Direction),
}

/// The way that a door turns, seen from above.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Serialize)]
#[cfg_attr(feature = "typescript", derive(tsify::Tsify))]
#[serde(rename_all = "kebab-case")]
pub enum Rotation {
    /// The top wing goes right.
    Clockwise,
    /// The top wing goes left.
    CounterClockwise,
}

/// A step onto a wing from its side, which turns the door a quarter.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) struct Push {
    pub door: DoorId,
    /// A square diagonal to the pivot.
    pub from: Square,
    /// Where the wing was.
    pub to: Square,
    pub direction: Direction,
    pub rotation: Rotation,
}

#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Maze {
    pub ground: Grid<Ground>,
    pub doors: Vec<Door>,
    pub start: Square,
    pub end: Square,
}

impl Maze {
    /// Sets doors, given in reading order, among walls and floor. The reader has seen to it that
    /// each has four wing squares of its own.
    pub fn new(mut ground: Grid<Ground>, doors: Vec<Door>, start: Square, end: Square) -> Self {
        for &Door { pivot, .. } in &doors {
            ground[pivot] = Ground::Pivot;
            for arm in Direction::ALL {
                let square = ground.shape().step(pivot, arm);
                ground[square] = Ground::Swept(arm);
            }
        }
        Self { ground, doors, start, end }
    }

    pub fn shape(&self) -> Shape {
        self.ground.shape()
    }

    pub fn door(&self, door: DoorId) -> Door {
        self.doors[door.index()]
    }

    /// The door that sweeps `square`, which lies along `arm` from its pivot.
    pub fn door_sweeping(&self, square: Square, arm: Direction) -> DoorId {
        let pivot = self.shape().step(square, arm.opposite());
        DoorId(self.doors.partition_point(|door| door.pivot < pivot) as u16)
    }

    fn covers(&self, door: DoorId, arm: Direction, layout: &DoorLayout) -> bool {
        (self.door(door).starts_vertical != layout.is_turned(door)) == arm.is_vertical()
    }

    pub fn is_open(&self, square: Square, layout: &DoorLayout) -> bool {
        match self.ground[square] {
            Ground::Floor => true,
            Ground::Wall | Ground::Pivot => false,
            Ground::Swept(arm) => !self.covers(self.door_sweeping(square, arm), arm, layout),
        }
    }

    /// The four ways to push a door as it stands, wherever the walker is: each wing, from each side.
    pub fn pushes(&self, door: DoorId, layout: &DoorLayout) -> [Push; 4] {
        let shape = self.shape();
        let arm =
            if self.covers(door, Direction::Up, layout) { Direction::Up } else { Direction::Left };
        let push = |arm: Direction, rotation| {
            let direction = match rotation {
                Rotation::Clockwise => arm.clockwise(),
                Rotation::CounterClockwise => arm.clockwise().opposite(),
            };
            let to = shape.step(self.door(door).pivot, arm);
            Push { door, from: shape.step(to, direction.opposite()), to, direction, rotation }
        };
        [
            push(arm, Rotation::Clockwise),
            push(arm, Rotation::CounterClockwise),
            push(arm.opposite(), Rotation::Clockwise),
            push(arm.opposite(), Rotation::CounterClockwise),
        ]
    }
}
