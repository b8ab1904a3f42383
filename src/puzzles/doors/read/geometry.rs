//! Finds the doors in the rows, and checks that each can stand and turn where it is.

use std::borrow::Cow;

use super::alphabet::{ALPHABET, PIVOTS, WINGS};
use super::floor::Bounds;
use crate::diagnostic::Diagnostic;
use crate::grid::{Grid, Shape, Square};
use crate::puzzles::doors::limits::DOOR_LIMIT;
use crate::puzzles::doors::{Door, Ground, Maze};
use crate::read::draft::Draft;
use crate::read::limits::PROBLEM_LIMIT;

/// A row and a column of the rows as written, from 0.
type RowColumn = (usize, usize);

/// The rows at one byte a square, and where their marks are.
pub(super) struct Plan<'a> {
    rows: Vec<Cow<'a, [u8]>>,
    pub starts: Vec<RowColumn>,
    pub ends: Vec<RowColumn>,
    pub pivots: Vec<RowColumn>,
    pub pivot_count: usize,
    wings: Vec<RowColumn>,
}

pub(super) enum Flaw {
    OnTheEdge(RowColumn),
    LacksWings(RowColumn),
    WallBeside { pivot: RowColumn, wall: RowColumn },
    Overlap { pivot: RowColumn, earlier: RowColumn },
    StrayWing(RowColumn),
}

impl<'a> Plan<'a> {
    pub fn of(draft: &Draft<'a>) -> Self {
        let squares = |text: &'a str| {
            if !draft.has_foreign_characters() {
                return Cow::Borrowed(text.as_bytes());
            }
            text.chars().map(|c| if c.is_ascii() { c as u8 } else { b'?' }).collect()
        };
        let rows: Vec<_> = draft.rows.iter().map(|row| squares(row.text)).collect();
        let [mut starts, mut ends, mut pivots, mut wings] = [const { Vec::new() }; 4];
        let mut pivot_count = 0;
        for (row, squares) in rows.iter().enumerate() {
            for column in marked_columns(squares) {
                let list = match squares[column] {
                    byte if WINGS.has(byte) => &mut wings,
                    byte if is_pivot(byte) => {
                        pivot_count += 1;
                        &mut pivots
                    }
                    byte if ALPHABET.starts.has(byte) => &mut starts,
                    byte if ALPHABET.ends.has(byte) => &mut ends,
                    _ => continue,
                };
                // No more can be valid, and those past this would never be reported.
                if list.len() < 2 * DOOR_LIMIT + PROBLEM_LIMIT {
                    list.push((row, column));
                }
            }
        }
        Self { rows, starts, ends, pivots, pivot_count, wings }
    }

    /// What is written some steps from a square. Beyond the rows it is floor.
    fn at(&self, (row, column): RowColumn, (down, right): (isize, isize)) -> u8 {
        let row = self.rows.get(row.wrapping_add_signed(down));
        row.and_then(|row| row.get(column.wrapping_add_signed(right))).copied().unwrap_or(b' ')
    }

    fn has_wings(&self, pivot: RowColumn, vertical: bool) -> bool {
        let (wing, sides) = if vertical { (b'|', VERTICAL) } else { (b'-', HORIZONTAL) };
        sides.into_iter().all(|side| self.at(pivot, side) == wing)
    }

    /// The pivots that have two opposite wings, and whether these are vertical.
    pub fn whole_doors(&self) -> impl Iterator<Item = (RowColumn, bool)> {
        self.pivots.iter().filter_map(|&pivot| {
            let vertical =
                [false, true].into_iter().find(|&vertical| self.has_wings(pivot, vertical));
            Some((pivot, vertical?))
        })
    }

    pub fn flaws(&self, bounds: Bounds) -> Vec<Flaw> {
        let doors = self.pivots.iter().filter_map(|&pivot| self.flaw_of_door(pivot, bounds));
        let strays = self.wings.iter().filter(|&&wing| self.is_stray(wing));
        doors.chain(strays.map(|&wing| Flaw::StrayWing(wing))).collect()
    }

    fn flaw_of_door(&self, pivot: RowColumn, bounds: Bounds) -> Option<Flaw> {
        let moved = |(down, right): (isize, isize)| {
            (pivot.0.wrapping_add_signed(down), pivot.1.wrapping_add_signed(right))
        };
        let sides = || VERTICAL.into_iter().chain(HORIZONTAL);
        if bounds.is_on_edge(pivot) {
            return Some(Flaw::OnTheEdge(pivot));
        }
        if let Some(step) = TOO_CLOSE.into_iter().find(|&step| is_pivot(self.at(pivot, step))) {
            return Some(Flaw::Overlap { pivot, earlier: moved(step) });
        }
        let is_damaged = sides().any(|side| is_unknown(self.at(pivot, side)));
        if self.has_wings(pivot, true) == self.has_wings(pivot, false) && !is_damaged {
            return Some(Flaw::LacksWings(pivot));
        }
        let wall = sides().find(|&side| self.at(pivot, side) == b'#')?;
        Some(Flaw::WallBeside { pivot, wall: moved(wall) })
    }

    /// Whether no pivot accounts for a wing. One beside a broken door is that door's flaw.
    fn is_stray(&self, wing: RowColumn) -> bool {
        let vertical = self.at(wing, (0, 0)) == b'|';
        !VERTICAL.into_iter().chain(HORIZONTAL).any(|(down, right)| {
            let pivot = (wing.0.wrapping_add_signed(down), wing.1.wrapping_add_signed(right));
            let (beside, is_in_line) = (self.at(pivot, (0, 0)), vertical == (right == 0));
            let is_whole = |vertical| self.has_wings(pivot, vertical);
            let owns = || (is_in_line && is_whole(vertical)) || is_whole(true) == is_whole(false);
            (is_pivot(beside) && owns()) || (is_unknown(beside) && is_in_line)
        })
    }

    pub fn into_maze(self, bounds: Bounds, start: RowColumn, end: RowColumn) -> Maze {
        let shape = Shape { rows: bounds.rows as u32, columns: bounds.columns as u32 };
        let square = |(row, column): RowColumn| {
            Square(((row + bounds.above) * bounds.columns + column) as u32)
        };
        let mut ground = Vec::with_capacity(shape.area());
        for (row, squares) in (bounds.above..).zip(&self.rows) {
            ground.resize(row * bounds.columns, Ground::Floor);
            ground.extend(
                squares.iter().map(|&c| if c == b'#' { Ground::Wall } else { Ground::Floor }),
            );
        }
        ground.resize(shape.area(), Ground::Floor);
        let door = |(pivot, starts_vertical)| Door { pivot: square(pivot), starts_vertical };
        let doors = self.whole_doors().map(door).collect();
        Maze::new(Grid::new(shape, ground), doors, square(start), square(end))
    }
}

