//! Walks a route over a map's characters, moving the wings as it goes.

use std::collections::{HashMap, HashSet, VecDeque};

type At = (i32, i32);

const MOVES: [(char, At); 4] = [('U', (-1, 0)), ('D', (1, 0)), ('L', (0, -1)), ('R', (0, 1))];

fn around((row, column): At) -> [At; 4] {
    MOVES.map(|(_, (down, right))| (row + down, column + right))
}

/// How many turns the route takes. Panics unless it is legal, ends on `E`, and takes a shortest
/// way between pushes.
pub fn turns_of_route(rows: &[impl AsRef<str>], route: &str) -> i32 {
    let squares = (0..)
        .zip(rows)
        .flat_map(|(r, row)| (0..).zip(row.as_ref().chars()).map(move |(c, ch)| ((r, c), ch)));
    let map: HashMap<At, char> = squares.collect();
    let all = |marks: &str| -> HashSet<At> {
        map.keys().copied().filter(|at| marks.contains(map[at])).collect()
    };
    let pivots = all("O");
    let floor = all(" SE-|");
    let mut wings = all("-|");
    let distance = |from: At, to: At, wings: &HashSet<At>| {
        let mut seen = HashSet::from([from]);
        let mut queue = VecDeque::from([(from, 0)]);
        loop {
            let (at, moves) = queue.pop_front().unwrap();
            if at == to {
                return moves;
            }
            let open =
                around(at).into_iter().filter(|next| floor.contains(next) && !wings.contains(next));
            queue.extend(open.filter(|&next| seen.insert(next)).map(|next| (next, moves + 1)));
        }
    };

    let mut at = all("S").into_iter().next().unwrap();
    let mut turns = 0;
    let mut leg_start = at;
    let mut leg = 0;
    for letter in route.chars() {
        let (_, (down, right)) = MOVES.into_iter().find(|&(name, _)| name == letter).unwrap();
        let to = (at.0 + down, at.1 + right);
        assert!(floor.contains(&to), "walks into {to:?}");
        leg += 1;
        if wings.contains(&to) {
            assert!(!pivots.contains(&(to.0 + down, to.1 + right)), "pushes {to:?} end-on");
            assert_eq!(leg - 1, distance(leg_start, at, &wings), "a detour before {to:?}");
            let pivot = around(to).into_iter().find(|at| pivots.contains(at)).unwrap();
            wings = &wings ^ &HashSet::from(around(pivot));
            (turns, leg_start, leg) = (turns + 1, to, 0);
        }
        at = to;
    }
    assert_eq!(map[&at], 'E');
    assert_eq!(leg, distance(leg_start, at, &wings), "a detour before the end");
    turns
}
