//! Makes a map smaller and plainer for as long as it stays valid and still breaks the program.

use std::io;

use mazetrace::{Options, Puzzle};

type Rows = Vec<Vec<u8>>;

pub fn is_valid(puzzle: Puzzle, map: &str) -> bool {
    let options = Options::default().puzzle(puzzle).strict(true);
    mazetrace::solve(map, &options)
        .is_ok_and(|mut reports| reports.all(|report| !report.outcome.is_error()))
}

pub fn smallest(
    puzzle: Puzzle,
    map: &str,
    mut still_fails: impl FnMut(&str) -> io::Result<bool>,
) -> io::Result<String> {
    let mut rows: Rows =
        map.lines().skip(usize::from(puzzle == Puzzle::Treasure)).map(Vec::from).collect();
    // Each round goes on from the last change that worked, until a whole round finds none.
    let (mut next, mut misses) = (0, 0);
    while misses < count_of_changes(&rows) {
        next %= count_of_changes(&rows);
        let smaller = changed(&rows, next).map(|smaller| (text_of(puzzle, &smaller), smaller));
        match smaller {
            Some((text, smaller)) if is_valid(puzzle, &text) && still_fails(&text)? => {
                (rows, misses) = (smaller, 0);
            }
            _ => (next, misses) = (next + 1, misses + 1),
        }
    }
    Ok(text_of(puzzle, &rows))
}

fn count_of_changes(rows: &Rows) -> usize {
    rows.len() + rows[0].len() + rows.len() * rows[0].len()
}

/// Takes out one row, or one column, or clears one square: a wall, a treasure or a whole door.
fn changed(rows: &Rows, change: usize) -> Option<Rows> {
    let (height, width, mut rows) = (rows.len(), rows[0].len(), rows.clone());
    if change < height {
        rows.remove(change);
    } else if change < height + width {
        for row in &mut rows {
            row.remove(change - height);
        }
    } else {
        let (row, column) = ((change - height - width) / width, (change - height - width) % width);
        match rows[row][column] {
            b'X' | b't' => rows[row][column] = b'.',
            b'#' => rows[row][column] = b' ',
            b'O' if rows[row][column - 1] == b'-' => rows[row][column - 1..=column + 1].fill(b' '),
            b'O' => rows[row - 1..=row + 1].iter_mut().for_each(|row| row[column] = b' '),
            _ => return None,
        }
    }
    rows.first().is_some_and(|row| !row.is_empty()).then_some(rows)
}

fn text_of(puzzle: Puzzle, rows: &Rows) -> String {
    let header = if puzzle == Puzzle::Treasure {
        format!("{} {}\n", rows.len(), rows[0].len())
    } else {
        String::new()
    };
    header + &String::from_utf8_lossy(&rows.join(&b'\n')) + "\n"
}
