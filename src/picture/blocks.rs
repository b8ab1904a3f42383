//! A maze whose walls are squares of the same size as those of its floor.

use std::cmp::Ordering;
use std::ops::Range;

use super::PictureRefusal;
use super::ends::{Position, dots_at_openings, is_an_outer_wall, marks};
use super::lines::{Lines, edges};
use super::shades::{Axis, Colour, Hue, Shades};

/// From this size of a square on, the floor may show around a dot, and squares are easy to count.
const ROOMY: f64 = 6.0;
/// With so many rows and columns together, a corridor all round with only two walls in it is no real maze.
const LARGE: usize = 30;

#[derive(Clone, Copy, PartialEq)]
enum Block {
    Plain(Colour),
    /// The colour is that of the floor around the dot, if any shows.
    Dot(Hue, Option<Colour>),
}

pub(super) fn read(shades: &Shades) -> Result<String, PictureRefusal> {
    let edges = Axis::BOTH.map(|axis| edges(shades, axis));
    let lines = Lines::through(&edges[0]).zip(Lines::through(&edges[1]));
    let (across, down) = lines.ok_or(PictureRefusal::NoGrid)?;
    // All that lies beyond the first line or the last counts as one square, however wide it is.
    let span = |axis, lines: Lines, line, inset: f64| {
        let Range { start, end } = lines.between(line, inset);
        let start = if line < 0 { 0.0 } else { start };
        start..if line == lines.last { shades.length(axis) as f64 } else { end }
    };
    let pitch = across.pitch.min(down.pitch);
    let block = |row, column| {
        let inner = |inset| {
            shades.patch(
                span(Axis::Across, across, column, inset),
                span(Axis::Down, down, row, inset),
            )
        };
        let middle = inner((0.25 * pitch).max(0.75));
        let around = || inner(1.0).background().filter(|_| pitch >= ROOMY);
        middle
            .dot()
            .map_or_else(|| middle.colour().map(Block::Plain), |hue| Ok(Block::Dot(hue, around())))
    };
    let row_of_blocks = |row| (-1..=across.last).map(|column| block(row, column)).collect();
    let blocks = (-1..=down.last).map(row_of_blocks).collect::<Result<Vec<Vec<_>>, _>>()?;

    let borders = Axis::BOTH.into_iter().zip([across, down]).flat_map(|(axis, lines)| {
        let widths = [lines.place(0), shades.length(axis) as f64 - lines.place(lines.last)];
        widths.map(|width| lines.compared_with_a_square(width))
    });
    let borders: Vec<_> = borders.collect();
    let grid = choose(&blocks, shades.darker, borders.iter().any(|border| border.is_ne()))?;
    if !grid.has_a_sound_outer_wall(&borders) {
        return Err(PictureRefusal::UnevenOuterWall);
    }

    // Tiny squares are easily miscounted. Those of one and of two pixels in turn even pass for squares of
    // one, with some rows twice. A maze with posts shows by those that it has been counted rightly.
    let seen = (edges[0].len() + edges[1].len()) as f64 / f64::from(across.last + down.last + 2);
    let is_sure =
        pitch >= ROOMY || (across.is_exact && down.is_exact && (pitch > 1.5 || seen > 0.98));
    if !is_sure && !grid.has_posts() {
        return Err(PictureRefusal::NoGrid);
    }
    let [left, _, top, _] = grid.has_margin.map(|has_margin| f64::from(u8::from(!has_margin)));
    let in_squares = |[x, y]: [f64; 2]| [down.squares_to(y) + top, across.squares_to(x) + left];
    let mut dots = grid.dots();
    if dots.is_empty() {
        dots = dots_at_openings(shades, &grid.openings(), in_squares);
    }
    grid.text(&dots)
}

/// Decides which colour is the wall. A margin around an outer wall looks just like an outer wall around a
/// corridor, so the walls alone may fit either.
fn choose(
    blocks: &[Vec<Block>],
    darker: Colour,
    has_an_odd_border: bool,
) -> Result<WalledGrid<'_>, PictureRefusal> {
    let [dark, light] =
        [darker, darker.other()].map(|wall| WalledGrid::with_walls_of(wall, blocks));
    if dark.is_none() && light.is_none() {
        return Err(PictureRefusal::NoOuterWall);
    }
    let by_dots = |grid: &Option<WalledGrid>| grid.as_ref().and_then(WalledGrid::suits_its_dots);
    let has_openings =
        |grid: &Option<WalledGrid>| grid.as_ref().is_some_and(|it| it.openings().len() == 2);
    let chosen = match (by_dots(&dark), by_dots(&light)) {
        // Dots lie on the floor.
        (Some(true), Some(true)) => None,
        (Some(true), _) => dark,
        (_, Some(true)) => light,
        // Light walls with two openings, unless these may be a corridor inside dark walls.
        (_, None) if has_openings(&light) => {
            let is_large = blocks.len() + blocks[0].len() >= LARGE;
            light.filter(|it| is_large || (it.has_posts() && (dark.is_none() || has_an_odd_border)))
        }
        // Walls are usually dark.
        (None, _) => dark,
        _ => None,
    };
    chosen.ok_or(PictureRefusal::EitherColour)
}

/// The blocks inside the margin, with one colour taken as the wall.
struct WalledGrid<'a> {
    wall: Colour,
    rows: Vec<&'a [Block]>,
    /// On the left, the right, the top and the bottom.
    has_margin: [bool; 4],
}

