//! A map that is being drawn, by hand or by the generator. The reader judges each change.

use std::fmt;

use crate::doors::{self, Ground};
use crate::puzzle::Puzzle;
use crate::read::{self, Maze};
use crate::treasure::Tile;

/// A row and a column, from 0.
pub(crate) type Spot = (usize, usize);

#[derive(Clone, Copy, Debug, PartialEq, Eq, serde::Serialize)]
#[cfg_attr(feature = "wasm", derive(tsify::Tsify))]
#[serde(rename_all = "lowercase")]
pub(crate) enum Tool {
    Wall,
    Erase,
    /// Places a door, or turns the one that is there.
    Door,
    Start,
    End,
    #[cfg_attr(not(feature = "wasm"), expect(dead_code, reason = "only the page draws one by one"))]
    Treasure,
}

/// It displays as the map's text.
#[derive(Clone, Debug, PartialEq, Eq)]
pub(crate) struct Sketch {
    pub puzzle: Puzzle,
    rows: Vec<String>,
}

impl Sketch {
    /// All floor, with the start and the end in opposite corners.
    pub fn blank(puzzle: Puzzle, (rows, columns): Spot) -> Self {
        let mut sketch = Self { puzzle, rows: Vec::new() };
        sketch.rows = vec![sketch.floor().to_string().repeat(columns); rows];
        if puzzle == Puzzle::Doors {
            sketch.set((rows - 1, columns - 1), 'E');
        }
        sketch.set((0, 0), sketch.start());
        sketch
    }

    pub fn size(&self) -> Spot {
        (self.rows.len(), self.rows[0].len())
    }

    pub fn at(&self, (row, column): Spot) -> Option<char> {
        self.rows.get(row)?.as_bytes().get(column).copied().map(char::from)
    }

    pub fn set(&mut self, (row, column): Spot, square: char) {
        self.rows[row].replace_range(column..=column, square.encode_utf8(&mut [0; 4]));
    }

    pub fn floor(&self) -> char {
        if self.puzzle == Puzzle::Doors { ' ' } else { '.' }
    }

    pub fn wall(&self) -> char {
        if self.puzzle == Puzzle::Doors { '#' } else { 'X' }
    }

    fn start(&self) -> char {
        if self.puzzle == Puzzle::Doors { 'S' } else { 's' }
    }

    pub fn find(&self, square: char) -> impl Iterator<Item = Spot> {
        let rows = self.rows.iter().enumerate();
        rows.flat_map(move |(row, text)| {
            text.match_indices(square).map(move |(column, _)| (row, column))
        })
    }

    pub fn door_maze(&self) -> Result<doors::Maze, String> {
        read::door_rows(&self.rows).map_err(|error| error.diagnostics()[0].message.clone())
    }

    /// The pivot beside a square, or on it. No square has two.
    fn pivot_near(&self, spot: Spot) -> Option<Spot> {
        cross(spot).into_iter().find(|&near| self.at(near) == Some('O'))
    }

    /// Uses a tool on a square, or says why not and leaves the map as it was.
    pub fn apply(&mut self, tool: Tool, spot: Spot) -> Result<(), String> {
        let square = self.at(spot).ok_or("That is outside the map.")?;
        let is_door = "O-|".contains(square);
        let mark = match tool {
            Tool::Door => {
                return self.place_door(if is_door {
                    self.pivot_near(spot).unwrap_or(spot)
                } else {
                    spot
                });
            }
            Tool::Erase if is_door => {
                self.remove_door(spot);
                return Ok(());
            }
            Tool::Wall if !is_door && self.pivot_near(spot).is_some() => {
                return Err("A wall here would stop the door from turning.".into());
            }
            Tool::Erase => self.floor(),
            Tool::Wall => self.wall(),
            Tool::Start => self.start(),
            Tool::End => 'E',
            Tool::Treasure => 't',
        };
        if square != mark && (is_door || "SsE".contains(square)) {
            return Err(in_the_way(square));
        }
        if matches!(tool, Tool::Start | Tool::End) {
            let old = self.find(mark).next();
            if let Some(old) = old {
                self.set(old, self.floor());
            }
        }
        self.set(spot, mark);
        Ok(())
    }

