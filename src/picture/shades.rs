//! A picture as shades between its two main colours.

use std::ops::Range;

use super::PictureRefusal;

/// The shade of the second colour. That of the first is 0, and those above this one mean other colours.
const FULL: u8 = 200;
const GREEN: u8 = 253;
const RED: u8 = 254;
const OTHER: u8 = 255;

/// These two are distances between colours, whose channels run from 0 to 255.
const LEAST_CONTRAST: f64 = 40.0;
const MOST_TINT: f64 = 24.0;
/// JPEG blurs hues, so a tint may be stronger by this share of the two colours' difference in hue.
const BLURRED_HUE: f64 = 0.6;
/// This much is another colour in any picture.
const STRONG_TINT: f64 = 60.0;
/// In a clean picture, at least this share of the pixels is close to one of the two colours.
const LEAST_CLEAN: f64 = 0.6;
/// A dot covers at least this share of the middle of its square.
const LEAST_DOT: f64 = 0.15;
const LEAST_PIXELS_OF_A_HUE: usize = 8;

type Rgb = [f64; 3];

/// One of the two main colours. The first is the commonest.
#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Colour {
    First,
    Second,
}

impl Colour {
    pub fn other(self) -> Self {
        if self == Self::First { Self::Second } else { Self::First }
    }
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Hue {
    Green,
    Red,
}

#[derive(Clone, Copy, PartialEq, Eq)]
pub(super) enum Axis {
    Across,
    Down,
}

impl Axis {
    pub const BOTH: [Self; 2] = [Self::Across, Self::Down];

    /// Puts what is meant along this axis, and what is meant along the other, in the order of x and y.
    pub fn in_order<T>(self, along: T, beside: T) -> (T, T) {
        if self == Self::Across { (along, beside) } else { (beside, along) }
    }
}

pub(super) struct Shades {
    width: usize,
    pixels: Vec<u8>,
    pub darker: Colour,
}

impl Shades {
    pub fn of(width: usize, pixels: &[[u8; 4]]) -> Result<Self, PictureRefusal> {
        let backdrop = backdrop_for(pixels);
        let colours = || pixels.iter().map(|&pixel| over(backdrop, pixel));
        let (first, second) = main_colours(colours()).ok_or(PictureRefusal::OneColour)?;
        let shades: Vec<_> = colours().map(|colour| shade_of(colour, first, second)).collect();
        let is_clean = |&&shade: &&u8| shade < FULL / 5 || (FULL / 5 * 4..=FULL).contains(&shade);
        if (shades.iter().filter(is_clean).count() as f64) < LEAST_CLEAN * shades.len() as f64 {
            return Err(PictureRefusal::ManyColours);
        }
        let darker =
            if lightness(first) < lightness(second) { Colour::First } else { Colour::Second };
        Ok(Self { width, pixels: shades, darker })
    }

    pub fn length(&self, axis: Axis) -> usize {
        if axis == Axis::Across { self.width } else { self.pixels.len() / self.width }
    }

    /// Each line of pixels along an axis. A pixel is its share of the second colour, unless it has another.
    pub fn lines(&self, axis: Axis) -> impl Iterator<Item = impl Iterator<Item = Option<f64>>> {
        let (step, stride) = axis.in_order(1, self.width);
        let length = self.length(axis);
        (0..self.pixels.len() / length).map(move |line| {
            let pixels = self.pixels[line * stride..].iter().step_by(step).take(length);
            pixels.map(|&shade| (shade <= FULL).then(|| f64::from(shade) / f64::from(FULL)))
        })
    }

    /// The middle of all that has a hue, as x and y. A few stray pixels do not count.
    pub fn middle_of(&self, hue: Hue) -> Option<[f64; 2]> {
        let wanted = if hue == Hue::Green { GREEN } else { RED };
        let pixels = (0..self.pixels.len()).filter(|&index| self.pixels[index] == wanted);
        let count = pixels.clone().count();
        let sums = pixels.fold([0.0; 2], |[x, y], index| {
            [x + (index % self.width) as f64, y + (index / self.width) as f64]
        });
        (count >= LEAST_PIXELS_OF_A_HUE).then(|| sums.map(|sum| sum / count as f64 + 0.5))
    }

    /// Sums up the pixels whose centres lie in a rectangle. If there is none, it takes the nearest.
    pub fn patch(&self, across: Range<f64>, down: Range<f64>) -> Patch {
        let columns = pixels_in(&across, self.width);
        let rows = pixels_in(&down, self.length(Axis::Down));
        let mut patch = Patch {
            middle: (columns.start.midpoint(columns.end), rows.start.midpoint(rows.end)),
            area: columns.len() * rows.len(),
            ..Patch::default()
        };
        for row in rows {
            for &shade in &self.pixels[row * self.width..][columns.clone()] {
                match shade {
                    GREEN => patch.green += 1,
                    RED => patch.red += 1,
                    OTHER => {}
                    _ => {
                        patch.known += 1;
                        patch.second += usize::from(shade > FULL / 2);
                        patch.sum += f64::from(shade) / f64::from(FULL);
                    }
                }
            }
        }
        patch
    }
}

/// What a rectangle of pixels holds.
#[derive(Default)]
pub(super) struct Patch {
    middle: (usize, usize),
    pub area: usize,
    /// How many pixels are shades of the two colours, and how many of those are nearer to the second.
    known: usize,
    second: usize,
    /// The sum of their shares of the second colour.
    sum: f64,
    green: usize,
    red: usize,
}

impl Patch {
    /// How many pixels it would take to hold all that it has of a colour.
    pub fn amount_of(&self, colour: Colour) -> f64 {
        if colour == Colour::Second { self.sum } else { self.known as f64 - self.sum }
    }

