//! The maps that the benchmark makes for itself, the same on every run.

use fastrand::Rng;

use crate::reference::random::{door_map, tight_door_map, treasure_map};

pub type Named = (String, Vec<String>);

fn tight(rng: &mut Rng, size: (usize, usize), doors: usize, tries: usize) -> Vec<String> {
    tight_door_map(rng, size, doors, tries, |rows| mazetrace::turns(rows).unwrap())
}

pub fn door_maps() -> Vec<Named> {
    let rng = &mut Rng::with_seed(223);
    let mut maps = Vec::new();
    for (number, walls) in (1..).zip([10, 20, 30, 35, 40, 45]) {
        maps.push((format!("small-{number}"), door_map(rng, (9, 12), 4, walls)));
        maps.push((format!("open-{number}"), door_map(rng, (50, 50), 10, walls)));
        maps.push((
            format!("walled-off-{number}"),
            walled_off(door_map(rng, (48, 50), 10, walls - 10)),
        ));
        maps.push((format!("tight-{number}"), tight(rng, (14, 16), 10, 20_000)));
    }
    maps.push(("tight-14-doors".into(), tight(rng, (16, 18), 14, 10_000)));
    maps.push(("tight-18-doors".into(), tight(rng, (18, 20), 18, 5000)));
    maps.push(("floor-plan-144-doors".into(), floor_plan(rng, 9)));
    maps.push(("chain-200-doors".into(), chain(20)));
    maps
}

/// The textbook has to try every layout on every square before it can answer -1.
fn walled_off(rows: Vec<String>) -> Vec<String> {
    let mut rows: Vec<String> = rows.into_iter().map(|row| row.replace('E', " ")).collect();
    rows.extend(["#".repeat(50), format!("{:>50}", 'E')]);
    rows
}

/// Square rooms, with a door in each wall between two. It is open or shut by chance.
fn floor_plan(rng: &mut Rng, rooms: usize) -> Vec<String> {
    let side = 10 * rooms - 1;
    let wall = |r: usize, c: usize| if r % 10 == 9 || c % 10 == 9 { b'#' } else { b' ' };
    let mut map: Vec<Vec<u8>> =
        (0..side).map(|r| (0..side).map(|c| wall(r, c)).collect()).collect();
    for (along, across) in
        (0..rooms).flat_map(|along| (1..rooms).map(move |across| (10 * along + 4, 10 * across - 1)))
    {
        for (r, c) in [(along, across), (across, along)] {
            let cross = [(r, c), (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)];
            let is_vertical = (r == along) == (rng.u8(..10) > 0);
            for ((r, c), &square) in
                cross.into_iter().zip(if is_vertical { b"O||  " } else { b"O  --" })
            {
                map[r][c] = square;
            }
        }
    }
    (map[0][0], map[side - 1][side - 1]) = (b'S', b'E');
    map.into_iter().map(|row| String::from_utf8(row).unwrap()).collect()
}

/// Rows of ten doors, end to end.
fn chain(sections: usize) -> Vec<String> {
    let section = mazetrace::examples()[2].map.replace(['S', 'E'], " ");
    let ends = [("S", " "), (" ", " "), (" ", "E")];
    let row = |(row, (first, last))| format!("{first}{}{last}", format!("{row} ").repeat(sections));
    section.lines().zip(ends).map(row).collect()
}

pub fn large_treasure_map(side: usize) -> Vec<String> {
    let mut rows = treasure_map(&mut Rng::with_seed(5), (side, side), 20, 1);
    // A start in a small pocket would make the search trivial.
    for (index, row) in rows.iter_mut().enumerate() {
        *row =
            if index == 0 { format!("s{}", ".".repeat(side - 1)) } else { row.replace('s', ".") };
    }
    rows
}

pub fn large_door_map(side: usize) -> Vec<String> {
    door_map(&mut Rng::with_seed(5), (side, side), 10, 25)
}

/// No wall but the two that shut its end in, so that every search visits all of it.
pub fn walled_off_maze(side: usize) -> String {
    let open = ".".repeat(side - 2);
    let middle = format!("{open}..\n").repeat(side - 3);
    format!("A{open}.\n{middle}{open}.#\n{open}#B\n")
}

/// A fifth walls, from corner to corner. Those two corners are kept open, so that there is a route.
pub fn large_maze(side: usize) -> Vec<String> {
    let mut rng = Rng::with_seed(5);
    let last = 2 * (side - 1);
    let mut square = |moves: usize| match moves.min(last - moves) {
        0 if moves == 0 => 'A',
        0 => 'B',
        4.. if rng.u8(..5) == 0 => '#',
        _ => '.',
    };
    (0..side).map(|row| (0..side).map(|column| square(row + column)).collect()).collect()
}
