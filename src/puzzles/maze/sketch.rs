//! Drawing a maze. It is written in symbols that no other puzzle has.

use super::Maze;
use crate::sketch::{Sketch, SketchRules, Tool};
use crate::visits::Tile;

pub(crate) static RULES: SketchRules = SketchRules {
    tools: &[(Tool::Wall, '#'), (Tool::Erase, '.'), (Tool::Start, 'A'), (Tool::End, 'B')],
    has_header: false,
    is_walled: true,
    apply: Sketch::paint,
    before_resize: |_, _| {},
};

/// These symbols cannot write thin walls, nor a start that is an end too.
pub(crate) fn of(maze: &Maze) -> Option<Sketch> {
    let symbol = |tile: &Tile| match tile {
        Tile::Floor => '.',
        Tile::Wall => '#',
        Tile::Goal => 'B',
    };
    (maze.thin_walls.is_none() && !maze.is_end(maze.start))
        .then(|| Sketch::of(&RULES, &maze.tiles, symbol, [(maze.start, 'A')]))
}