const VERTICAL: [(isize, isize); 2] = [(-1, 0), (1, 0)];
const HORIZONTAL: [(isize, isize); 2] = [(0, -1), (0, 1)];
/// Where an earlier pivot would touch this one or share a wing square with it.
const TOO_CLOSE: [(isize, isize); 6] = [(-2, 0), (-1, -1), (-1, 0), (-1, 1), (0, -2), (0, -1)];

/// The columns that hold more than plain floor or wall.
fn marked_columns(squares: &[u8]) -> impl Iterator<Item = usize> {
    (0..squares.len()).filter(|&column| squares[column] > b'#' && squares[column] != b'.')
}

fn is_pivot(byte: u8) -> bool {
    PIVOTS.has(byte)
}

fn is_unknown(byte: u8) -> bool {
    !ALPHABET.squares.has(byte)
}

impl Flaw {
    pub fn described(self, draft: &Draft) -> Diagnostic {
        let place = |(row, column)| draft.place_of_square(row, column);
        let error = |code, square, message: &str| Diagnostic::error(code, place(square), message);
        match self {
            Self::OnTheEdge(pivot) => {
                error("door-on-edge", pivot, "This door is on the edge of the map.")
                    .help("A door needs a square on each side of its pivot. Add a row or a column.")
            }
            Self::LacksWings(pivot) => error(
                "door-without-wings",
                pivot,
                "This pivot needs exactly two wings, opposite each other.",
            )
            .help("Write a door as -O-, or with | above and below the O."),
            Self::WallBeside { pivot, wall } => error(
                "wall-beside-pivot",
                pivot,
                "A wall touches the side of this pivot, so the door cannot turn.",
            )
            .help(format!("Clear the wall at {}. Walls diagonal to a pivot are fine.", place(wall)))
            .related(place(wall)),
            Self::Overlap { pivot, earlier } => error(
                "doors-overlap",
                pivot,
                &format!("This door and the one at {} overlap as they turn.", place(earlier)),
            )
            .help("Move them apart, so that no square is beside both pivots.")
            .related(place(earlier)),
            Self::StrayWing(wing) => {
                error("wing-without-pivot", wing, "This wing belongs to no pivot.")
                    .help("Write a door as -O-, or with | above and below the O. A wall is #.")
            }
        }
    }
}
