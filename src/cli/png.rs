//! Opens a picture of a maze as a map.

use std::io::Cursor;

use mazetrace::tools::{PictureFormat, PictureRefusal, check_picture_size, read_picture};
use png::{ColorType, Decoder, DecodingError, Transformations};

/// The text of the maze, or a message that says why there is none.
pub fn map_in(file: &[u8], format: PictureFormat) -> Result<String, String> {
    if format != PictureFormat::Png {
        return Err(
            "The command reads a picture only as PNG. Save it so, or open it in the page.".into()
        );
    }
    let read = || {
        check_picture_size(file)?;
        let (width, rgba) = decode(file).map_err(|_| PictureRefusal::Undecodable)?;
        read_picture(width, &rgba)
    };
    read().map_err(|refusal| match refusal {
        PictureRefusal::Undecodable => "It is not text, and as a PNG it is damaged.".to_owned(),
        other => other.to_string(),
    })
}

fn decode(file: &[u8]) -> Result<(usize, Vec<u8>), DecodingError> {
    let mut decoder = Decoder::new(Cursor::new(file));
    decoder.set_transformations(Transformations::ALPHA | Transformations::STRIP_16);
    let mut reader = decoder.read_info()?;
    let mut pixels = vec![0; reader.output_buffer_size().ok_or(DecodingError::LimitsExceeded)?];
    let frame = reader.next_frame(&mut pixels)?;
    pixels.truncate(frame.buffer_size());
    if frame.color_type == ColorType::GrayscaleAlpha {
        let greys = pixels.as_chunks().0.iter();
        pixels = greys.flat_map(|&[grey, alpha]| [grey, grey, grey, alpha]).collect();
    }
    Ok((frame.width as usize, pixels))
}
