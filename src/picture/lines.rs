//! Finds the evenly spaced lines on which a picture's colours change. All places are in pixels.

use std::cmp::Ordering;
use std::iter::once;
use std::ops::Range;

use super::shades::{Axis, Colour, Shades};

/// Places are counted in so many bins for each pixel.
const BINS: f64 = 4.0;
/// A place is noise if the commonest place is this many times as common.
const NOISE: u32 = 30;

/// A stretch of one colour in a line of pixels, between two changes.
struct Stripe {
    colour: Colour,
    span: Range<f64>,
}

impl Stripe {
    fn width(&self) -> f64 {
        self.span.end - self.span.start
    }
}

/// The places in a line of pixels where the colour changes, each with the stripe that it ends. There is
/// no such stripe at the first change, nor after a pixel of a third colour.
fn changes(line: impl Iterator<Item = Option<f64>>) -> impl Iterator<Item = (f64, Option<Stripe>)> {
    let mut before = None;
    let mut start = None;
    line.enumerate().filter_map(move |(index, shade)| {
        let pair = std::mem::replace(&mut before, shade).zip(shade);
        start = start.filter(|_| shade.is_some());
        let (from, to) = pair.filter(|&(from, to): &(f64, f64)| (from > 0.5) != (to > 0.5))?;
        let place = index as f64 - 0.5 + (0.5 - from) / (to - from);
        let colour = if from > 0.5 { Colour::Second } else { Colour::First };
        Some((place, start.replace(place).map(|start| Stripe { colour, span: start..place })))
    })
}

/// The middles of a colour's stripes that are no wider than `widest`. A stripe may end at the picture's edge.
pub(super) fn middles(shades: &Shades, axis: Axis, colour: Colour, widest: f64) -> Vec<f64> {
    let beyond = || once(Some(if colour == Colour::First { 1.0 } else { 0.0 }));
    let lines = shades.lines(axis).map(|line| beyond().chain(line).chain(beyond()));
    let stripes = lines.flat_map(changes).filter_map(|(_, stripe)| stripe);
    let thin = stripes.filter(|stripe| stripe.colour == colour && stripe.width() <= widest);
    common_places(thin.map(|stripe| stripe.span.start.midpoint(stripe.span.end) - 1.0))
}

/// The places along an axis where the colour often changes.
pub(super) fn edges(shades: &Shades, axis: Axis) -> Vec<f64> {
    common_places(shades.lines(axis).flat_map(changes).map(|(place, _)| place))
}

/// For each of the two colours, how wide its stripes are where they are one wall or one square wide.
pub(super) fn typical_widths(shades: &Shades) -> Option<[f64; 2]> {
    let mut counts = [Counts::default(), Counts::default()];
    let lines = Axis::BOTH.into_iter().flat_map(|axis| shades.lines(axis));
    for stripe in lines.flat_map(changes).filter_map(|(_, stripe)| stripe) {
        counts[stripe.colour as usize].add(stripe.width());
    }
    let typical = |counts: &Counts| {
        let narrow = counts.bin_after(counts.0.iter().sum::<u32>() / 5)?;
        Some(counts.mean(0..counts.0.len().min(narrow * 3 / 2 + 2)))
    };
    Some([typical(&counts[0])?, typical(&counts[1])?])
}

/// The places around which many of these lie, in order.
fn common_places(places: impl Iterator<Item = f64>) -> Vec<f64> {
    let mut counts = Counts::default();
    places.for_each(|place| counts.add(place));
    let most = counts.0.iter().copied().max().unwrap_or(0);
    let common: Vec<_> = (0..counts.0.len()).filter(|&bin| NOISE * counts.0[bin] > most).collect();
    let clusters = common.chunk_by(|one, next| next - one <= 2);
    clusters.map(|bins| counts.mean(bins[0]..bins[bins.len() - 1] + 1)).collect()
}

/// How often each length or place occurs, in bins.
#[derive(Default)]
struct Counts(Vec<u32>);

