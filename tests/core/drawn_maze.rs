//! Draws random mazes as pictures. It shares no code with the reader of pictures.

#![expect(clippy::cast_precision_loss, clippy::cast_sign_loss, reason = "pictures are small")]

use std::ops::Range;

use fastrand::Rng;

type Rgb = [u8; 3];
pub const BLACK: Rgb = [0, 0, 0];
pub const WHITE: Rgb = [255, 255, 255];
/// Each is a wall's colour and a floor's.
const COLOURS: [[Rgb; 2]; 6] = [
    [BLACK, WHITE],
    [BLACK, WHITE],
    [WHITE, BLACK],
    [[30, 40, 110], [250, 240, 200]],
    [[90, 90, 90], [210, 210, 210]],
    [[120, 220, 250], [20, 20, 40]],
];

/// Rows of `#`, `.`, `S` and `E`, with a post in every second row and column.
pub struct DrawnMaze {
    rows: Vec<Vec<u8>>,
    /// If not, its start and its end are openings in the outer wall.
    pub has_dots: bool,
}

#[derive(Debug)]
pub struct Look {
    wall_width: f64,
    floor_width: f64,
    margin: f64,
    colours: [Rgb; 2],
    /// True if a pixel on an edge gets a colour between the two.
    is_smooth: bool,
    has_round_dots: bool,
}

pub struct Pixels {
    pub width: usize,
    pub rgba: Vec<u8>,
}

fn among(rng: &mut Rng, range: Range<f64>) -> f64 {
    range.start + rng.f64() * (range.end - range.start)
}

impl Look {
    pub fn random(rng: &mut Rng, wall_width: f64, floor_width: f64) -> Self {
        let margins = [0.0, wall_width, f64::from(rng.u8(1..30))];
        Self {
            wall_width,
            floor_width,
            margin: margins[rng.usize(..margins.len())],
            colours: COLOURS[rng.usize(..COLOURS.len())],
            is_smooth: rng.bool(),
            has_round_dots: floor_width > 6.0 && rng.bool(),
        }
    }

    pub fn of_blocks(rng: &mut Rng, widths: Range<f64>) -> Self {
        let width = among(rng, widths);
        Self::random(rng, width, width)
    }

    pub fn of_thin_walls(rng: &mut Rng) -> Self {
        let (wall_width, floor_width) = (among(rng, 1.0..4.0), among(rng, 9.0..20.0));
        Self::random(rng, wall_width, floor_width)
    }

    pub fn has_thin_walls(&self) -> bool {
        self.wall_width < self.floor_width
    }
}

impl DrawnMaze {
    pub fn random(rng: &mut Rng) -> Self {
        let (height, width) = (rng.usize(3..12), rng.usize(3..12));
        let mut rows = vec![vec![b'#'; 2 * width + 1]; 2 * height + 1];
        let mut stack = vec![(1_usize, 1_usize)];
        rows[1][1] = b'.';
        while let Some(&(y, x)) = stack.last() {
            let around = [(y + 2, x), (y, x + 2), (y.wrapping_sub(2), x), (y, x.wrapping_sub(2))];
            let is_new =
                |&(y, x): &(usize, usize)| rows.get(y).and_then(|row| row.get(x)) == Some(&b'#');
            let Some(next) = rng.choice(around.into_iter().filter(is_new).collect::<Vec<_>>())
            else {
                stack.pop();
                continue;
            };
            rows[y.midpoint(next.0)][x.midpoint(next.1)] = b'.';
            rows[next.0][next.1] = b'.';
            stack.push(next);
        }
        for _ in 0..rng.usize(..4) {
            rows[2 * rng.usize(1..height)][2 * rng.usize(..width) + 1] = b'.';
        }
        let has_dots = rng.bool();
        let inset = usize::from(has_dots);
        rows[inset][2 * rng.usize(..width) + 1] = b'S';
        rows[2 * height - inset][2 * rng.usize(..width) + 1] = b'E';
        Self { rows, has_dots }
    }

