//! Tells the start and the end of a pictured maze.

use super::PictureRefusal;
use super::shades::{Hue, Shades};

/// A square's row and column, from 0.
pub(super) type Position = (usize, usize);

/// An outer wall may have gaps in this many squares, or else in one of twenty.
const USUAL_GAPS: usize = 4;
/// A dot marks an opening from this many squares away.
const FURTHEST_DOT: f64 = 4.0;

pub(super) fn is_an_outer_wall(gaps: usize, length: usize) -> bool {
    gaps <= USUAL_GAPS.max(length / 20) && 2 * gaps < length
}

pub(super) fn touch(one: Position, other: Position) -> bool {
    one.0.abs_diff(other.0) <= 1 && one.1.abs_diff(other.1) <= 1
}

/// A dot or an arrow that stands in an opening, or outside it, counts as a dot on the opening's square.
/// `in_squares` turns a pixel's x and y into a row and a column.
pub(super) fn dots_at_openings(
    shades: &Shades,
    openings: &[Position],
    in_squares: impl Fn([f64; 2]) -> [f64; 2],
) -> Vec<(Position, Hue)> {
    let dot = |hue| {
        let [row, column] = in_squares(shades.middle_of(hue)?);
        let distance = |it: Position| (it.0 as f64 + 0.5 - row).hypot(it.1 as f64 + 0.5 - column);
        let nearest =
            openings.iter().min_by(|&&one, &&other| distance(one).total_cmp(&distance(other)))?;
        (distance(*nearest) <= FURTHEST_DOT).then_some((*nearest, hue))
    };
    [Hue::Green, Hue::Red].into_iter().filter_map(dot).collect()
}

/// The squares that get an S and an E. Dots go first, and then the openings in the outer wall.
pub(super) fn marks(
    dots: &[(Position, Hue)],
    openings: &[Position],
) -> Result<Vec<(Position, char)>, PictureRefusal> {
    Ok(match (dots, openings) {
        (&[(one, hue), (other, other_hue)], _) if hue != other_hue || !touch(one, other) => {
            let is_reversed = (hue, other_hue) == (Hue::Red, Hue::Green);
            if is_reversed {
                vec![(other, 'S'), (one, 'E')]
            } else {
                vec![(one, 'S'), (other, 'E')]
            }
        }
        (&[(dot, hue)], _) => {
            let (own, other) = if hue == Hue::Green { ('S', 'E') } else { ('E', 'S') };
            let free: Vec<_> = openings.iter().filter(|&&opening| opening != dot).collect();
            match free[..] {
                [&opening] => vec![(dot, own), (opening, other)],
                _ => vec![(dot, own)],
            }
        }
        ([], &[one, other]) if one != other => vec![(one, 'S'), (other, 'E')],
        ([], _) => Vec::new(),
        _ => return Err(PictureRefusal::ManyDots),
    })
}
