//! What all rules work with: the squares, the layers, and the move that is being tried.

use std::sync::Arc;

use super::State;
use super::layers::Layers;
use crate::grid::{Direction, Obstacle, Square, Way};
use crate::puzzles::maze::Maze;
use crate::puzzles::maze::terrain::Terrain;
use crate::puzzles::squares::Floor;

/// The whole numbers that stand for 1 and for √2 in a search's costs.
#[derive(Clone, Copy)]
pub(crate) struct Scale {
    pub whole: u64,
    pub diagonal: u64,
}

impl Scale {
    /// This serves where nothing is a fraction.
    pub const PLAIN: Self = Self { whole: 1, diagonal: 1 };
    /// No fraction with a smaller denominator is nearer to √2. So sums of these compare as the real
    /// costs do, unless their diagonal moves differ in cost by more than 470,832 √2.
    pub const FINE: Self = Self { whole: 470_832, diagonal: 665_857 };

    #[expect(clippy::cast_precision_loss, reason = "it is only shown")]
    pub fn real(self, cost: u64) -> f64 {
        cost as f64 / self.whole as f64
    }
}

/// Why a move cannot be made.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub(crate) enum Block {
    Outside,
    Wall,
    NoBreakLeft,
    Corner,
    Lock,
}

impl Block {
    pub fn sentence(self) -> &'static str {
        match self {
            Self::Outside => "That would leave the map.",
            Self::Wall => "A wall is in the way.",
            Self::NoBreakLeft => "A wall is in the way, and no more may be broken.",
            Self::Corner => "A diagonal move needs both squares beside it to be open.",
            Self::Lock => "A lock is in the way, and its key has not been picked up.",
        }
    }
}

/// A move, as far as the rules have worked it out.
pub(crate) struct Attempt {
    pub from: State,
    pub way: Way,
    /// The square that the walker goes to on foot.
    pub entered: Square,
    /// Where it comes to rest.
    pub to: State,
    /// In the board's scale.
    pub cost: u64,
    /// True if it is √2 long, and so touches the squares on both sides of it.
    pub is_long: bool,
    pub block: Option<Block>,
}

pub(crate) struct Board {
    pub floor: Floor,
    pub layers: Layers,
    pub scale: Scale,
    terrain: Option<Arc<Terrain>>,
    /// What each way adds to a square's number.
    offsets: [i32; 8],
}

impl Board {
    pub fn new(maze: &Maze, scale: Scale) -> Self {
        let columns = maze.shape().columns.cast_signed();
        Self {
            floor: maze.floor(),
            layers: Layers::default(),
            scale,
            terrain: maze.terrain.clone(),
            offsets: Way::ALL.map(Way::offsets).map(|(down, right)| down * columns + right),
        }
    }

    /// A move before any rule has had its say.
    #[inline(always)]
    pub fn attempt(&self, from: State, way: Way) -> Attempt {
        let entered = self.next(from.square, way);
        Attempt {
            from,
            way,
            entered,
            to: State { square: entered, ..from },
            cost: self.scale.whole,
            is_long: false,
            block: self.block(from.square, way),
        }
    }

    /// The next square that way. It means nothing if that is outside the map.
    #[inline(always)]
    pub fn next(&self, from: Square, way: Way) -> Square {
        Square(from.0.wrapping_add_signed(self.offsets[way as usize]))
    }

    /// What keeps a walker without any rule from the next square.
    #[inline(always)]
    pub fn block(&self, from: Square, way: Way) -> Option<Block> {
        let exits = self.floor.exits(from);
        let [first, second] = way.parts();
        match exits.step(first).obstacle {
            Some(Obstacle::Outside) => Some(Block::Outside),
            obstacle if !way.is_diagonal() => obstacle.and(Some(Block::Wall)),
            _ if exits.step(second).obstacle == Some(Obstacle::Outside) => Some(Block::Outside),
            _ => self.floor.is_wall(self.next(from, way)).then_some(Block::Wall),
        }
    }

    /// True if a straight move meets no wall and stays in the map.
    #[inline(always)]
    pub fn is_open(&self, from: Square, direction: Direction) -> bool {
        self.floor.exits(from).step(direction).obstacle.is_none()
    }

    /// What it costs to enter a square, as the user counts.
    #[inline(always)]
    pub fn cost_of(&self, square: Square) -> u32 {
        self.terrain.as_ref().map_or(1, |terrain| terrain.cost_of(square))
    }
}