impl<'a> WalledGrid<'a> {
    /// It is `None` unless that colour makes an outer wall.
    fn with_walls_of(wall: Colour, blocks: &'a [Vec<Block>]) -> Option<Self> {
        let floor = Block::Plain(wall.other());
        let inside = |length: usize, is_margin: &dyn Fn(usize) -> bool| {
            usize::from(is_margin(0))..length - usize::from(is_margin(length - 1))
        };
        let rows = inside(blocks.len(), &|row| blocks[row].iter().all(|&it| it == floor));
        let columns =
            inside(blocks[0].len(), &|column| blocks.iter().all(|row| row[column] == floor));
        if rows.len().min(columns.len()) < 3 {
            return None;
        }
        let has_margin = [
            columns.start > 0,
            columns.end < blocks[0].len(),
            rows.start > 0,
            rows.end < blocks.len(),
        ];
        let rows = blocks[rows].iter().map(|row| &row[columns.clone()]).collect();
        let grid = Self { wall, rows, has_margin };
        let length = 2 * (grid.rows.len() + columns.len()) - 4;
        is_an_outer_wall(grid.openings().len(), length).then_some(grid)
    }

    fn blocks(&self) -> impl Iterator<Item = (Position, Block)> {
        self.rows.iter().enumerate().flat_map(|(row, blocks)| {
            blocks.iter().enumerate().map(move |(column, &block)| ((row, column), block))
        })
    }

    fn is_on_the_edge(&self, (row, column): Position) -> bool {
        [0, self.rows.len() - 1].contains(&row) || [0, self.rows[0].len() - 1].contains(&column)
    }

    fn openings(&self) -> Vec<Position> {
        let gaps = self.blocks().filter(|&(_, block)| block != Block::Plain(self.wall));
        gaps.map(|(square, _)| square).filter(|&square| self.is_on_the_edge(square)).collect()
    }

    /// An outer wall with no margin has been counted as one square, whatever its width. If it is thinner,
    /// the squares may be smaller than they seem. If it is thicker, an opening in it is longer.
    fn has_a_sound_outer_wall(&self, borders: &[Ordering]) -> bool {
        let (last_row, last_column) = (self.rows.len() - 1, self.rows[0].len() - 1);
        if self.is_walled_twice(borders) && !self.has_posts() {
            return false;
        }
        let openings = self.openings();
        let is_in = |side: usize, (row, column): Position| {
            [column == 0, column == last_column, row == 0, row == last_row][side]
        };
        (0..4).filter(|&side| !self.has_margin[side]).all(|side| match borders[side] {
            Ordering::Less => false,
            Ordering::Equal => true,
            Ordering::Greater => !openings.iter().any(|&opening| is_in(side, opening)),
        })
    }

    /// All walls seem thick if the grid is too fine, as it is where a thin route has been drawn in.
    fn is_walled_twice(&self, borders: &[Ordering]) -> bool {
        let (last_row, last_column) = (self.rows.len() - 1, self.rows[0].len() - 1);
        let depth =
            |(row, column): Position| row.min(last_row - row).min(column).min(last_column - column);
        let ring: Vec<_> = self.blocks().filter(|&(square, _)| depth(square) == 1).collect();
        let gaps = ring.iter().filter(|&&(_, block)| block != Block::Plain(self.wall)).count();
        let is_thick = |side: usize| !self.has_margin[side] && borders[side].is_gt();
        is_an_outer_wall(gaps, ring.len()) || (0..4).all(is_thick)
    }

    /// Most mazes have a post in every second row and column, and floor between each four posts.
    fn has_posts(&self) -> bool {
        let last = (self.rows.len() - 1, self.rows[0].len() - 1);
        let has_an_inner_post = last.0.min(last.1) >= 4;
        has_an_inner_post
            && parity(last) == 0
            && self.blocks().all(|(square, block)| match (parity(square), block) {
                (0, Block::Plain(colour)) => colour == self.wall,
                (2, Block::Plain(colour)) => colour != self.wall,
                _ => true,
            })
    }

    /// Whether the dots lie on this grid's floor. It is `None` if they do not tell.
    fn suits_its_dots(&self) -> Option<bool> {
        let dots = || self.blocks().filter(|(_, block)| matches!(block, Block::Dot(..)));
        let around =
            dots().find_map(|(_, dot)| if let Block::Dot(_, around) = dot { around } else { None });
        if let Some(floor) = around {
            return Some(floor != self.wall);
        }
        let is_on_floor =
            |square| parity(square) == if self.is_on_the_edge(square) { 1 } else { 2 };
        let is_on_a_post = dots().any(|(square, _)| parity(square) == 0);
        let tells = is_on_a_post || dots().all(|(square, _)| is_on_floor(square));
        (self.has_posts() && tells && dots().next().is_some()).then_some(!is_on_a_post)
    }

    fn dots(&self) -> Vec<(Position, Hue)> {
        let dot = |(square, block)| {
            if let Block::Dot(hue, _) = block { Some((square, hue)) } else { None }
        };
        self.blocks().filter_map(dot).collect()
    }

    fn text(&self, dots: &[(Position, Hue)]) -> Result<String, PictureRefusal> {
        let marks = marks(dots, &self.openings())?;
        let mut text = String::new();
        for (square, block) in self.blocks() {
            let plain = if block == Block::Plain(self.wall) { '#' } else { '.' };
            text.push(marks.iter().find(|mark| mark.0 == square).map_or(plain, |mark| mark.1));
            text.extend((square.1 + 1 == self.rows[0].len()).then_some('\n'));
        }
        Ok(text)
    }
}

/// It is 0 for the place of a post, and 2 between four posts.
fn parity((row, column): Position) -> usize {
    row % 2 + column % 2
}
