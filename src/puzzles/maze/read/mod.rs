//! From rows of symbols to a maze.

use super::Maze;
use crate::diagnostic::Error;
use crate::grid::{Grid, Shape, Square};
use crate::read::draft::Draft;
use crate::visits::Tile;

#[expect(clippy::unnecessary_wraps)]
pub(crate) fn read(draft: &mut Draft) -> Result<Maze, Error> {
    let shape = Shape { rows: draft.rows.len() as u32, columns: draft.rows[0].width() as u32 };
    let symbols = || draft.rows.iter().flat_map(|row| row.text.bytes());
    let tile = |symbol| match symbol {
        b'#' => Tile::Wall,
        b'E' => Tile::Goal,
        _ => Tile::Floor,
    };
    let start = Square(symbols().position(|symbol| symbol == b'S').unwrap_or(0) as u32);
    let tiles = Grid::new(shape, symbols().map(tile).collect());
    Ok(Maze { tiles, start, thin_walls: None, marks: [Some('S'), Some('E')] })
}