impl Counts {
    fn add(&mut self, value: f64) {
        let bin = (value * BINS).round() as usize;
        self.0.resize(self.0.len().max(bin + 1), 0);
        self.0[bin] += 1;
    }

    /// The bin of the value that has so many smaller ones.
    fn bin_after(&self, smaller: u32) -> Option<usize> {
        let mut totals = self.0.iter().scan(0, |total, count| {
            *total += count;
            Some(*total)
        });
        totals.position(|total| total > smaller)
    }

    fn mean(&self, bins: Range<usize>) -> f64 {
        let count: f64 = self.0[bins.clone()].iter().copied().map(f64::from).sum();
        bins.map(|bin| bin as f64 * f64::from(self.0[bin])).sum::<f64>() / count / BINS
    }
}

/// Evenly spaced lines. Line 0 is the first that was seen.
#[derive(Clone, Copy)]
pub(super) struct Lines {
    first: f64,
    pub pitch: f64,
    /// The number of the last line that was seen.
    pub last: i32,
    /// True if each line that was seen lies just where it should.
    pub is_exact: bool,
}

impl Lines {
    /// The widest spacing on which all these places lie, if the nearest two of them are neighbours.
    pub fn through(places: &[f64]) -> Option<Self> {
        let gaps = || places.windows(2).map(|pair| pair[1] - pair[0]);
        let narrowest = gaps().reduce(f64::min)?;
        let single = gaps().filter(|&gap| gap <= 1.51 * narrowest);
        let rough = single.clone().sum::<f64>() / single.count() as f64;
        let mut numbers = vec![0.0];
        for gap in gaps() {
            numbers.push(numbers[numbers.len() - 1] + (gap / rough).round());
        }

        // This is the line of least squares through the numbers and the places.
        let mean = |values: &[f64]| values.iter().sum::<f64>() / values.len() as f64;
        let (mean_number, mean_place) = (mean(&numbers), mean(places));
        let pairs = || numbers.iter().zip(places);
        let together: f64 =
            pairs().map(|(number, place)| (number - mean_number) * (place - mean_place)).sum();
        let spread: f64 = numbers.iter().map(|number| (number - mean_number).powi(2)).sum();
        let pitch = together / spread;
        let first = mean_place - pitch * mean_number;

        let leeway = (0.12 * pitch).max(0.8).min(0.35 * pitch);
        let errors = pairs().map(|(number, place)| (first + pitch * number - place).abs());
        let error = errors.fold(0.0, f64::max);
        let last = numbers[numbers.len() - 1];
        (error <= leeway).then_some(Self {
            first,
            pitch,
            last: last as i32,
            is_exact: error < 0.01,
        })
    }

    pub fn place(self, line: i32) -> f64 {
        self.first + self.pitch * f64::from(line)
    }

    /// How many squares a place lies beyond line 0.
    pub fn squares_to(self, place: f64) -> f64 {
        (place - self.first) / self.pitch
    }

    /// A width is equal to a square's if it is as near to it as blur and rounding allow.
    pub fn compared_with_a_square(self, width: f64) -> Ordering {
        let is_near = (width - self.pitch).abs() <= (0.3 * self.pitch).max(0.9);
        if is_near { Ordering::Equal } else { width.total_cmp(&self.pitch) }
    }

    /// The stretch from a line to the next, without `inset` at each end.
    pub fn between(self, line: i32, inset: f64) -> Range<f64> {
        self.place(line) + inset..self.place(line + 1) - inset
    }

    /// The same lines, numbered anew so that the squares between them are those that lie within a span.
    pub fn within(self, span: &Range<f64>, inset: f64) -> Self {
        let first = ((span.start - inset - self.first) / self.pitch).ceil() as i32;
        let last = ((span.end + inset - self.first) / self.pitch).floor() as i32;
        Self { first: self.place(first), last: last - first, ..self }
    }
}
