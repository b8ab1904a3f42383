//! Reads a picture of a maze, and writes it as a map.
//!
//! [`shades`] finds the picture's two colours, and [`lines`] the grid on which they change. [`blocks`] or
//! [`thin_walls`] then looks at each square. If one of them is in doubt, the picture is refused.

#![expect(
    clippy::cast_precision_loss,
    clippy::cast_sign_loss,
    reason = "places in a picture are small, and are clamped to it before they index it"
)]

mod blocks;
mod ends;
mod lines;
mod refusal;
mod shades;
mod thin_walls;

use imagesize::ImageType;

use lines::typical_widths;
pub use refusal::PictureRefusal;
use shades::{Colour, Shades};

const MOST_PIXELS: usize = 4096 * 4096;
/// Stripes of one colour are thin walls if they are at most this share of the other's width.
const THIN: f64 = 0.7;
/// Stripes that are thinner than this cannot be the blocks of a sparse maze.
const SURELY_THIN: f64 = 0.3;

/// The kinds of file that hold a picture.
#[derive(Clone, Copy, PartialEq, Eq)]
pub enum PictureFormat {
    /// The command decodes only this one.
    Png,
    /// JPEG, GIF or WebP.
    Other,
}

/// Looks at the first bytes of a file. It is `None` if they begin no picture.
pub fn picture_format(file: &[u8]) -> Option<PictureFormat> {
    let format = imagesize::image_type(file).ok()?;
    Some(if format == ImageType::Png { PictureFormat::Png } else { PictureFormat::Other })
}

/// Reads the size of a picture from its file, without decoding it.
///
/// # Errors
///
/// If it has too many pixels, or states no size.
pub fn check_picture_size(file: &[u8]) -> Result<(), PictureRefusal> {
    let size = imagesize::blob_size(file).map_err(|_| PictureRefusal::Undecodable)?;
    if size.width.saturating_mul(size.height) > MOST_PIXELS {
        return Err(PictureRefusal::TooLarge { width: size.width, height: size.height });
    }
    Ok(())
}

/// The text of the maze that a picture shows. Each pixel is four bytes: red, green, blue and alpha.
///
/// # Errors
///
/// If it shows no clean maze on a regular grid.
pub fn read_picture(width: usize, rgba: &[u8]) -> Result<String, PictureRefusal> {
    let shades = Shades::of(width, rgba.as_chunks().0)?;
    let [first, second] = typical_widths(&shades).ok_or(PictureRefusal::NoGrid)?;
    let (wall, thin, wide) = if first < second {
        (Colour::First, first, second)
    } else {
        (Colour::Second, second, first)
    };
    if thin > THIN * wide || wide - thin < 1.5 {
        return blocks::read(&shades);
    }
    thin_walls::read(&shades, wall, thin).or_else(|refusal| {
        if thin < SURELY_THIN * wide { Err(refusal) } else { blocks::read(&shades) }
    })
}
