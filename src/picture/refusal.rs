//! Why a picture is not read.

use std::fmt;

/// Why a picture is not read. It is displayed as a message for the user.
#[derive(Clone, Copy, Debug, PartialEq, Eq)]
pub enum PictureRefusal {
    /// Its file is damaged, or of another kind.
    Undecodable,
    /// It has more pixels than the limit.
    TooLarge {
        /// In pixels.
        width: usize,
        /// In pixels.
        height: usize,
    },
    /// It shows nothing.
    OneColour,
    /// It is probably a photograph.
    ManyColours,
    /// Its colours do not change along evenly spaced lines.
    NoGrid,
    /// The place around this pixel is neither wall nor floor.
    Unclear {
        /// From the left.
        x: usize,
        /// From the top.
        y: usize,
    },
    /// Nothing shows where the maze ends and its margin begins.
    NoOuterWall,
    /// The outer wall is not one square thick.
    UnevenOuterWall,
    /// Either colour could be the wall.
    EitherColour,
    /// The margin is not empty.
    BusyMargin,
    /// Each square is walled on all sides.
    EmptyGrid,
    /// Lines in the walls' colour run through the middle of the squares.
    DrawnRoute,
    /// Green and red do not mark one start and one end.
    ManyDots,
}

impl fmt::Display for PictureRefusal {
    fn fmt(&self, f: &mut fmt::Formatter<'_>) -> fmt::Result {
        f.write_str(match *self {
            Self::Undecodable => "It is damaged, or it is not a PNG, JPEG, GIF or WebP picture.",
            Self::TooLarge { width, height } => {
                return write!(
                    f,
                    "The picture has {width} × {height} pixels. The limit is as many as 4096 × 4096, so make it smaller."
                );
            }
            Self::OneColour => "The picture has only one colour.",
            Self::ManyColours => {
                "The picture has many colours or shades, as a photograph does. Use a clean picture in two colours."
            }
            Self::NoGrid => {
                "The picture shows no regular grid of squares. If it has a title, letters or a route, remove them. A maze that is round, tilted, drawn by hand or blurred cannot be read."
            }
            Self::Unclear { x, y } => {
                return write!(
                    f,
                    "The picture is neither clear wall nor clear floor around the pixel x = {x}, y = {y}. Use a sharper one, with nothing drawn on the maze."
                );
            }
            Self::NoOuterWall => {
                "The picture shows no wall around the maze, so it is not clear where the maze ends. Crop it to one maze with its outer wall."
            }
            Self::UnevenOuterWall => {
                "The picture's outer wall does not seem to be one square thick, so we cannot count the squares. Use one with a margin, and with no route drawn in."
            }
            Self::EitherColour => {
                "Either of the picture's two colours could be the wall. Use dark walls on a light floor, or put a green dot and a red dot on the floor."
            }
            Self::BusyMargin => "The picture has something beside the maze. Crop it to the maze.",
            Self::EmptyGrid => "The picture shows a grid with no gaps in it, which is no maze.",
            Self::DrawnRoute => {
                "The picture seems to have a route drawn in, in the colour of the walls. Use the maze without it."
            }
            Self::ManyDots => {
                "The picture is green or red in several squares, as if a route were drawn in. Use one dot for the start and one for the end."
            }
        })
    }
}
