//! The contest's usual solution: 0-1 BFS over every pair of a square and a layout.

use std::collections::VecDeque;

#[derive(Clone, Copy)]
enum Square {
    Floor,
    Blocked,
    /// A wing covers it while `layout & door == covered`.
    Wing {
        door: u32,
        covered: u32,
        to_pivot: i32,
    },
}

pub fn turns(rows: &[impl AsRef<str>]) -> i32 {
    // A border of walls spares the bounds tests.
    let width = rows[0].as_ref().len() + 2;
    let mut text = vec![b'#'; width * (rows.len() + 2)];
    for (row, line) in (1..).zip(rows) {
        text[row * width + 1..][..width - 2].copy_from_slice(line.as_ref().as_bytes());
    }
    let down = i32::try_from(width).unwrap();
    let steps = [down, 1, -down, -1];
    let moved = |at: usize, step: i32| at.wrapping_add_signed(step as isize);

    let is_blocked = |c: &u8| matches!(c, b'#' | b'O');
    let mut squares: Vec<_> =
        text.iter().map(|c| if is_blocked(c) { Square::Blocked } else { Square::Floor }).collect();
    let mut door = 1;
    for pivot in (0..text.len()).filter(|&at| text[at] == b'O') {
        for step in steps {
            let at = moved(pivot, step);
            let covered = if matches!(text[at], b'-' | b'|') { 0 } else { door };
            squares[at] = Square::Wing { door, covered, to_pivot: -step };
        }
        door *= 2;
    }

    let [start, end] =
        [b'S', b'E'].map(|mark| text.iter().position(|&c| c == mark).unwrap() as u32);
    let slot = |at: usize, layout: u32| layout as usize * squares.len() + at;
    let mut fewest = vec![u16::MAX; door as usize * squares.len()];
    let mut queue = VecDeque::from([(start, 0)]);
    fewest[start as usize] = 0;
    while let Some((at, layout)) = queue.pop_front() {
        let turns = fewest[slot(at as usize, layout)];
        if at == end {
            return turns.into();
        }
        for step in steps {
            let to = moved(at as usize, step);
            match squares[to] {
                Square::Blocked => {}
                Square::Wing { door, covered, to_pivot } if layout & door == covered => {
                    let known = &mut fewest[slot(to, layout ^ door)];
                    if step != to_pivot && *known > turns + 1 {
                        *known = turns + 1;
                        queue.push_back((to as u32, layout ^ door));
                    }
                }
                _ => {
                    let known = &mut fewest[slot(to, layout)];
                    if *known > turns {
                        *known = turns;
                        queue.push_front((to as u32, layout));
                    }
                }
            }
        }
    }
    -1
}
