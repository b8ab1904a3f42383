//! Tells the start and the end of a pictured maze.

use super::PictureRefusal;
use super::shades::Hue;

/// A square's row and column, from 0.
pub(super) type Position = (usize, usize);

/// An outer wall may have gaps in this many squares, or else in one of twenty.
const USUAL_GAPS: usize = 4;

pub(super) fn is_an_outer_wall(gaps: usize, length: usize) -> bool {
    gaps <= USUAL_GAPS.max(length / 20) && 2 * gaps < length
}

pub(super) fn touch(one: Position, other: Position) -> bool {
    one.0.abs_diff(other.0) <= 1 && one.1.abs_diff(other.1) <= 1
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
