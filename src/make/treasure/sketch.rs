//! Drawing a treasure map. Anything may stand anywhere.

use crate::grid::Tile;
use crate::make::sketch::{Sketch, SketchRules, Tool};
use crate::puzzles::treasure::Maze;

pub(crate) static RULES: SketchRules = SketchRules {
    tools: &[(Tool::Wall, 'X'), (Tool::Erase, '.'), (Tool::Treasure, 't'), (Tool::Start, 's')],
    has_header: true,
    is_walled: false,
    apply: Sketch::paint,
    before_resize: |_, _| {},
    after_change: |_| {},
};

pub(crate) fn of(maze: &Maze) -> Sketch {
    let symbol = |tile: &Tile| match tile {
        Tile::Floor => '.',
        Tile::Wall => 'X',
        Tile::Goal => 't',
    };
    Sketch::of(&RULES, &maze.tiles, symbol, [(maze.start, 's')])
}
