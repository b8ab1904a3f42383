//! A maze whose walls are lines between its squares.

use std::ops::Range;

use super::PictureRefusal;
use super::ends::{Position, dots_at_openings, is_an_outer_wall, marks};
use super::lines::{Lines, edges, middles};
use super::shades::{Axis, Colour, Hue, Shades};

/// A side of a square is open below the first share of a wall's ink, and is a wall above the second.
const DOUBTFUL_INK: Range<f64> = 0.3..0.55;
/// A side is looked at in so many parts, which have to agree.
const PARTS: u8 = 3;
/// A square that is longer than this, for its width, may be two squares with no wall between them.
const MOST_STRETCH: f64 = 1.7;

/// `width` is that of a wall, in pixels.
pub(super) fn read(shades: &Shades, wall: Colour, width: f64) -> Result<String, PictureRefusal> {
    // A wall's blurred edge reaches a little further than the wall.
    let reach = width / 2.0 + 1.0;
    let lines = |axis| {
        let edges = edges(shades, axis);
        let lines = Lines::through(&middles(shades, axis, wall, 1.5 * width + 1.0))?;
        let lines = lines.within(&(*edges.first()?..*edges.last()?), reach + 0.2 * lines.pitch);
        (lines.last > 1 && lines.pitch > 2.0 * reach).then_some(lines)
    };
    let (across, down) =
        lines(Axis::Across).zip(lines(Axis::Down)).ok_or(PictureRefusal::NoGrid)?;
    if across.pitch.max(down.pitch) > MOST_STRETCH * across.pitch.min(down.pitch) {
        return Err(PictureRefusal::NoGrid);
    }
    Drawing { shades, wall, width: width.max(1.0), reach, across, down }.text()
}

/// A route that is drawn through the middle of the squares makes a grid of half their size. Each true wall
/// then lies on every second line of that grid, and is two squares long.
fn is_a_coarser_maze(lines: &[Vec<bool>]) -> bool {
    let is_in_pairs =
        |line: &Vec<bool>| line.chunks(2).all(|pair| pair == [true; 2] || pair == [false; 2]);
    lines.len() > 3 && lines.len() % 2 == 1 && lines.iter().step_by(2).all(is_in_pairs)
}

struct Drawing<'a> {
    shades: &'a Shades,
    wall: Colour,
    width: f64,
    /// How far a wall may show from its line.
    reach: f64,
    across: Lines,
    down: Lines,
}

