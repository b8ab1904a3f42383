//! The exercise's search, as the exercise writes it, and the same with a queue.

/// What happens, and at which row and column.
pub type Event = (&'static str, u32, u32);

pub fn search(rows: &[String], order: &str) -> Vec<Event> {
    let (mut map, start) = map_and_start(rows);
    let mut events = Vec::new();
    dfs(&mut map, start, order, &mut events);
    events
}

fn dfs(map: &mut [Vec<u8>], (row, column): Spot, order: &str, events: &mut Vec<Event>) {
    events.push(event("enter", (row, column)));
    if map[row][column] == b't' {
        events.push(event("treasure", (row, column)));
    }
    map[row][column] = b'X';
    for letter in order.chars() {
        if let Some(next) = open_neighbour(map, (row, column), letter) {
            dfs(map, next, order, events);
        }
    }
    events.push(event("back", (row, column)));
}

pub fn breadth_first(rows: &[String], order: &str) -> Vec<Event> {
    let (mut map, start) = map_and_start(rows);
    let mut events = Vec::new();
    let mut queue = std::collections::VecDeque::from([start]);
    map[start.0][start.1] = b'X';
    while let Some(at) = queue.pop_front() {
        events.push(event("enter", at));
        if rows[at.0].as_bytes()[at.1] == b't' {
            events.push(event("treasure", at));
        }
        for letter in order.chars() {
            if let Some((row, column)) = open_neighbour(&map, at, letter) {
                map[row][column] = b'X';
                queue.push_back((row, column));
            }
        }
    }
    events
}

type Spot = (usize, usize);

fn event(name: &'static str, (row, column): Spot) -> Event {
    (name, row as u32 + 1, column as u32 + 1)
}

fn map_and_start(rows: &[String]) -> (Vec<Vec<u8>>, Spot) {
    let row = rows.iter().position(|row| row.contains('s')).unwrap();
    (rows.iter().map(|row| row.clone().into_bytes()).collect(), (row, rows[row].find('s').unwrap()))
}

fn open_neighbour(map: &[Vec<u8>], (row, column): Spot, letter: char) -> Option<Spot> {
    let (row, column) = match letter {
        'D' => (row + 1, column),
        'R' => (row, column + 1),
        'U' => (row.checked_sub(1)?, column),
        _ => (row, column.checked_sub(1)?),
    };
    (*map.get(row)?.get(column)? != b'X').then_some((row, column))
}
