//! An ordinary maze of `#`, `.`, `A` and `B`, by the plainest means.

use fastrand::Rng;

type Cell = (usize, usize);

pub struct PlainMaze(pub Vec<Vec<u8>>);

impl PlainMaze {
    /// It has one start, and one to three ends.
    pub fn random(rng: &mut Rng) -> Self {
        let rows = rng.usize(3..14);
        let columns = rng.usize(3..14);
        let walls = rng.f64() * 0.45;
        let mut squares: Vec<u8> =
            (0..rows * columns).map(|_| if rng.f64() < walls { b'#' } else { b'.' }).collect();
        let marks = &b"#.ABBB"[..rng.usize(4..=6)];
        squares[..marks.len()].copy_from_slice(marks);
        rng.shuffle(&mut squares);
        Self(squares.chunks(columns).map(<[u8]>::to_vec).collect())
    }

    pub fn text(&self) -> String {
        String::from_utf8(self.0.join(&b'\n')).unwrap()
    }

    fn cells(&self) -> impl Iterator<Item = Cell> + '_ {
        (0..self.0.len()).flat_map(|row| (0..self.0[0].len()).map(move |column| (row, column)))
    }

    fn at(&self, (row, column): Cell) -> u8 {
        self.0.get(row).and_then(|row| row.get(column)).copied().unwrap_or(b'#')
    }

    fn start(&self) -> Cell {
        self.cells().find(|&cell| self.at(cell) == b'A').unwrap()
    }

    fn step(&self, (row, column): Cell, letter: char) -> Option<Cell> {
        let to = match letter {
            'D' => (row + 1, column),
            'R' => (row, column + 1),
            'U' => (row.checked_sub(1)?, column),
            _ => (row, column.checked_sub(1)?),
        };
        (self.at(to) != b'#').then_some(to)
    }

    /// Where a route stops, if it is legal and that is an end.
    pub fn end_of(&self, route: &str) -> Option<Cell> {
        let stop = route.chars().try_fold(self.start(), |at, letter| self.step(at, letter))?;
        (self.at(stop) == b'B').then_some(stop)
    }

    /// Grows the set of all that some number of moves can reach.
    pub fn fewest_moves(&self) -> Option<usize> {
        let mut reached = vec![self.start()];
        (0..self.cells().count()).find(|_| {
            let is_there = reached.iter().any(|&cell| self.at(cell) == b'B');
            for from in reached.clone() {
                reached.extend("DRUL".chars().filter_map(|letter| self.step(from, letter)));
            }
            reached.sort_unstable();
            reached.dedup();
            is_there
        })
    }

    /// The squares that the recursion enters, up to an end.
    pub fn depth_first(&self, order: &str) -> Vec<Cell> {
        let mut entered = Vec::new();
        self.descend(self.start(), order, &mut entered);
        entered
    }

    fn descend(&self, cell: Cell, order: &str, entered: &mut Vec<Cell>) -> bool {
        entered.push(cell);
        self.at(cell) == b'B'
            || order.chars().any(|letter| {
                let next = self.step(cell, letter).filter(|next| !entered.contains(next));
                next.is_some_and(|next| self.descend(next, order, entered))
            })
    }
}
