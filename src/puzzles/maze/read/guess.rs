//! Guesses what the given symbols leave open: which symbols are wall, and which are marks.

use super::sheet::{Symbol, SymbolGrid};
use super::table::{DIGITS, FLOORS, MARKS, MOVING_AI_FLOORS, WALLS};
use crate::grid::{Shape, Square};
use crate::read::find::Form;
use crate::settings::{Endpoint, Symbols};

pub(super) struct Guess {
    pub walls: Vec<Symbol>,
    /// Of the start and the end.
    pub marks: [Option<Symbol>; 2],
    /// How many of the marks are given or in the table.
    pub known_marks: usize,
    /// What is left, if the table has it as floor.
    pub floors: Vec<Symbol>,
    /// What is left, if not. It is floor too.
    pub strangers: Vec<Symbol>,
}

impl Guess {
    /// Each step takes its symbols out of those that are left.
    pub fn new(sheet: &SymbolGrid, form: Form, given: &Symbols) -> Self {
        let mut left = sheet.symbols.clone();
        let mut marks = given.ends.map(|mark| match mark {
            Some(Endpoint::Symbol(symbol)) => take(&mut left, &|own| own.character == symbol).pop(),
            _ => None,
        });
        let is_open = |marks: &[Option<Symbol>; 2], end: usize| {
            marks[end].is_none()
                && !matches!(given.ends[end], Some(Endpoint::Symbol(_)))
                && form != Form::MovingAi
        };
        let digit = wall_digit(sheet);
        let is_wall = |symbol: &Symbol| match &given.wall {
            Some(wall) => wall.contains(symbol.character),
            None if form == Form::MovingAi => !MOVING_AI_FLOORS.contains(symbol.character),
            None => {
                sheet.drawing.is_none()
                    && (WALLS.contains(symbol.character) || digit == Some(symbol.character))
            }
        };
        // The `@` and the `X` in `#@..X#` are more likely marks.
        let commonest = left.iter().filter(|symbol| is_wall(symbol)).map(|wall| wall.count).max();
        let is_sure = |symbol: &Symbol| {
            given.wall.is_some() || Some(symbol.count) == commonest || symbol.count > 1
        };
        let mut walls = take(&mut left, &|symbol| is_wall(symbol) && is_sure(symbol));

        // A mark that stands once goes before one that repeats. The `F` in `WFFFFW` is floor.
        let floor_count = left.iter().map(|symbol| symbol.count).max().unwrap_or_default();
        for most in [1, floor_count.saturating_sub(1).max(2)] {
            for (end, letter) in (0..2).flat_map(|end| MARKS[end].chars().map(move |c| (end, c))) {
                if is_open(&marks, end) {
                    marks[end] =
                        take(&mut left, &|own| own.character == letter && own.count <= most).pop();
                }
            }
        }
        // Pacman's food.
        if is_open(&marks, 1) && [' ', '-', '_'].iter().any(|&floor| sheet.find(floor).is_some()) {
            marks[1] = take(&mut left, &|own| own.character == '.' && own.count == 1).pop();
        }
        let known_marks = marks.iter().flatten().count();

        let is_floor = |c| FLOORS.contains(c) || DIGITS.contains(&c);
        let floors = take(&mut left, &|symbol| is_floor(symbol.character));
        let open = (0..2).filter(|&end| is_open(&marks, end)).count();
        if left.iter().filter(|symbol| symbol.count == 1).count() == open {
            let mut single = take(&mut left, &|symbol| symbol.count == 1).into_iter();
            marks = [0, 1].map(|end| if is_open(&marks, end) { single.next() } else { marks[end] });
        }
        walls.extend(take(&mut left, &is_wall));
        Self { walls, marks, known_marks, floors, strangers: left }
    }
}

fn take(left: &mut Vec<Symbol>, is_wanted: &dyn Fn(&Symbol) -> bool) -> Vec<Symbol> {
    let mut taken = Vec::new();
    left.retain(|&symbol| {
        taken.extend(is_wanted(&symbol).then_some(symbol));
        !is_wanted(&symbol)
    });
    taken
}

/// Which digit is wall, unless something else is.
fn wall_digit(sheet: &SymbolGrid) -> Option<char> {
    let is_other_wall = |own: &Symbol| WALLS.contains(own.character) && own.count > 1;
    if sheet.symbols.iter().any(is_other_wall) {
        return None;
    }
    let ([usual, other], Shape { rows, columns }) = (DIGITS, sheet.shape());
    let is_open = |square: &Square| sheet.codes()[*square] != other as u8;
    // A gap in a corner leads nowhere.
    let corners = [0, columns - 1, (rows - 1) * columns, rows * columns - 1].map(Square);
    let is_walled = rows.min(columns) >= 5
        && !corners.iter().any(is_open)
        && sheet.border().into_iter().filter(is_open).count() <= 2;
    Some(if is_walled { other } else { usual })
}
