//! Mazes whose walls are drawn between the squares, as posts joined by dashes and bars.

use super::squares::Squares;
use crate::grid::{Direction, Grid, Shape, Square};
use crate::puzzles::maze::layout::Sides;

const DASHES: &str = "-─━═";
const BARS: &str = "|│┃║";
/// The box-drawing characters that have an arm downwards.
const DOWNWARDS: &str = "│┃║┌┐├┤┬┼╷╭╮┏┓┣┫┳╋╻╔╗╠╣╦╬";

#[derive(Clone, Copy, PartialEq, Eq)]
enum Stroke {
    None,
    Post,
    Dash,
    Bar,
}

/// Where the lines of posts are, along one axis of the text.
#[derive(Clone, Copy)]
struct Lines {
    first: u32,
    pitch: u32,
    squares: u32,
}

impl Lines {
    /// A post in a straight wall may not show, so the pitch is the greatest that fits all that do.
    fn through(has_post: &[bool]) -> Option<Self> {
        let mut posts = (0..).zip(has_post).filter(|&(_, &has)| has).map(|(at, _)| at);
        let (first, mut pitch, mut length) = (posts.next()?, 0, 0);
        for post in posts {
            length = post - first;
            let mut other = length;
            while other > 0 {
                (pitch, other) = (other, pitch % other);
            }
        }
        Some(Self { first, pitch, squares: length.checked_div(pitch)? })
    }

    /// The line that is at this place of the text, if one is.
    fn line_at(self, at: u32) -> Option<u32> {
        let offset = at.checked_sub(self.first)?;
        (offset % self.pitch == 0 && offset / self.pitch <= self.squares)
            .then(|| offset / self.pitch)
    }

    /// The square that holds this place, if one does.
    fn square_at(self, at: u32) -> Option<u32> {
        Some(at.checked_sub(self.first)? / self.pitch).filter(|&square| square < self.squares)
    }

    fn nearest_square(self, at: u32) -> u32 {
        (at.saturating_sub(self.first) / self.pitch).min(self.squares - 1)
    }

    fn place_of_line(self, line: u32) -> u32 {
        self.first + line * self.pitch
    }
}

pub(super) struct Drawing {
    /// The symbol in each square, or a space.
    pub codes: Grid<u8>,
    pub walls: Grid<Sides>,
    lines: [Lines; 2],
    text_columns: u32,
}

impl Drawing {
    /// `None` if the text is no drawing, and else the drawing or the place of its first fault.
    pub fn of(text: &Squares) -> Option<Result<Self, Square>> {
        let strokes = strokes(text)?;
        let stroke = |code: u8| strokes[usize::from(code)];
        let Shape { rows, columns } = text.codes.shape();
        let all = || (0..).zip(text.codes.values()).filter(|&(_, &code)| code > b' ');
        let mut has_post = [rows, columns].map(|side| vec![false; side as usize]);
        for (at, _) in all().filter(|&(_, &code)| stroke(code) == Stroke::Post) {
            has_post[0][(at / columns) as usize] = true;
            has_post[1][(at % columns) as usize] = true;
        }
        let (down, across) = (Lines::through(&has_post[0])?, Lines::through(&has_post[1])?);
        let shape = Shape { rows: down.squares, columns: across.squares };
        let (codes, walls) = (Grid::filled(shape, b' '), Grid::filled(shape, Sides::default()));
        let mut drawing = Self { codes, walls, lines: [down, across], text_columns: columns };
        let is_ascii =
            text.codes.values().is_ascii() || strokes[128..].iter().all(|&s| s == Stroke::None);
        if let Some(fault) = drawing.misplaced_post(text, is_ascii) {
            return Some(Err(fault));
        }
        for (at, &code) in all() {
            if !drawing.add(at, code, stroke(code), text.symbol(code)) {
                return Some(Err(Square(at)));
            }
        }
        Some(Ok(drawing))
    }