impl Drawing<'_> {
    fn text(&self) -> Result<String, PictureRefusal> {
        let dots = self.dots()?;
        let upright = self.walls(Axis::Across, dots.is_empty())?;
        let level = self.walls(Axis::Down, dots.is_empty())?;
        let (rows, columns) = (upright[0].len(), level[0].len());
        let gaps = |line: &[bool]| (0..line.len()).filter(|&at| !line[at]).collect::<Vec<_>>();
        let mut openings: Vec<Position> = Vec::new();
        for (line, row) in [(0, 0), (rows, rows - 1)] {
            openings.extend(gaps(&level[line]).into_iter().map(|column| (row, column)));
        }
        for (line, column) in [(0, 0), (columns, columns - 1)] {
            openings.extend(gaps(&upright[line]).into_iter().map(|row| (row, column)));
        }
        openings.sort_unstable();
        if !is_an_outer_wall(openings.len(), 2 * (rows + columns)) {
            return Err(PictureRefusal::NoOuterWall);
        }
        // Thin corridors that lead in from a thin margin look like the walls that touch an outer wall.
        let touching = |lines: &[Vec<bool>]| {
            let inner = lines[1..lines.len() - 1].iter();
            inner
                .flat_map(|line| [line[0], line[line.len() - 1]])
                .filter(|&is_wall| is_wall)
                .count()
        };
        if dots.is_empty() && openings.is_empty() && touching(&level) + touching(&upright) <= 2 {
            return Err(PictureRefusal::EitherColour);
        }
        self.check_that_the_lines_are_walls(!dots.is_empty(), openings.len() == 2)?;
        if upright.iter().chain(&level).flatten().all(|&is_wall| is_wall) {
            return Err(PictureRefusal::EmptyGrid);
        }
        if is_a_coarser_maze(&upright) && is_a_coarser_maze(&level) {
            return Err(PictureRefusal::DrawnRoute);
        }

        let in_squares = |[x, y]: [f64; 2]| [self.down.squares_to(y), self.across.squares_to(x)];
        let dots = if dots.is_empty() {
            dots_at_openings(self.shades, &openings, in_squares)
        } else {
            dots
        };
        let marks = marks(&dots, &openings)?;
        let mut text = String::new();
        for row in 0..=rows {
            text.extend(level[row].iter().map(|&is_wall| if is_wall { "+--" } else { "+  " }));
            text += "+\n";
            for column in (0..=columns).filter(|_| row < rows) {
                let mark =
                    marks.iter().find(|mark| mark.0 == (row, column)).map_or(' ', |mark| mark.1);
                text.push(if upright[column][row] { '|' } else { ' ' });
                text.extend(if column < columns { vec![mark, ' '] } else { vec!['\n'] });
            }
        }
        Ok(text)
    }

    /// It also makes sure that all other squares are plain floor.
    fn dots(&self) -> Result<Vec<(Position, Hue)>, PictureRefusal> {
        let middle = |lines: Lines, line| lines.between(line, self.reach.max(0.2 * lines.pitch));
        let mut dots = Vec::new();
        for row in 0..self.down.last {
            for column in 0..self.across.last {
                let patch = self.shades.patch(middle(self.across, column), middle(self.down, row));
                if let Some(hue) = patch.dot() {
                    dots.push(((row as usize, column as usize), hue));
                } else if patch.colour()? == self.wall {
                    return Err(patch.unclear());
                }
            }
        }
        Ok(dots)
    }

    /// For each line that crosses an axis, and each square beside that line, whether a wall stands there.
    /// Where no square has a dot, there may be `dots_in_openings`.
    fn walls(&self, axis: Axis, dots_in_openings: bool) -> Result<Vec<Vec<bool>>, PictureRefusal> {
        let (crossing, beside) = axis.in_order(self.across, self.down);
        let is_wall = |line, square| {
            let band = crossing.place(line) - self.reach..crossing.place(line) + self.reach;
            let Range { start, end } = beside.between(square, self.reach);
            // A dot's colour may have run over a thin wall.
            let (across, down) = axis.in_order(self.on_the_line(crossing, line), start..end);
            let on_the_line = self.shades.patch(across, down);
            let is_outer = line == 0 || line == crossing.last;
            if on_the_line.is_covered() && !(is_outer && dots_in_openings) {
                return Err(on_the_line.unclear());
            }
            let length = (end - start) / f64::from(PARTS);
            let mut verdict = None;
            for from in (0..PARTS).map(|part| start + f64::from(part) * length) {
                let (across, down) = axis.in_order(band.clone(), from..from + length);
                let patch = self.shades.patch(across, down);
                let pixels_along = ((from + length).round() - from.round()).max(1.0);
                let ink = patch.amount_of(self.wall) / pixels_along / self.width;
                let is_wall = ink >= DOUBTFUL_INK.end;
                if DOUBTFUL_INK.contains(&ink) || *verdict.get_or_insert(is_wall) != is_wall {
                    return Err(patch.unclear());
                }
            }
            Ok(verdict == Some(true))
        };
        let on_a_line = |line| (0..beside.last).map(|square| is_wall(line, square)).collect();
        (0..=crossing.last).map(on_a_line).collect()
    }

    /// The stretch that a wall on a line covers.
    fn on_the_line(&self, lines: Lines, line: i32) -> Range<f64> {
        lines.place(line) - self.width / 2.0..lines.place(line) + self.width / 2.0
    }

    fn has_a_dot_on_a_post(&self) -> bool {
        let post = |row, column| {
            self.shades
                .patch(self.on_the_line(self.across, column), self.on_the_line(self.down, row))
        };
        (0..=self.down.last)
            .any(|row| (0..=self.across.last).any(|column| post(row, column).is_covered()))
    }

    /// Thin corridors between thick walls look like thin walls. They give themselves away by dots that
    /// lie where the lines cross, by the corridors that lead in, or by a margin in their colour.
    fn check_that_the_lines_are_walls(
        &self,
        has_dots: bool,
        has_two_openings: bool,
    ) -> Result<(), PictureRefusal> {
        let whole = |axis| 0.0..self.shades.length(axis) as f64;
        let maze = |lines: Lines| lines.place(0) - self.reach..lines.place(lines.last) + self.reach;
        let all = self.shades.patch(whole(Axis::Across), whole(Axis::Down));
        let inside = self.shades.patch(maze(self.across), maze(self.down));
        let [of_wall, of_floor] = [self.wall, self.wall.other()]
            .map(|colour| all.count_of(colour) - inside.count_of(colour));
        let (is_wall, is_floor) = (1000 * of_floor < of_wall, 1000 * of_wall <= of_floor);
        let is_usual = self.wall == self.shades.darker;
        if !is_wall && !is_floor {
            Err(PictureRefusal::BusyMargin)
        } else if self.has_a_dot_on_a_post() {
            Err(PictureRefusal::EitherColour)
        } else if has_dots || (is_floor && (has_two_openings || is_usual)) {
            Ok(())
        } else {
            Err(PictureRefusal::EitherColour)
        }
    }
}