    /// How many pixels are nearer to a colour than to the other.
    pub fn count_of(&self, colour: Colour) -> usize {
        if colour == Colour::Second { self.second } else { self.known - self.second }
    }

    /// The colour that nearly all of it has, where it has either. A few stray pixels do not count.
    pub fn background(&self) -> Option<Colour> {
        let known = self.known as f64;
        if 8 * self.known < self.area {
            return None;
        }
        [Colour::First, Colour::Second].into_iter().find(|&colour| {
            self.amount_of(colour) > 0.75 * known && self.count_of(colour) as f64 >= 0.95 * known
        })
    }

    pub fn colour(&self) -> Result<Colour, PictureRefusal> {
        self.background().filter(|_| !self.is_covered()).ok_or(self.unclear())
    }

    pub fn dot(&self) -> Option<Hue> {
        let (hue, count) =
            if self.green > self.red { (Hue::Green, self.green) } else { (Hue::Red, self.red) };
        (count as f64 >= LEAST_DOT * self.area as f64).then_some(hue)
    }

    /// True if most of it has neither of the two colours.
    pub fn is_covered(&self) -> bool {
        2 * self.known <= self.area
    }

    pub fn unclear(&self) -> PictureRefusal {
        PictureRefusal::Unclear { x: self.middle.0, y: self.middle.1 }
    }
}

fn pixels_in(span: &Range<f64>, length: usize) -> Range<usize> {
    let pixel = |place: f64| (place.max(0.0) as usize).min(length);
    let inside = pixel(span.start + 0.5)..pixel(span.end + 0.5);
    let nearest = pixel(span.start.midpoint(span.end)).min(length - 1);
    if inside.is_empty() { nearest..nearest + 1 } else { inside }
}

/// What is transparent counts as black behind light walls, and as white behind any others.
fn backdrop_for(pixels: &[[u8; 4]]) -> f64 {
    let mut opaque = pixels.iter().filter(|pixel| pixel[3] > 127);
    let count = opaque.clone().count();
    let light = opaque.by_ref().filter(|&&pixel| lightness(over(0.0, pixel)) > 170.0).count();
    if 10 * light > 9 * count { 0.0 } else { 255.0 }
}

fn over(backdrop: f64, [red, green, blue, alpha]: [u8; 4]) -> Rgb {
    let opacity = f64::from(alpha) / 255.0;
    [red, green, blue].map(|channel| opacity * f64::from(channel) + (1.0 - opacity) * backdrop)
}

fn lightness([red, green, blue]: Rgb) -> f64 {
    0.3 * red + 0.59 * green + 0.11 * blue
}

fn minus(one: Rgb, other: Rgb) -> Rgb {
    [0, 1, 2].map(|channel| one[channel] - other[channel])
}

fn dot_product(one: Rgb, other: Rgb) -> f64 {
    one[0] * other[0] + one[1] * other[1] + one[2] * other[2]
}

/// The commonest colour, and the one that adds the most contrast to it.
fn main_colours(colours: impl Iterator<Item = Rgb>) -> Option<(Rgb, Rgb)> {
    let mut bins = vec![(0.0, [0.0; 3]); 16 * 16 * 16];
    for colour in colours {
        let index = colour.iter().fold(0, |index, &channel| 16 * index + channel as usize / 16);
        let (count, sum) = &mut bins[index];
        *count += 1.0;
        *sum = [0, 1, 2].map(|channel| sum[channel] + colour[channel]);
    }
    bins.retain(|&(count, _)| count > 0.0);
    let means = || bins.iter().map(|&(count, sum)| (count, sum.map(|channel| channel / count)));
    let (_, first) = means().max_by(|one, other| one.0.total_cmp(&other.0))?;
    let contrasts = means().filter_map(|(count, colour)| {
        let squared = dot_product(minus(colour, first), minus(colour, first));
        (squared > LEAST_CONTRAST * LEAST_CONTRAST).then_some((count * squared, colour))
    });
    Some((first, contrasts.max_by(|one, other| one.0.total_cmp(&other.0))?.1))
}

fn shade_of(colour: Rgb, first: Rgb, second: Rgb) -> u8 {
    let (way, offset) = (minus(second, first), minus(colour, first));
    let share = dot_product(offset, way) / dot_product(way, way);
    let tint = minus(offset, way.map(|channel| channel * share.clamp(-0.2, 2.0)));
    let hue = way.map(|channel| channel - lightness(way));
    let most_tint = MOST_TINT + BLURRED_HUE * dot_product(hue, hue).sqrt();
    let [red, green, blue] = colour;
    if dot_product(tint, tint) <= most_tint.min(STRONG_TINT).powi(2) {
        // JPEG keeps lightness sharp, and blurs hue.
        let is_by_lightness = lightness(way).abs() > LEAST_CONTRAST;
        let share = if is_by_lightness { lightness(offset) / lightness(way) } else { share };
        (share.clamp(0.0, 1.0) * f64::from(FULL)).round() as u8
    } else if red > green.max(blue) + 30.0 {
        RED
    } else if green > red + 25.0 && green > blue + 10.0 {
        GREEN
    } else {
        OTHER
    }
}