    fn place_door(&mut self, pivot: Spot) -> Result<(), String> {
        let [_, up, down, left, right] = cross(pivot);
        let (flat, upright) =
            ([(pivot, 'O'), (left, '-'), (right, '-')], [(pivot, 'O'), (up, '|'), (down, '|')]);
        let positions = match self.at(pivot) {
            Some('O') if self.at(left) == Some('-') => &[upright][..],
            Some('O') => &[flat],
            _ => &[flat, upright],
        };
        let mut drawn = self.clone();
        if self.at(pivot) == Some('O') {
            drawn.remove_door(pivot);
        }
        let obstacle = |door: &[(Spot, char); 3]| {
            door.iter().map(|&(spot, _)| drawn.at(spot)).find(|&at| at != Some(' '))
        };
        let Some(door) = positions.iter().find(|door| obstacle(door).is_none()) else {
            return Err(obstacle(&positions[0])
                .flatten()
                .map_or_else(|| "A door cannot stand on the edge.".into(), in_the_way));
        };
        for &(spot, square) in door {
            drawn.set(spot, square);
        }
        drawn.door_maze()?;
        *self = drawn;
        Ok(())
    }

    fn remove_door(&mut self, part: Spot) {
        for spot in self.pivot_near(part).into_iter().flat_map(cross) {
            if self.at(spot).is_some_and(|square| "O-|".contains(square)) {
                self.set(spot, ' ');
            }
        }
    }

    pub fn of(maze: &Maze) -> Self {
        let (puzzle, shape, squares): (_, _, String) = match maze {
            Maze::Doors(maze) => {
                let square = |&ground: &Ground| if ground == Ground::Wall { '#' } else { ' ' };
                (Puzzle::Doors, maze.shape(), maze.ground.values().iter().map(square).collect())
            }
            Maze::Treasure(maze) => {
                let square = |&tile: &Tile| ['.', 'X', 't'][tile as usize];
                (
                    Puzzle::Treasure,
                    maze.tiles.shape(),
                    maze.tiles.values().iter().map(square).collect(),
                )
            }
        };
        let columns = shape.columns as usize;
        let rows = (0..shape.area())
            .step_by(columns)
            .map(|start| squares[start..start + columns].to_owned());
        let mut sketch = Self { puzzle, rows: rows.collect() };
        let mut put = |at: crate::grid::Square, square| {
            sketch.set((at.index() / columns, at.index() % columns), square);
        };
        match maze {
            Maze::Treasure(maze) => put(maze.start, 's'),
            Maze::Doors(maze) => {
                put(maze.start, 'S');
                put(maze.end, 'E');
                for door in &maze.doors {
                    put(door.pivot, 'O');
                    let wings = shape
                        .neighbours(door.pivot)
                        .filter(|(arm, _)| arm.is_vertical() == door.starts_vertical);
                    wings.for_each(|(_, wing)| {
                        put(wing, if door.starts_vertical { '|' } else { '-' });
                    });
                }
            }
        }
        sketch
    }

    pub fn remove_row(&mut self, row: usize) {
        self.rows.remove(row);
    }

    pub fn remove_column(&mut self, column: usize) {
        for row in &mut self.rows {
            row.remove(column);
        }
    }

    /// Adds floor, or cuts, at the bottom and the right. A start or an end that is cut off moves in.
    #[cfg(feature = "wasm")]
    pub fn resize(&mut self, (rows, columns): Spot) {
        let cut: Vec<Spot> = self
            .find('O')
            .filter(|&(row, column)| row + 1 >= rows || column + 1 >= columns)
            .collect();
        for pivot in cut {
            self.remove_door(pivot);
        }
        let marks = [(Tool::Start, self.start()), (Tool::End, 'E')]
            .map(|(tool, mark)| (tool, self.find(mark).next()));
        let floor = self.floor();
        self.rows.resize(rows, String::new());
        for row in &mut self.rows {
            *row = row.chars().chain(std::iter::repeat(floor)).take(columns).collect();
        }
        for (tool, old) in marks {
            let Some((row, column)) = old else { continue };
            let nearest = row.min(rows - 1) * columns + column.min(columns - 1);
            let mut spots = (0..=nearest)
                .rev()
                .chain(nearest..rows * columns)
                .map(|at| (at / columns, at % columns));
            spots.find(|&spot| self.apply(tool, spot).is_ok());
        }
    }
}

/// A square and its four neighbours. Those outside the map are at no spot in it.
pub(crate) fn cross((row, column): Spot) -> [Spot; 5] {
    [
        (row, column),
        (row.wrapping_sub(1), column),
        (row + 1, column),
        (row, column.wrapping_sub(1)),
        (row, column + 1),
    ]
}

fn in_the_way(square: char) -> String {
    let thing = match square {
        'S' | 's' => "The start",
        'E' => "The end",
        '#' => "A wall",
        _ => "A door",
    };
    format!("{thing} is in the way.")
}

impl fmt::Display for Sketch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.puzzle == Puzzle::Treasure {
            writeln!(f, "{} {}", self.size().0, self.size().1)?;
        }
        self.rows.iter().try_for_each(|row| writeln!(f, "{row}"))
    }
}