    /// A line that has lost spaces falls short of the outer wall, or has its posts out of step.
    fn misplaced_post(&self, text: &Squares, is_ascii: bool) -> Option<Square> {
        let [down, across] = self.lines;
        let posts = (0..=down.squares).flat_map(|line| {
            let start = down.place_of_line(line) * self.text_columns;
            [0, across.squares].map(|side| Square(start + across.place_of_line(side)))
        });
        let mut missing = posts.filter(|&post| is_ascii && text.codes[post] <= b' ');
        let is_too_close = across.pitch == 1 || (is_ascii && down.pitch == 1);
        missing.next().or(is_too_close.then_some(Square(0)))
    }

    /// Takes one character of the text, unless it has no place there.
    fn add(&mut self, at: u32, code: u8, stroke: Stroke, symbol: char) -> bool {
        let ([down, across], columns) = (self.lines, self.codes.shape().columns);
        let (row, column) = (at / self.text_columns, at % self.text_columns);
        let lines = (down.line_at(row), across.line_at(column));
        let square = |row, column| Square(row * columns + column);
        let mut build = |line: u32, side: Direction, at: &dyn Fn(u32) -> Square, count| {
            if line < count {
                self.walls[at(line)].add(side);
            }
            if line > 0 {
                self.walls[at(line - 1)].add(side.opposite());
            }
        };
        // With no text between two lines of posts, the arms of the posts are the walls.
        let is_bar = if lines.0.is_some() {
            down.pitch == 1 && DOWNWARDS.contains(symbol)
        } else {
            stroke == Stroke::Bar
        };
        match (lines, down.square_at(row), across.square_at(column)) {
            ((_, Some(line)), Some(row), _) if is_bar => {
                build(line, Direction::Left, &|column| square(row, column), across.squares);
            }
            ((Some(line), None), _, Some(column)) if stroke == Stroke::Dash => {
                build(line, Direction::Up, &|row| square(row, column), down.squares);
            }
            ((Some(_), Some(_)), ..) if stroke != Stroke::None => {}
            _ if stroke != Stroke::None => return false,
            // A mark may stand in a gap of the outer wall, or beside it.
            _ => {
                let square = square(down.nearest_square(row), across.nearest_square(column));
                return [b' ', code].contains(&std::mem::replace(&mut self.codes[square], code));
            }
        }
        true
    }

    /// Where a square's symbol is in the text, or else its middle.
    pub fn in_text(&self, square: Square, text: &Squares) -> Square {
        let ([down, across], position) = (self.lines, self.codes.shape().position(square));
        let row = down.place_of_line(position.row - 1) + down.pitch / 2;
        let left = row * self.text_columns + across.place_of_line(position.column - 1);
        let mut inside = (left + 1..left + across.pitch).map(Square);
        inside.find(|&at| text.codes[at] > b' ').unwrap_or(Square(left + across.pitch / 2))
    }
}

/// What each code draws, if the text has all three kinds of stroke and starts with a post.
fn strokes(text: &Squares) -> Option<[Stroke; 256]> {
    let is_box = |symbol| ('\u{2500}'..='\u{257f}').contains(&symbol);
    let top = text.codes.values().iter().take(2 * text.codes.shape().columns as usize);
    let post = top.map(|&code| text.symbol(code)).find(|&c| matches!(c, '+' | 'o') || is_box(c))?;
    let mut strokes = [Stroke::None; 256];
    let mut is_seen = [false; 256];
    text.codes.values().iter().for_each(|&code| is_seen[usize::from(code)] = true);
    for code in (0..=u8::MAX).filter(|&code| is_seen[usize::from(code)]) {
        strokes[usize::from(code)] = match text.symbol(code) {
            symbol if DASHES.contains(symbol) => Stroke::Dash,
            symbol if BARS.contains(symbol) => Stroke::Bar,
            symbol if symbol == post || is_box(symbol) => Stroke::Post,
            _ => Stroke::None,
        };
    }
    (strokes.contains(&Stroke::Dash) && (strokes.contains(&Stroke::Bar) || is_box(post)))
        .then_some(strokes)
}