    /// The map that a picture of it should give.
    pub fn text(&self, has_thin_walls: bool) -> String {
        let written = |y: usize, x: usize| {
            let is_wall = self.rows[y][x] == b'#';
            // In a drawing, the mark of an opening stands in the square behind it.
            let mark = || {
                let opening =
                    [y - 1, y + 1].into_iter().filter(|&y| y % (self.rows.len() - 1) == 0);
                let mut symbols = opening.chain([y]).map(|y| char::from(self.rows[y][x]));
                symbols.rfind(char::is_ascii_alphabetic).unwrap_or(' ')
            };
            match (y % 2, x % 2) {
                _ if !has_thin_walls => char::from(self.rows[y][x]).to_string(),
                (0, 0) => "+".to_owned(),
                (0, _) => (if is_wall { "--" } else { "  " }).to_owned(),
                (_, 0) => (if is_wall { "|" } else { " " }).to_owned(),
                _ => format!("{} ", mark()),
            }
        };
        let line = |y| (0..self.rows[0].len()).map(|x| written(y, x)).collect::<String>() + "\n";
        (0..self.rows.len()).map(line).collect()
    }

    pub fn painted(&self, look: &Look) -> Pixels {
        let pitch = look.wall_width + look.floor_width;
        // This gives the row or column at a place, and how far the place is from the middle of a floor square.
        let index_at = |place: f64| {
            let inside = place - look.margin;
            let in_floor = inside % pitch - look.wall_width;
            let index = 2 * (inside / pitch) as usize + usize::from(in_floor >= 0.0);
            (inside >= 0.0).then_some((index, in_floor / look.floor_width - 0.5))
        };
        let length =
            |count: usize| 2.0 * look.margin + (count / 2) as f64 * pitch + look.wall_width;
        let colour_at = |x: f64, y: f64| {
            let place = index_at(y).zip(index_at(x));
            let symbol = place.and_then(|((row, down), (column, across))| {
                let is_in_dot =
                    self.has_dots && (!look.has_round_dots || down.hypot(across) < 0.35);
                self.rows.get(row)?.get(column).filter(|&&it| it == b'#' || is_in_dot)
            });
            match symbol {
                Some(b'#') => look.colours[0],
                Some(b'S') => [0, 190, 40],
                Some(b'E') => [235, 20, 20],
                _ => look.colours[1],
            }
        };
        let offsets: &[f64] = if look.is_smooth { &[-0.33, 0.0, 0.33] } else { &[0.0] };
        let [height, width] =
            [self.rows.len(), self.rows[0].len()].map(|it| length(it).round() as usize);
        Pixels::of(width, height, &|x, y| {
            let mut sum = [0; 3];
            for (down, across) in
                offsets.iter().flat_map(|down| offsets.iter().map(move |it| (down, it)))
            {
                let colour = colour_at(x + across, y + down);
                sum = [0, 1, 2].map(|channel| sum[channel] + usize::from(colour[channel]));
            }
            sum.map(|channel| (channel / offsets.len().pow(2)) as u8)
        })
    }
}

impl Pixels {
    /// `colour_at` is given the centre of each pixel.
    pub fn of(width: usize, height: usize, colour_at: &dyn Fn(f64, f64) -> Rgb) -> Self {
        let pixel = |index: usize| {
            let [red, green, blue] =
                colour_at((index % width) as f64 + 0.5, (index / width) as f64 + 0.5);
            [red, green, blue, 255]
        };
        Self { width, rgba: (0..width * height).flat_map(pixel).collect() }
    }

    /// What is left of it once it has been saved as JPEG.
    pub fn as_jpeg(&self, quality: u8) -> Self {
        let mut file = Vec::new();
        let height = self.rgba.len() / 4 / self.width;
        jpeg_encoder::Encoder::new(&mut file, quality)
            .encode(&self.rgba, self.width as u16, height as u16, jpeg_encoder::ColorType::Rgba)
            .unwrap();
        let rgb = jpeg_decoder::Decoder::new(file.as_slice()).decode().unwrap();
        let rgba = rgb.chunks(3).flat_map(|pixel| [pixel[0], pixel[1], pixel[2], 255]).collect();
        Self { width: self.width, rgba }
    }
}
