//! Posts joined by dashes and bars.

use super::{Drawing, Lines, Squares};
use crate::grid::{Direction, Shape, Square};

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

pub(super) fn read(text: &Squares) -> Option<Result<Drawing, Square>> {
    let strokes = strokes(text)?;
    let stroke = |code: u8| strokes[usize::from(code)];
    let Shape { rows, columns } = text.codes.shape();
    let all = || (0..).zip(text.codes.values()).filter(|&(_, &code)| code > b' ');
    let mut has_post = [rows, columns].map(|side| vec![false; side as usize]);
    for (at, _) in all().filter(|&(_, &code)| stroke(code) == Stroke::Post) {
        has_post[0][(at / columns) as usize] = true;
        has_post[1][(at % columns) as usize] = true;
    }
    let mut drawing =
        Drawing::blank(text, [Lines::through(&has_post[0])?, Lines::through(&has_post[1])?]);
    let is_ascii =
        text.codes.values().is_ascii() || strokes[128..].iter().all(|&s| s == Stroke::None);
    if let Some(fault) = misplaced_post(drawing.lines, text, is_ascii) {
        return Some(Err(fault));
    }
    for (at, &code) in all() {
        if !add(&mut drawing, at, code, stroke(code), text.symbol(code)) {
            return Some(Err(Square(at)));
        }
    }
    Some(Ok(drawing))
}

/// A line that has lost spaces falls short of the outer wall, or has its posts out of step.
fn misplaced_post([down, across]: [Lines; 2], text: &Squares, is_ascii: bool) -> Option<Square> {
    let posts = (0..=down.squares).flat_map(|line| {
        let start = down.place_of_line(line) * text.codes.shape().columns;
        [0, across.squares].map(|side| Square(start + across.place_of_line(side)))
    });
    let mut missing = posts.filter(|&post| is_ascii && text.codes[post] <= b' ');
    let is_too_close = across.pitch == 1 || (is_ascii && down.pitch == 1);
    missing.next().or(is_too_close.then_some(Square(0)))
}

/// Takes one character of the text, unless it has no place there.
fn add(drawing: &mut Drawing, at: u32, code: u8, stroke: Stroke, symbol: char) -> bool {
    let [down, across] = drawing.lines;
    let (row, column) = (at / drawing.text_columns, at % drawing.text_columns);
    let lines = (down.line_at(row), across.line_at(column));
    // With no text between two lines of posts, the arms of the posts are the walls.
    let is_bar = if lines.0.is_some() {
        down.pitch == 1 && DOWNWARDS.contains(symbol)
    } else {
        stroke == Stroke::Bar
    };
    match (lines, down.square_at(row), across.square_at(column)) {
        ((_, Some(line)), Some(row), _) if is_bar => drawing.build(row, line, Direction::Left),
        ((Some(line), None), _, Some(column)) if stroke == Stroke::Dash => {
            drawing.build(line, column, Direction::Up);
        }
        ((Some(_), Some(_)), ..) if stroke != Stroke::None => {}
        _ => return stroke == Stroke::None && drawing.mark(row, column, code),
    }
    true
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
