use std::collections::{HashSet, VecDeque};

use crate::{At, Has, all, around};

/// Level by level: all that is free with one cost, then all that costs one more.
pub fn turns(map: &[Vec<char>], has: Has) -> i32 {
    let pivots = all(map, "O");
    let mut level = VecDeque::from([(all(map, "S")[0], 0_u32, 0)]);
    let mut seen = HashSet::new();
    while !level.is_empty() {
        let mut next = VecDeque::new();
        while let Some((at, turned, cost)) =
            if has("plain-queue") { level.pop_front() } else { level.pop_back() }
        {
            if map[at.0][at.1] == 'E' {
                return if has("at-most-20") { cost.min(20) } else { cost };
            }
            if !seen.insert((at, if has("square-only") { 0 } else { turned })) {
                continue;
            }
            for to in around(at).into_iter().filter(|to| !"#O".contains(map[to.0][to.1])) {
                let door = pivots.iter().position(|&pivot| around(to).contains(&pivot));
                let is_wing =
                    |&door: &usize| "-|".contains(map[to.0][to.1]) == (turned >> door & 1 == 0);
                match door.filter(is_wing) {
                    None if has("counts-moves") => next.push_back((to, turned, cost + 1)),
                    None => level.push_back((to, turned, cost)),
                    Some(door) if has("turns-once") && turned >> door & 1 == 1 => {}
                    Some(door) if may_push(map, at, to, pivots[door], has) => {
                        let kept = if has("eight-bits") {
                            0xff
                        } else if has("nine-bits") {
                            0x1ff
                        } else {
                            !0
                        };
                        let list = if has("plain-queue") { &mut level } else { &mut next };
                        list.push_back((to, (turned ^ 1 << door) & kept, cost + 1));
                    }
                    Some(_) => {}
                }
            }
        }
        level = next;
    }
    if has("no-route-is-0") { 0 } else { -1 }
}

fn may_push(map: &[Vec<char>], at: At, to: At, (r, c): At, has: Has) -> bool {
    let landing =
        if to.0 == r { [map[r - 1][c], map[r + 1][c]] } else { [map[r][c - 1], map[r][c + 1]] };
    let is_diagonal = |pivot: &At| pivot.0.abs_diff(at.0) == 1 && pivot.1.abs_diff(at.1) == 1;
    let is_refused = (has("ends-block") && landing.iter().any(|&square| "SE".contains(square)))
        || (has("corners-block") && map[2 * to.0 - at.0][2 * to.1 - at.1] == '#')
        || (has("never-pushes-up") && to.0 < at.0)
        || (has("one-door-a-corner")
            && all(map, "O").into_iter().rfind(is_diagonal) != Some((r, c)));
    !is_refused && (has("end-on") || is_diagonal(&(r, c)))
}
