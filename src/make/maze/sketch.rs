//! Draws a maze. A maze keeps the symbols that it was written in, and a new one gets symbols that
//! no other puzzle has.

use crate::grid::Tile;
use crate::make::sketch::{Sketch, SketchRules, Tool};
use crate::puzzles::maze::Maze;
use crate::puzzles::maze::WrittenWith;

pub(crate) static RULES: SketchRules = SketchRules {
    tools: &[(Tool::Wall, '#'), (Tool::Erase, '.'), (Tool::Start, 'A'), (Tool::End, 'B')],
    has_header: false,
    is_walled: true,
    apply: Sketch::paint,
    before_resize: |_, _| {},
    after_change: keep_floor_visible,
};

/// It is `None` for a maze that cannot be written with one symbol for each square: one with thin
/// walls, or whose start is also an end.
pub(crate) fn of(maze: &Maze) -> Option<Sketch> {
    let symbol = |tile: &Tile| match tile {
        Tile::Floor => '.',
        Tile::Wall => '#',
        Tile::Goal => 'B',
    };
    let WrittenWith { wall, floor, marks: [start, end] } = maze.symbols;
    let floor = floor.unwrap_or(if end == Some('.') { ' ' } else { '.' });
    let own = [wall.unwrap_or('#'), floor, start.unwrap_or('S'), end.unwrap_or('E')];
    (maze.thin_walls.is_none() && !maze.is_end(maze.start)).then(|| {
        let mut sketch = Sketch::of(&RULES, &maze.tiles, symbol, [(maze.start, 'A')]);
        sketch.respell(&own);
        sketch
    })
}

/// Spaces along a whole edge or only after the rows would be read as a margin, and those between all
/// squares as spacing. The floor then gets a visible symbol.
fn keep_floor_visible(sketch: &mut Sketch) {
    let rows = sketch.rows();
    let is_blank = |row: Option<&String>| row.is_some_and(|row| row.trim().is_empty());
    let has_blank_edge = is_blank(rows.first())
        || is_blank(rows.last())
        || rows.iter().all(|row| row.starts_with(' '))
        || rows.iter().all(|row| row.ends_with(' '));
    let is_spaced = |row: &String| row.split(' ').all(|touching| touching.len() < 2);
    let has_inner_space = |row: &String| row.trim_end().contains(' ');
    if has_blank_edge || rows.iter().all(is_spaced) || !rows.iter().any(has_inner_space) {
        // A row of dashes would pass for the line between two mazes.
        let floor = if sketch.symbols().contains(&'.') { '_' } else { '.' };
        let visible = |&symbol: &char| if symbol == ' ' { floor } else { symbol };
        sketch.respell(&sketch.symbols().iter().map(visible).collect::<Vec<_>>());
    }
}
