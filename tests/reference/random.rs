//! Valid maps from a seed.

use fastrand::Rng;

type Squares = Vec<Vec<u8>>;

/// Up to `doors` doors, as many as fit, with `walls` percent of the other squares walled.
pub fn door_map(
    rng: &mut Rng,
    (rows, columns): (usize, usize),
    doors: usize,
    walls: u8,
) -> Vec<String> {
    // `*` keeps a door's open wing squares from becoming walls.
    let mut map = vec![vec![b' '; columns]; rows];
    let mut placed = 0;
    for _ in 0..if rows > 2 && columns > 2 { 30 * doors } else { 0 } {
        let r = rng.usize(1..rows - 1);
        let c = rng.usize(1..columns - 1);
        let cross = [(r, c), (r - 1, c), (r + 1, c), (r, c - 1), (r, c + 1)];
        if placed < doors && cross.iter().all(|&(r, c)| map[r][c] == b' ') {
            for ((r, c), &square) in
                cross.into_iter().zip(if rng.bool() { b"O||**" } else { b"O**--" })
            {
                map[r][c] = square;
            }
            placed += 1;
        }
    }
    for mark in *b"SE" {
        put(rng, &mut map, mark, b" *");
    }
    for square in map.iter_mut().flatten() {
        match *square {
            b' ' if rng.u8(..100) < walls => *square = b'#',
            b'*' => *square = b' ',
            _ => {}
        }
    }
    lines(map)
}

/// Doors packed about as closely as chance allows, with the start and the end in far corners.
pub fn packed_door_map(rng: &mut Rng, doors: usize) -> Vec<String> {
    let side = (19 * doors / 2).isqrt() + 1;
    let mut text = door_map(rng, (side, side), doors, 30).join("\n").replace(['S', 'E'], " ");
    text = text.replacen(' ', "S", 1);
    let last = text.rfind(' ').unwrap();
    text.replace_range(last..=last, "E");
    text.lines().map(str::to_owned).collect()
}

/// A door map that takes many turns: walls, the start and the end are moved about, and each change
/// is kept unless `turns` drops.
pub fn tight_door_map(
    rng: &mut Rng,
    size: (usize, usize),
    doors: usize,
    tries: usize,
    turns: impl Fn(&[String]) -> i32,
) -> Vec<String> {
    let mut best = door_map(rng, size, doors, 10);
    let mut most = turns(&best);
    for _ in 0..tries {
        let mut map: Squares = best.iter().map(|row| row.clone().into_bytes()).collect();
        for _ in 0..rng.usize(1..4) {
            let r = rng.usize(..size.0);
            let c = rng.usize(..size.1);
            let is_pivot =
                |r: usize, c: usize| map.get(r).and_then(|row| row.get(c)) == Some(&b'O');
            let is_swept = is_pivot(r + 1, c)
                || is_pivot(r, c + 1)
                || is_pivot(r.wrapping_sub(1), c)
                || is_pivot(r, c.wrapping_sub(1));
            match map[r][c] {
                b'#' => map[r][c] = b' ',
                b' ' if !is_swept => map[r][c] = b'#',
                mark @ (b'S' | b'E') => {
                    map[r][c] = b' ';
                    put(rng, &mut map, mark, b" ");
                }
                _ => {}
            }
        }
        let changed = lines(map);
        let score = turns(&changed);
        if score >= most {
            (best, most) = (changed, score);
        }
    }
    best
}

/// `walls` and `treasures` are percentages.
pub fn treasure_map(
    rng: &mut Rng,
    (rows, columns): (usize, usize),
    walls: u8,
    treasures: u8,
) -> Vec<String> {
    let mut square = || match rng.u8(..100) {
        roll if roll < walls => b'X',
        roll if roll < walls + treasures => b't',
        _ => b'.',
    };
    let mut map: Squares = (0..rows).map(|_| (0..columns).map(|_| square()).collect()).collect();
    put(rng, &mut map, b's', b".Xt");
    lines(map)
}

fn put(rng: &mut Rng, map: &mut Squares, mark: u8, onto: &[u8]) {
    loop {
        let r = rng.usize(..map.len());
        let c = rng.usize(..map[0].len());
        if onto.contains(&map[r][c]) {
            map[r][c] = mark;
            return;
        }
    }
}

fn lines(map: Squares) -> Vec<String> {
    map.into_iter().map(|row| String::from_utf8(row).unwrap()).collect()
}
