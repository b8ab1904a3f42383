//! A map as a program has read it.

use std::borrow::Cow;

use super::habits::{Digits, Filling, InputHabits};
use crate::grid::{Grid, Point, Shape, Square, Tile};
use crate::puzzles::treasure::Maze;

pub(super) struct View<'a> {
    pub tiles: Cow<'a, Grid<Tile>>,
    pub start: Point,
    /// The size that the program tests its bounds against.
    pub size: Shape,
}

impl<'a> View<'a> {
    /// It is `None` if reading the map in this way fails, or loses the start.
    pub fn of(maze: &'a Maze, reading: InputHabits) -> Option<Self> {
        let shape @ Shape { rows, columns } = maze.tiles.shape();
        let start = shape.point(maze.start);
        let whole = |size| Some(Self { tiles: Cow::Borrowed(&maze.tiles), start, size });
        match reading {
            InputHabits::AsWritten => whole(shape),
            InputHabits::ByColumns => Self::filled(maze, shape, |row, column| column * rows + row),
            InputHabits::Transposed { keeps_size } => {
                let turned = Shape { rows: columns, columns: rows };
                let view = Self::filled(maze, turned, |row, column| column * columns + row)?;
                Some(Self { size: if keeps_size { shape } else { turned }, ..view })
            }
            InputHabits::OneDigit(digits, filling) => match (misread(shape, digits)?, filling) {
                (size, _) if size == shape => whole(size),
                (size, Filling::AllLines) => whole(size),
                (size, Filling::WholeLines) if size.columns != columns => None,
                (size, Filling::OneSymbolAtATime) => {
                    Self::filled(maze, size, |row, column| row * size.columns + column)
                }
                (size, _) if size.columns > columns => None,
                (size, _) => Self::filled(maze, size, |row, column| row * columns + column),
            },
        }
    }

    /// `source` gives the index of the symbol for a row and a column, all from 0.
    fn filled(maze: &Maze, size: Shape, source: impl Fn(u32, u32) -> u32) -> Option<Self> {
        let sources =
            (0..size.area() as u32).map(|at| source(at / size.columns, at % size.columns));
        let start = Square(sources.clone().position(|at| at == maze.start.0)? as u32);
        let tiles = sources.map(|at| maze.tiles.values().get(at as usize).copied());
        let tiles = Cow::Owned(Grid::new(size, tiles.collect::<Option<_>>()?));
        Some(Self { tiles, start: size.point(start), size })
    }

    /// Every treasure, in reading order.
    pub fn treasures(&self) -> impl Iterator<Item = Point> {
        let squares = (0..).map(Square).zip(self.tiles.values());
        let treasures = squares.filter(|&(_, &tile)| tile == Tile::Goal);
        treasures.map(|(square, _)| self.tiles.shape().point(square))
    }
}

fn misread(Shape { rows, columns }: Shape, digits: Digits) -> Option<Shape> {
    let line = format!("{rows} {columns}");
    let second = match digits {
        Digits::LeadingOnes => line.find(' ')? + 1,
        Digits::FirstTwo if rows > 9 => 1,
        Digits::FirstTwo | Digits::AtFixedPlaces => 2,
    };
    let digit = |at| line.chars().nth(at)?.to_digit(10);
    Some(Shape { rows: digit(0)?, columns: digit(second)? })
}
