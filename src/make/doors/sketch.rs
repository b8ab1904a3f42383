//! Drawing a door map. The reader judges whether a door can stand where it is put.

use crate::make::sketch::{Cell, Size, Sketch, SketchRules, Tool};
use crate::puzzles::doors::{Ground, Maze, read_rows};

pub(crate) static RULES: SketchRules = SketchRules {
    tools: &[
        (Tool::Wall, '#'),
        (Tool::Erase, ' '),
        (Tool::Door, 'O'),
        (Tool::Start, 'S'),
        (Tool::End, 'E'),
    ],
    has_header: false,
    is_walled: false,
    apply,
    before_resize: remove_doors_outside,
    after_change: |_| {},
};

const DOOR_PARTS: &str = "O-|";
const DOOR_IN_THE_WAY: &str = "A door is in the way.";

pub(crate) fn of(maze: &Maze) -> Sketch {
    let doors = maze.doors.iter().flat_map(|door| {
        let wing = if door.starts_vertical { '|' } else { '-' };
        let arms = maze.shape().neighbours(door.pivot);
        let wings = arms.filter(|(arm, _)| arm.is_vertical() == door.starts_vertical);
        wings.map(move |(_, square)| (square, wing)).chain([(door.pivot, 'O')])
    });
    let symbol = |&ground: &Ground| if ground == Ground::Wall { '#' } else { ' ' };
    Sketch::of(&RULES, &maze.ground, symbol, doors.chain([(maze.start, 'S'), (maze.end, 'E')]))
}

fn is_door(sketch: &Sketch, cell: Cell) -> bool {
    sketch.at(cell).is_some_and(|symbol| DOOR_PARTS.contains(symbol))
}

/// The pivot beside a square, or on it. No square has two.
fn pivot_near(sketch: &Sketch, cell: Cell) -> Option<Cell> {
    cross(cell).into_iter().find(|&near| sketch.at(near) == Some('O'))
}

fn apply(sketch: &mut Sketch, tool: Tool, cell: Cell) -> Result<(), String> {
    let pivot = pivot_near(sketch, cell);
    match (tool, pivot.filter(|_| is_door(sketch, cell))) {
        (Tool::Door, door) => place_door(sketch, door.unwrap_or(cell)),
        (Tool::Erase, Some(door)) => {
            remove_door(sketch, door);
            Ok(())
        }
        (_, Some(_)) => Err(DOOR_IN_THE_WAY.into()),
        (Tool::Wall, None) if pivot.is_some() => {
            Err("A wall here would stop the door from turning.".into())
        }
        _ => sketch.paint(tool, cell),
    }
}

fn place_door(sketch: &mut Sketch, pivot: Cell) -> Result<(), String> {
    let [_, up, down, left, right] = cross(pivot);
    let flat = [(pivot, 'O'), (left, '-'), (right, '-')];
    let upright = [(pivot, 'O'), (up, '|'), (down, '|')];
    let positions = match sketch.at(pivot) {
        Some('O') if sketch.at(left) == Some('-') => &[upright][..],
        Some('O') => &[flat],
        _ => &[flat, upright],
    };
    let mut drawn = sketch.clone();
    if sketch.at(pivot) == Some('O') {
        remove_door(&mut drawn, pivot);
    }
    let obstacle = |door: &[(Cell, char); 3]| {
        door.iter().map(|&(cell, _)| cell).find(|&cell| drawn.at(cell) != Some(' '))
    };
    let Some(door) = positions.iter().find(|door| obstacle(door).is_none()) else {
        return Err(match obstacle(&positions[0]).filter(|&cell| drawn.at(cell).is_some()) {
            None => "A door cannot stand on the edge.".into(),
            Some(cell) if is_door(&drawn, cell) => DOOR_IN_THE_WAY.into(),
            Some(cell) => drawn.in_the_way(cell),
        });
    };
    for &(cell, symbol) in door {
        drawn.set(cell, symbol);
    }
    read_rows(drawn.rows()).map_err(|error| error.diagnostics()[0].message.clone())?;
    *sketch = drawn;
    Ok(())
}

fn remove_door(sketch: &mut Sketch, pivot: Cell) {
    for cell in cross(pivot) {
        if is_door(sketch, cell) {
            sketch.set(cell, ' ');
        }
    }
}

fn remove_doors_outside(sketch: &mut Sketch, (rows, columns): Size) {
    let is_cut = |&(row, column): &Cell| row + 1 >= rows || column + 1 >= columns;
    for pivot in sketch.find('O').filter(is_cut).collect::<Vec<_>>() {
        remove_door(sketch, pivot);
    }
}

/// A square and its four neighbours. A neighbour outside the map gets a cell that the map does not
/// have.
pub(super) fn cross((row, column): Cell) -> [Cell; 5] {
    [
        (row, column),
        (row.wrapping_sub(1), column),
        (row + 1, column),
        (row, column.wrapping_sub(1)),
        (row, column + 1),
    ]
}
