//! The exercise's search, as the exercise writes it.

/// What happens, and at which row and column.
pub type Event = (&'static str, u32, u32);

pub fn search(rows: &[String]) -> Vec<Event> {
    let mut map: Vec<Vec<u8>> = rows.iter().map(|row| row.clone().into_bytes()).collect();
    let row = rows.iter().position(|row| row.contains('s')).unwrap();
    let mut events = Vec::new();
    dfs(&mut map, row, rows[row].find('s').unwrap(), &mut events);
    events
}

fn dfs(map: &mut [Vec<u8>], row: usize, column: usize, events: &mut Vec<Event>) {
    let event = |name| (name, row as u32 + 1, column as u32 + 1);
    events.push(event("enter"));
    if map[row][column] == b't' {
        events.push(event("treasure"));
    }
    map[row][column] = b'X';
    for (down, right) in [(1, 0), (0, 1), (-1, 0), (0, -1)] {
        let (row, column) = (row.wrapping_add_signed(down), column.wrapping_add_signed(right));
        if row < map.len() && column < map[0].len() && map[row][column] != b'X' {
            dfs(map, row, column, events);
        }
    }
    events.push(event("back"));
}
