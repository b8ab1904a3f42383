//! Mazes whose walls are drawn between the squares, in the style of [`posts`] or of [`underscores`].

mod lines;
mod posts;
mod underscores;

use super::squares::Squares;
use crate::grid::{Direction, Grid, Shape, Sides, Square};
use lines::Lines;

pub(super) struct Drawing {
    /// The symbol in each square, or a space.
    pub codes: Grid<u8>,
    pub walls: Grid<Sides>,
    lines: [Lines; 2],
    text_columns: u32,
}

impl Drawing {
    /// `None` if the text is no drawing, and else the drawing or the place of its first fault.
    pub fn of(text: &Squares) -> Option<Result<Self, Square>> {
        posts::read(text).or_else(|| underscores::read(text))
    }

    fn blank(text: &Squares, lines @ [down, across]: [Lines; 2]) -> Self {
        let shape = Shape { rows: down.squares, columns: across.squares };
        let (codes, walls) = (Grid::filled(shape, b' '), Grid::filled(shape, Sides::default()));
        Self { codes, walls, lines, text_columns: text.codes.shape().columns }
    }

    /// Puts a wall on the left or the upper side of a square, which may lie just past the edge.
    fn build(&mut self, row: u32, column: u32, side: Direction) {
        let Shape { rows, columns } = self.codes.shape();
        let beyond = match side {
            Direction::Left => (row, column.wrapping_sub(1)),
            _ => (row.wrapping_sub(1), column),
        };
        for ((row, column), side) in [((row, column), side), (beyond, side.opposite())] {
            if row < rows && column < columns {
                self.walls[Square(row * columns + column)].add(side);
            }
        }
    }

    /// Marks the square nearest to a place of the text, unless it has another mark. So a mark may
    /// stand in a gap of the outer wall, or beside it.
    fn mark(&mut self, row: u32, column: u32, code: u8) -> bool {
        let [down, across] = self.lines;
        let square =
            Square(down.nearest_square(row) * across.squares + across.nearest_square(column));
        [b' ', code].contains(&std::mem::replace(&mut self.codes[square], code))
    }

    /// Where a square's symbol is in the text, or else its middle.
    pub fn in_text(&self, square: Square, text: &Squares) -> Square {
        let ([down, across], position) = (self.lines, self.codes.shape().position(square));
        let row = down.place_of_line(position.row - 1) + down.pitch / 2;
        let left = row * self.text_columns + across.place_of_line(position.column - 1);
        let mut inside = (left + 1..left + across.pitch).map(Square);
        inside.find(|&at| text.codes[at] > b' ').unwrap_or(Square(left + across.pitch / 2))
    }
}
