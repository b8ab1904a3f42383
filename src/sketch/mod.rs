//! A map that is being drawn, by hand or by the generator. The reader judges each change.

mod tools;

use std::fmt;

pub(crate) use tools::{Tool, cross};

use crate::puzzle::Puzzle;
use crate::puzzles::Maze;
use crate::puzzles::doors::{self, Ground};
use crate::puzzles::treasure::Tile;

/// A row and a column, from 0.
pub(crate) type Spot = (usize, usize);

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
        doors::read_rows(&self.rows).map_err(|error| error.diagnostics()[0].message.clone())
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
}

impl fmt::Display for Sketch {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        if self.puzzle == Puzzle::Treasure {
            writeln!(f, "{} {}", self.size().0, self.size().1)?;
        }
        self.rows.iter().try_for_each(|row| writeln!(f, "{row}"))
    }
}
