//! The eight ways from a square to its neighbours.

use super::Direction;

/// The first four have the codes of their [`Direction`]s.
#[derive(Clone, Copy, Debug, PartialEq, Eq, Hash)]
pub(crate) enum Way {
    Down,
    Right,
    Up,
    Left,
    DownRight,
    UpRight,
    UpLeft,
    DownLeft,
}

impl Way {
    pub const ALL: [Self; 8] = [
        Self::Down,
        Self::Right,
        Self::Up,
        Self::Left,
        Self::DownRight,
        Self::UpRight,
        Self::UpLeft,
        Self::DownLeft,
    ];

    /// The way that leads at least a little down and right, or up and left where those are negative.
    pub fn toward(down: i32, right: i32) -> Option<Self> {
        Self::ALL.into_iter().find(|way| way.offsets() == (down.signum(), right.signum()))
    }

    /// How many rows down and columns right it leads.
    #[inline(always)]
    pub fn offsets(self) -> (i32, i32) {
        const OFFSETS: [(i32, i32); 8] =
            [(1, 0), (0, 1), (-1, 0), (0, -1), (1, 1), (-1, 1), (-1, -1), (1, -1)];
        OFFSETS[self as usize]
    }

    /// The vertical and the horizontal part of a diagonal. A straight way is both its parts.
    #[inline(always)]
    pub fn parts(self) -> [Direction; 2] {
        use Direction::{Down, Left, Right, Up};
        const PARTS: [[Direction; 2]; 8] = [
            [Down; 2],
            [Right; 2],
            [Up; 2],
            [Left; 2],
            [Down, Right],
            [Up, Right],
            [Up, Left],
            [Down, Left],
        ];
        PARTS[self as usize]
    }

    #[inline(always)]
    pub fn is_diagonal(self) -> bool {
        self as u8 >= Self::DownRight as u8
    }

    /// It is `None` for a diagonal.
    pub fn direction(self) -> Option<Direction> {
        (!self.is_diagonal()).then_some(self.parts()[0])
    }

    #[inline(always)]
    pub fn opposite(self) -> Self {
        Self::ALL[self as usize ^ 2]
    }

    /// A diagonal has the digit that lies that way on a number pad.
    pub fn letter(self) -> char {
        b"DRUL3971"[self as usize].into()
    }

    pub fn of_letter(letter: char) -> Option<Self> {
        Self::ALL.into_iter().find(|way| way.letter() == letter)
    }
}

impl From<Direction> for Way {
    #[inline(always)]
    fn from(direction: Direction) -> Self {
        Self::ALL[direction as usize]
    }
}
