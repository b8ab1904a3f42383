use std::collections::HashSet;

use crate::{all, around};

/// Level by level: all that is free with one cost, then all that costs one more.
pub fn turns(map: &[Vec<char>], mistake: &str) -> i32 {
    let pivots = all(map, "O");
    let (mut level, mut seen) = (vec![(all(map, "S")[0], 0_u32)], HashSet::new());
    let mut cost = 0;
    while !level.is_empty() {
        let mut next = Vec::new();
        while let Some((at, turned)) = level.pop() {
            if map[at.0][at.1] == 'E' {
                return cost;
            }
            if !seen.insert((at, if mistake == "square-only" { 0 } else { turned })) {
                continue;
            }
            for to in around(at).into_iter().filter(|to| !"#O".contains(map[to.0][to.1])) {
                let door = pivots.iter().position(|&pivot| around(to).contains(&pivot));
                let is_wing =
                    |&door: &usize| "-|".contains(map[to.0][to.1]) == (turned >> door & 1 == 0);
                let Some(door) = door.filter(is_wing) else {
                    if mistake == "counts-moves" { &mut next } else { &mut level }
                        .push((to, turned));
                    continue;
                };
                let (r, c) = pivots[door];
                let landing = if to.0 == r {
                    [map[r - 1][c], map[r + 1][c]]
                } else {
                    [map[r][c - 1], map[r][c + 1]]
                };
                let is_refused = match mistake {
                    "turns-once" => turned >> door & 1 == 1,
                    "ends-block" => landing.iter().any(|&square| "SE".contains(square)),
                    "corners-block" => map[2 * to.0 - at.0][2 * to.1 - at.1] == '#',
                    _ => false,
                };
                if !is_refused && (mistake == "end-on" || (at.0 != r && at.1 != c)) {
                    next.push((to, turned ^ 1 << door));
                }
            }
        }
        (level, cost) = (next, cost + 1);
    }
    -1
}
