//! Makes a map smaller and plainer for as long as it stays valid and still breaks a program.

use crate::make::sketch::{Sketch, Tool};
use crate::puzzle::Puzzle;
use crate::puzzles::read_strictly;

/// The map as a sketch, if the contest or the exercise could set it.
pub(super) fn strictly_read(map: &str) -> Option<Sketch> {
    read_strictly(map, None).ok()?.sketch()
}

/// The smallest map that is reached from `map` through maps on which `still_fails` holds. A maze
/// stays as it is: it has to keep the form of its sample, and the small ones are run first.
///
/// # Errors
///
/// The first of `still_fails`.
pub fn shrink<E>(
    map: &str,
    puzzle: Puzzle,
    mut still_fails: impl FnMut(&str) -> Result<bool, E>,
) -> Result<String, E> {
    let Some(mut sketch) = strictly_read(map).filter(|_| puzzle != Puzzle::Maze) else {
        return Ok(map.to_owned());
    };
    // Each round goes on from the last change that worked, until a whole round finds none.
    let mut next = 0;
    let mut misses = 0;
    loop {
        let (rows, columns) = sketch.size();
        let changes = rows + columns + rows * columns;
        if misses >= changes {
            return Ok(sketch.to_string());
        }
        next %= changes;
        let text = changed(sketch.clone(), next)
            .filter(|smaller| smaller.rows() != sketch.rows())
            .map(|smaller| smaller.to_string());
        match text.as_deref().and_then(|text| Some((text, strictly_read(text)?))) {
            Some((text, smaller)) if still_fails(text)? => (sketch, misses) = (smaller, 0),
            _ => (next, misses) = (next + 1, misses + 1),
        }
    }
}

/// Takes out one row, or one column, or clears one square: a wall, a treasure or a whole door.
fn changed(mut sketch: Sketch, change: usize) -> Option<Sketch> {
    let (rows, columns) = sketch.size();
    match change.checked_sub(rows + columns) {
        Some(at) => sketch.apply(Tool::Erase, sketch.cell(at)).ok()?,
        None if change < rows => (rows > 1).then(|| sketch.remove_row(change))?,
        None => (columns > 1).then(|| sketch.remove_column(change - rows))?,
    }
    Some(sketch)
}
